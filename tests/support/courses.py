"""Small courses, built with the real theme, kernel and data."""

import atexit
import shutil
import tempfile
from pathlib import Path
from textwrap import dedent

import yaml
from filelock import FileLock

from course.build import build
from course.hashing import digest_files
from course.project import SCRIPTS, TOOLS, Project
from course.report import describe_faults

REAL = Project()


def scratch_folder():
    folder = Path(tempfile.mkdtemp(prefix="course-test-")).resolve()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def make_course(files, root=None):
    """A Project with these files. Without a docs/nav.yml, pages are listed in the order given."""
    root = root or scratch_folder()
    shutil.copytree(REAL.data, root / "docs" / "data")
    shutil.copy(TOOLS / "mkdocs.yml", root)
    files = {"docs/index.md": "# Home\n", **files}
    if "docs/nav.yml" not in files:
        files["docs/nav.yml"] = yaml.safe_dump({"nav": _nav(files)}, sort_keys=False)
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode()
        (root / name).write_bytes(data)
    return Project(root)


def _nav(files):
    nav, sections = [], {}
    for name in files:
        if name.startswith("docs/") and name.endswith((".md", ".ipynb")):
            path = name.removeprefix("docs/")
            folder = path.rpartition("/")[0]
            if folder and folder not in sections:
                sections[folder] = []
                nav.append({folder.replace("-", " ").capitalize(): sections[folder]})
            sections.get(folder, nav).append(path)
    return nav


def build_course(files):
    """The folder of the built site. Lessons need a `description:` and a `# Title`."""
    project = make_course(files)
    _build(project, project.root / "site")
    return project.root / "site"


def real_site():
    """The folder of the real course, built again only when something in it has changed."""
    site, stamp = REAL.cache / "test-site", REAL.cache / "test-site.stamp"
    sources = [f for folder in (REAL.docs, REAL.snippets, SCRIPTS) for f in folder.rglob("*.*")]
    sources = [file for file in sources if "__pycache__" not in file.parts and file.is_file()]
    key = digest_files([*sources, TOOLS / "mkdocs.yml", TOOLS / "package-lock.json"])
    with FileLock(site.with_suffix(".lock")):
        if not stamp.exists() or stamp.read_text() != key:
            _build(REAL, site)
            stamp.write_text(key)
    return site


def _build(project, site):
    faults = build(project, site)
    assert not faults, describe_faults(faults)
