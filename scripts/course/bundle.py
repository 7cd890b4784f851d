"""Bundles scripts/web with esbuild, under content hashes."""

import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from course.faults import SetupError
from course.hashing import digest, digest_files
from course.node import npm_tool
from course.project import SCRIPTS, TOOLS

WEB = SCRIPTS / "web"
PLACE = "assets/course"
KEPT_BUNDLES = 8


@dataclass(frozen=True)
class Bundle:
    # Each file's path in the site, and where it is now.
    files: dict[str, Path]
    script: str
    style: str


def bundle(runtime_manifest: str) -> Bundle:
    sources = [file for file in WEB.rglob("*") if file.is_file()]
    inputs = digest_files([*sources, TOOLS / "package-lock.json", Path(__file__)])
    folder = TOOLS / ".cache" / "bundles" / digest(inputs, runtime_manifest)
    with FileLock(folder.parent.with_suffix(".lock")):
        if not (folder / "licences.txt").exists():
            _build(folder, runtime_manifest)
            by_age = sorted(folder.parent.iterdir(), key=lambda old: old.stat().st_mtime)
            for old in by_age[:-KEPT_BUNDLES]:
                shutil.rmtree(old)
    return Bundle(
        {f"{PLACE}/{file.name}": file for file in folder.iterdir()},
        _named(folder, "main-*.js"),
        _named(folder, "main-*.css"),
    )


def _named(folder: Path, pattern: str) -> str:
    return f"{PLACE}/{next(folder.glob(pattern)).name}"


def _build(folder: Path, runtime_manifest: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    names = {"RUNTIME_MANIFEST": runtime_manifest}
    # Safari on iOS runs a worker twice if it is split into chunks.
    used = _esbuild(folder, names, WEB / "python" / "worker.ts")
    names["WORKER_PATH"] = _named(folder, "worker-*.js")
    used += _esbuild(folder, names, WEB / "main.ts", WEB / "main.css", "--splitting")
    (folder / "licences.txt").write_text(_licences(used), encoding="utf-8")


def _esbuild(folder: Path, names: dict[str, str], *arguments: str | Path) -> list[str]:
    """Returns the files that went in."""
    report = folder / "report.json"
    command = [
        npm_tool("esbuild"),
        *arguments,
        *("--bundle", "--minify", "--format=esm", "--target=es2022", "--log-level=error"),
        *("--entry-names=[name]-[hash]", "--chunk-names=part-[hash]", "--loader:.woff2=file"),
        *(f"--define:{name}={json.dumps(value)}" for name, value in names.items()),
        *("--external:node:*", "--external:ws", f"--outdir={folder}", f"--metafile={report}"),
    ]
    result = subprocess.run(command, cwd=TOOLS, capture_output=True, encoding="utf-8")
    if result.returncode:
        raise SetupError(f"esbuild could not bundle scripts/web:\n{result.stderr}")
    used = list(json.loads(report.read_bytes())["inputs"])
    report.unlink()
    return used


def _licences(used: list[str]) -> str:
    packages = set()
    for path in used:
        above, found, below = path.rpartition("node_modules/")
        if found:
            name = "/".join(below.split("/")[: 2 if below.startswith("@") else 1])
            packages.add((name, TOOLS / above / found / name))
    notices = []
    for name, folder in sorted(packages):
        texts = [file.read_text(encoding="utf-8") for file in sorted(folder.glob("[Ll][Ii][Cc]*"))]
        named = json.loads((folder / "package.json").read_bytes()).get("license", "")
        notices.append("\n\n".join([f"==== {name} ({named}) ====", *texts]))
    return "\n\n".join(notices)
