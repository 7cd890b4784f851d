"""The licences of all that the runtime redistributes, as one text file."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from course.hashing import digest, digest_files
from course.runtime import store
from course.runtime.library import wheel_files
from course.runtime.wheels import shipped_wheels

# For what comes without a licence file. Components.txt says which text belongs to what.
TEXTS = Path(__file__).parent / "licences"
LICENCE_FILE = re.compile(r"(licen[cs]e|copying)[^/]*(?<!\.py)$", re.IGNORECASE)


def licence_file() -> Path:
    pins = [wheel.sha256 for wheel in shipped_wheels()]
    key = digest(*pins, digest_files([*TEXTS.iterdir(), Path(__file__)]))
    file = store.blob_folder() / f"licences.{key}.txt"
    if not file.exists():
        sections = (b"==== %b ====\n\n%b" % (name.encode(), text) for name, text in _sections())
        store.write(file, b"\n\n".join(sections))
    return file


def _sections() -> Iterator[tuple[str, bytes]]:
    for text in sorted(TEXTS.iterdir(), key=lambda text: (text.stem != "Components", text.stem)):
        yield text.stem, text.read_bytes()
    for wheel in wheel_files():
        package = " ".join(wheel.name.split("-")[:2])
        with zipfile.ZipFile(wheel) as archive:
            for name in filter(LICENCE_FILE.search, archive.namelist()):
                yield f"{package}: {name}", archive.read(name)
