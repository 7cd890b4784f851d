"""The interpreter, the standard library and the packages: all that changes only with a pin."""

import sys
import zipfile
from pathlib import Path

from filelock import FileLock

from course.hashing import digest, digest_files
from course.runtime import store
from course.runtime.bytecode import COMPILER, compile_sources
from course.runtime.packs import SITE_PACKAGES, STDLIB, by_neighbourhood, pack
from course.runtime.patch import patch_loader
from course.runtime.store import Json
from course.runtime.wheels import (
    fetch_wheels,
    pyodide_folder,
    pyodide_version,
    shipped_wheels,
)

HERE = Path(__file__).parent


def wheel_files() -> list[Path]:
    folder = store.home() / "wheels"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock"):
        return fetch_wheels(shipped_wheels(), folder)


def build_library() -> Json:
    """Under "core", the CoreFiles of scripts/web/runtime/manifest.ts."""
    script = patch_loader((pyodide_folder() / "pyodide.asm.mjs").read_bytes())
    interpreter = store.step("interpreter", digest(script), lambda: _interpreter(script))
    pins = [wheel.sha256 for wheel in shipped_wheels()]
    key = digest(pyodide_version(), *pins, digest_files([HERE / "packs.py", COMPILER]))
    packages = store.step("library", key, lambda: _packages(interpreter["core"]))
    return {
        "core": interpreter["core"] | {"library": packages["volume"]},
        "files": interpreter["files"] + packages["files"],
    }


def _interpreter(script: bytes) -> Json:
    core = {
        "script": store.put("pyodide-script", script),
        "wasm": store.put("pyodide-wasm", (pyodide_folder() / "pyodide.asm.wasm").read_bytes()),
    }
    return {"core": core, "files": list(core.values())}


def _packages(interpreter: Json) -> Json:
    stdlib = _unzip(pyodide_folder() / "python_stdlib.zip", STDLIB)
    files = dict(stdlib)
    for wheel in wheel_files():
        files |= _unzip(wheel, SITE_PACKAGES)
    print("Compiling Python's packages (once)…", file=sys.stderr, flush=True)
    bare = interpreter | {"library": store.put_json("library", pack(stdlib, by_neighbourhood))}
    volume = pack(files | compile_sources(files, bare), by_neighbourhood)
    name = store.put_json("library", volume)
    return {"volume": name, "files": [name, *volume["packs"]]}


def _unzip(archive: Path, target: str) -> dict[str, bytes]:
    with zipfile.ZipFile(archive) as opened:
        return {
            f"{target}/{member.filename}": opened.read(member)
            for member in opened.infolist()
            if not member.is_dir()
        }
