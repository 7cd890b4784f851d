"""Installed outside the checkout, from a wheel or from git, the command gives the whole course."""

import os
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
from playwright.sync_api import expect

from course.project import TOOLS
from tests.support.commands import serving
from tests.support.courses import REAL, real_site
from tests.support.server import serve

pytestmark = pytest.mark.slow
# `uv run` names itself in UV.
UV = os.environ.get("UV", "uv")
LESSON = "guessing-a-number/a-straight-stick/"


def from_wheel(folder):
    subprocess.run([UV, "build", "-q", "--wheel", "-o", folder, TOOLS], check=True)
    return str(next(folder.glob("*.whl")))


def from_git(folder):
    """A repository of the working tree, so that uncommitted work is tested too."""
    listed = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listed, cwd=TOOLS, text=True).split("\0"):
        if (TOOLS / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(TOOLS / name, folder / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Course"]):
        subprocess.run([*git, *step], cwd=folder, check=True)
    return f"git+{folder.as_uri()}"


def pages(site):
    return {file.relative_to(site) for file in site.rglob("index.html")}


@pytest.mark.parametrize("source", [from_wheel, from_git])
def test_install(source, tmp_path, page):
    expected = pages(real_site())
    environment, classroom = tmp_path / "environment", tmp_path / "classroom"
    classroom.mkdir()
    subprocess.run([UV, "venv", "-q", "--python", sys.executable, environment], check=True)
    install = [UV, "pip", "install", "-q", "--python", environment, source(tmp_path / "source")]
    subprocess.run(install, check=True, cwd=classroom)
    course, python = (environment / "bin" / name for name in ("course", "python"))

    # Recordings are named by their content, so the checkout's save running every lesson again.
    where = [python, "-c", "from course.project import Project; print(Project().cache)"]
    cache = subprocess.check_output(where, cwd=classroom, text=True).strip()
    assert not Path(cache).is_relative_to(TOOLS)
    for kept in ("recorded", "figures"):
        shutil.copytree(REAL.cache / kept, f"{cache}/{kept}", dirs_exist_ok=True)

    subprocess.run([course, "build", "--site-dir", "built"], cwd=classroom, check=True)
    assert pages(classroom / "built") == expected
    page.goto(serve(classroom / "built") + LESSON)
    cell = page.locator('[data-cell="on-the-cars"]')
    cell.get_by_role("button", name="Run", exact=True).click()
    expect(cell).to_have_attribute("data-state", "done")

    with serving(command=[course], cwd=classroom) as url:
        assert b"A straight stick" in urllib.request.urlopen(url + LESSON).read()
