"""The TypeScript in scripts/web/runtime that runs under Node."""

import json
import os
import subprocess
from pathlib import Path

from course.faults import SetupError
from course.hashing import digest_files
from course.node import node, npm_tool
from course.project import SCRIPTS, TOOLS
from course.runtime import store

SOURCES = SCRIPTS / "web" / "runtime"


def program(name: str) -> Path:
    """node/<name>.ts as one file. Comments and layout are dropped, so they invalidate nothing."""
    key = digest_files([*SOURCES.rglob("*.ts"), TOOLS / "package-lock.json"])
    bundle = store.home() / "programs" / f"{name}-{key}.mjs"
    if not bundle.exists():
        options = ["--bundle", "--format=esm", "--platform=node", "--minify-whitespace"]
        entry = SOURCES / "node" / f"{name}.ts"
        store.write(bundle, subprocess.check_output([npm_tool("esbuild"), entry, *options]))
    return bundle


def run_program(name: str, job: store.Json) -> None:
    done = subprocess.run(
        [node(), program(name)],
        input=json.dumps(job | {"folder": str(store.blob_folder())}),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"TZ": "UTC"},
        check=False,
    )
    if done.returncode:
        raise SetupError(f"Building the runtime failed in {name}.ts:\n{done.stderr[-4000:]}")
