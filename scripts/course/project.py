"""Where things are."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from course.hashing import digest_files

PACKAGE = Path(__file__).resolve().parent


def user_cache() -> Path:
    """Downloads and runtime builds, shared by every checkout on this machine."""
    return Path(os.environ.get("COURSE_CACHE") or user_cache_path("ml-by-pencil"))


def _tools() -> Path:
    """The checkout or, when installed, a writable copy of the one that the wheel carries."""
    carried = PACKAGE / "checkout"
    if not carried.is_dir():
        return PACKAGE.parents[1]
    files = (file for file in carried.rglob("*") if file.is_file() and file.suffix != ".pyc")
    copy = user_cache().resolve() / "installed" / digest_files(files)
    if not (copy / ".copied").exists():
        shutil.copytree(carried, copy, dirs_exist_ok=True, copy_function=shutil.copyfile)
        (copy / ".copied").touch()
    return copy


# The folder with package.json and scripts/.
TOOLS = _tools()
SCRIPTS = TOOLS / "scripts"
TEMPLATES = PACKAGE / "render" / "templates"
KERNEL = PACKAGE.with_name("kernel")


@dataclass(frozen=True)
class Project:
    """A course: a folder with mkdocs.yml, docs/ and snippets/."""

    root: Path = TOOLS

    @property
    def docs(self) -> Path:
        return self.root / "docs"

    @property
    def nav(self) -> Path:
        return self.docs / "nav.yml"

    @property
    def data(self) -> Path:
        return self.docs / "data"

    @property
    def snippets(self) -> Path:
        return self.root / "snippets"

    @property
    def cache(self) -> Path:
        return self.root / ".cache"

    def files(self) -> list[Path]:
        """All of docs/, less what editors and Jupyter leave behind."""
        return [
            file
            for file in sorted(self.docs.rglob("*"))
            if file.is_file()
            and not any(part.startswith(".") for part in file.relative_to(self.docs).parts)
        ]

    def page_files(self) -> list[Path]:
        pages = (file for file in self.files() if file.suffix in (".md", ".ipynb"))
        return [file for file in pages if not file.is_relative_to(self.data)]
