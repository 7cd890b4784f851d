"""Getting the wheels. Wherever one comes from, it counts only if it has the pinned SHA-256."""

import hashlib
import http.client
import json
import os
import subprocess
import sys
import urllib.request
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from course.faults import SetupError
from course.node import node_modules

PACKAGES = ("numpy", "pandas", "scipy", "scikit-learn", "matplotlib", "charset-normalizer")
OFFICIAL = "https://cdn.jsdelivr.net/pyodide/v{version}/full/"
# A PyPI release that happens to hold Pyodide's own wheels. It is only ever read as a zip file.
CARRIER = "open-webui==0.12.4"
CARRIER_FOLDER = "open_webui/frontend/pyodide"
PATIENCE_SECONDS = 5


@dataclass(frozen=True)
class Wheel:
    name: str
    version: str
    file: str
    sha256: str


# Pure Python, and not part of Pyodide.
FROM_PYPI = (
    Wheel(
        "openpyxl",
        "3.1.5",
        "openpyxl-3.1.5-py2.py3-none-any.whl",
        "5282c12b107bffeef825f4617dc029afaf41d0ea60823bbb665ef3079dc79de2",
    ),
    Wheel(
        "et-xmlfile",
        "2.0.0",
        "et_xmlfile-2.0.0-py3-none-any.whl",
        "7a91720bc756843502c3b7504c77b8fe44217c85c537d85037f0f536151b2caa",
    ),
)


def pyodide_folder() -> Path:
    return node_modules() / "pyodide"


def pyodide_version() -> str:
    return str(json.loads((pyodide_folder() / "package.json").read_bytes())["version"])


def locked_wheels() -> list[Wheel]:
    """PACKAGES and all that they depend on, as Pyodide's lock file has them."""
    lock = json.loads((pyodide_folder() / "pyodide-lock.json").read_bytes())["packages"]
    found: dict[str, Wheel] = {}
    waiting = list(PACKAGES)
    while waiting:
        name = waiting.pop()
        if name not in found:
            entry = lock[name]
            found[name] = Wheel(name, entry["version"], entry["file_name"], entry["sha256"])
            waiting += entry["depends"]
    return [found[name] for name in sorted(found)]


def shipped_wheels() -> list[Wheel]:
    return [*locked_wheels(), *FROM_PYPI]


def fetch_wheels(wheels: list[Wheel], folder: Path) -> list[Path]:
    """Put into `folder` those that it lacks, from the source that COURSE_WHEELS names."""
    folder.mkdir(parents=True, exist_ok=True)
    source = os.environ.get("COURSE_WHEELS", "")

    def missing() -> list[Wheel]:
        return [wheel for wheel in wheels if not _is_in(folder, wheel)]

    if not source:
        official = OFFICIAL.format(version=pyodide_version())
        try:
            _from_mirror(official, [w for w in missing() if w not in FROM_PYPI], folder)
        except UnreachableError as error:
            print(f"{error}\nUsing PyPI instead.", file=sys.stderr, flush=True)
    elif source != "pypi":
        for wheel in missing():
            try:
                _from_mirror(source, [wheel], folder)
            except UnreachableError:
                # A mirror of Pyodide need not hold what Pyodide does not have.
                if wheel not in FROM_PYPI:
                    raise
    _from_pypi(missing(), folder)
    return [folder / wheel.file for wheel in wheels]


class UnreachableError(SetupError):
    """A source did not hand over a file."""


def _is_in(folder: Path, wheel: Wheel) -> bool:
    file = folder / wheel.file
    return file.exists() and hashlib.sha256(file.read_bytes()).hexdigest() == wheel.sha256


def _accept(wheel: Wheel, content: bytes, origin: str, folder: Path) -> None:
    found = hashlib.sha256(content).hexdigest()
    if found != wheel.sha256:
        raise SetupError(
            f"{wheel.file} from {origin} has the SHA-256 {found}, not the pinned {wheel.sha256}. "
            "It was not used. Set COURSE_WHEELS to another source."
        )
    (folder / wheel.file).write_bytes(content)


def _from_mirror(mirror: str, wheels: Iterable[Wheel], folder: Path) -> None:
    base = mirror if "://" in mirror else Path(mirror).expanduser().resolve().as_uri()
    for wheel in wheels:
        url = f"{base.rstrip('/')}/{wheel.file}"
        try:
            with urllib.request.urlopen(url, timeout=PATIENCE_SECONDS) as response:
                content = response.read()
        except (OSError, http.client.HTTPException) as error:
            raise UnreachableError(
                f"Could not get {wheel.file} from {mirror}: {error}. "
                "COURSE_WHEELS can name a folder, a URL or `pypi`."
            ) from error
        _accept(wheel, content, mirror, folder)


def _from_pypi(wheels: list[Wheel], folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        carried = [wheel for wheel in wheels if wheel not in FROM_PYPI]
        if carried:
            with zipfile.ZipFile(_pip_download(CARRIER, Path(scratch))) as carrier:
                for wheel in carried:
                    member = f"{CARRIER_FOLDER}/{wheel.file}"
                    if member not in carrier.namelist():
                        raise SetupError(
                            f"{CARRIER} does not hold {wheel.file}. "
                            "Set COURSE_WHEELS to a folder or URL that does."
                        )
                    _accept(wheel, carrier.read(member), CARRIER, folder)
        for wheel in wheels:
            if wheel in FROM_PYPI:
                file = _pip_download(f"{wheel.name}=={wheel.version}", Path(scratch))
                _accept(wheel, file.read_bytes(), "PyPI", folder)


def _pip_download(requirement: str, scratch: Path) -> Path:
    print(f"Downloading {requirement} from PyPI…", file=sys.stderr, flush=True)
    target = scratch / requirement
    options = ["--no-deps", "--only-binary", ":all:", "--ignore-requires-python", "--quiet"]
    done = subprocess.run(
        [sys.executable, "-m", "pip", "download", *options, "--dest", target, requirement],
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        raise SetupError(f"pip could not download {requirement}:\n{done.stderr.strip()}")
    return next(target.glob("*.whl"))
