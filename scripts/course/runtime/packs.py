"""Files for Python's file system, in packs that are fetched when one of their files is read."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePosixPath

from course.runtime import store
from course.runtime.store import Json

STDLIB = "/lib/python3.14"
SITE_PACKAGES = f"{STDLIB}/site-packages"
PACK_BYTES = 1_000_000
SOURCE_SUFFIXES = {".py", ".pyi", ".pyx", ".pxd", ".pxi", ".tp", ".h"}

Files = Mapping[str, bytes]


def by_neighbourhood(path: str) -> str:
    """Files that tend to be read together share a group: one kind of file of one subpackage."""
    file = PurePosixPath(path)
    if file.suffix in {".so", ".ttf"}:
        return path.partition(".cpython")[0].removeprefix(SITE_PACKAGES)
    folders = [part for part in file.parent.relative_to(STDLIB).parts if part != "__pycache__"]
    place = folders[1:3] if folders[:1] == ["site-packages"] else ["python", *folders[:1]]
    if file.suffix in SOURCE_SUFFIXES:
        kind = "source"
    else:
        kind = "code" if file.suffix == ".pyc" else "data"
    return "-".join([*place, kind])


def pack(files: Files, group: Callable[[str], str]) -> Json:
    """A volume, as scripts/web/runtime/manifest.ts describes it."""
    batches = list(_batches(files, group))
    with ThreadPoolExecutor() as pool:
        names = pool.map(lambda b: store.put(b[0], b"".join(files[p] for p in b[1])), batches)
    tree: Json = {}
    for number, (_, paths) in enumerate(batches):
        offset = 0
        for path in paths:
            *folders, name = path.strip("/").split("/")
            branch = tree
            for folder in folders:
                branch = branch.setdefault(folder, {})
            branch[name] = [number, offset, len(files[path])]
            offset += len(files[path])
    return {"packs": list(names), "tree": tree}


def _batches(files: Files, group: Callable[[str], str]) -> Iterator[tuple[str, list[str]]]:
    groups = defaultdict(list)
    for path in sorted(files):
        groups[group(path)].append(path)
    for label, paths in groups.items():
        batch: list[str] = []
        size = 0
        for path in paths:
            if batch and size + len(files[path]) > PACK_BYTES:
                yield label, batch
                batch, size = [], 0
            batch.append(path)
            size += len(files[path])
        yield label, batch
