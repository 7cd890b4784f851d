"""Compiling Python at build time, which only the Python that will run it can do."""

import os
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from course.runtime.packs import Files
from course.runtime.programs import run_program
from course.runtime.store import Json

COMPILER = Path(__file__).parent / "inside" / "compiler.py"
FILES_PER_PROCESS = 500


def compile_sources(files: Files, core: Json) -> dict[str, bytes]:
    """The `__pycache__` files for the Python among `files`."""
    paths = sorted(path for path in files if path.endswith(".py"))
    count = min(os.cpu_count() or 1, 1 + len(paths) // FILES_PER_PROCESS)
    shares = [{path: files[path] for path in paths[first::count]} for first in range(count)]
    with ThreadPoolExecutor(count) as pool:
        results = pool.map(lambda share: _compile(share, core), shares)
    return {path: code for result in results for path, code in result.items()}


def _compile(sources: Files, core: Json) -> dict[str, bytes]:
    with TemporaryDirectory() as scratch:
        with zipfile.ZipFile(Path(scratch, "sources.zip"), "w") as archive:
            for path, source in sources.items():
                archive.writestr(path, source)
        script = COMPILER.read_text(encoding="utf-8")
        run_program("compile", {"core": core, "script": script, "scratch": scratch})
        with zipfile.ZipFile(Path(scratch, "compiled.zip")) as archive:
            return {path: archive.read(path) for path in archive.namelist()}
