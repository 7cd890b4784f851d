"""Putting the runtime together: the library, the kernel and the data, under one manifest."""

from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from course.hashing import digest
from course.project import KERNEL
from course.runtime import store
from course.runtime.library import build_library
from course.runtime.packs import SITE_PACKAGES, pack
from course.runtime.store import Json

ADDRESS = "assets/runtime"
HOME = "/home/pyodide"


@dataclass(frozen=True)
class Runtime:
    # Each path in the site, and the file that goes there.
    files: dict[str, Path]
    manifest: str
    # Changes with Pyodide, the packages, the kernel or the data.
    key: str


def build_runtime(data: Path) -> Runtime:
    library = build_library()
    kernel = _read(KERNEL, f"{SITE_PACKAGES}/kernel")
    tables = _read(data, f"{HOME}/data")
    key = digest(
        *library["core"].values(), *(part for file in (kernel | tables).items() for part in file)
    )

    def make() -> Json:
        volumes = {
            "kernel": pack(kernel, lambda _: "kernel"),
            "data": pack(tables, lambda path: PurePosixPath(path).name),
        }
        manifest = store.put_json("manifest", library["core"] | volumes)
        packs = [name for volume in volumes.values() for name in volume["packs"]]
        return {"manifest": manifest, "files": [manifest, *packs]}

    course = store.step("course", key, make)
    names = [*library["files"], *course["files"]]
    files = {f"{ADDRESS}/{name}": store.blob_folder() / name for name in names}
    return Runtime(files, f"{ADDRESS}/{course['manifest']}", key)


def _read(folder: Path, target: str) -> dict[str, bytes]:
    return {
        f"{target}/{file.relative_to(folder).as_posix()}": file.read_bytes()
        for file in sorted(folder.rglob("*"))
        if file.is_file() and "__pycache__" not in file.parts
    }
