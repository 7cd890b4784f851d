"""The TypeScript in scripts/web/runtime that runs under Node."""

import subprocess
from pathlib import Path

from course.hashing import digest_files
from course.node import npm_tool
from course.project import SCRIPTS, TOOLS
from course.runtime import store

SOURCES = SCRIPTS / "web" / "runtime"


def program(name: str) -> Path:
    """node/<name>.ts as one file. It is minified so that a changed comment changes nothing."""
    key = digest_files([*SOURCES.rglob("*.ts"), TOOLS / "package-lock.json"])
    bundle = store.home() / "programs" / f"{name}-{key}.mjs"
    if not bundle.exists():
        options = ["--bundle", "--format=esm", "--platform=node", "--minify"]
        entry = SOURCES / "node" / f"{name}.ts"
        store.write(bundle, subprocess.check_output([npm_tool("esbuild"), entry, *options]))
    return bundle
