"""The interpreter, the standard library and the packages: all that changes only with a pin."""

import sys
import zipfile
from pathlib import Path

from filelock import FileLock

from course.hashing import digest, digest_files
from course.runtime import store
from course.runtime.packs import SITE_PACKAGES, STDLIB, by_neighbourhood, pack
from course.runtime.patch import patch_loader
from course.runtime.store import Json
from course.runtime.wheels import FROM_PYPI, fetch_wheels, locked_wheels, pyodide_folder

HERE = Path(__file__).parent


def wheel_files() -> list[Path]:
    folder = store.home() / "wheels"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock"):
        return fetch_wheels([*locked_wheels(), *FROM_PYPI], folder)


def build_library() -> Json:
    script = patch_loader((pyodide_folder() / "pyodide.asm.mjs").read_bytes())
    pins = [wheel.sha256 for wheel in (*locked_wheels(), *FROM_PYPI)]
    key = digest(script, *pins, digest_files([HERE / "packs.py"]))
    return store.step("library", key, lambda: _make(script))


def _make(script: bytes) -> Json:
    files = _unzip(pyodide_folder() / "python_stdlib.zip", STDLIB)
    for wheel in wheel_files():
        files |= _unzip(wheel, SITE_PACKAGES)
    print("Packing Python and its packages (once)…", file=sys.stderr, flush=True)
    volume = pack(files, by_neighbourhood)
    core = {
        "script": store.put("pyodide-script", script),
        "wasm": store.put("pyodide-wasm", (pyodide_folder() / "pyodide.asm.wasm").read_bytes()),
        "library": store.put_json("library", volume),
    }
    return {"core": core, "files": [*core.values(), *volume["packs"]]}


def _unzip(archive: Path, target: str) -> dict[str, bytes]:
    with zipfile.ZipFile(archive) as opened:
        return {
            f"{target}/{member.filename}": opened.read(member)
            for member in opened.infolist()
            if not member.is_dir()
        }
