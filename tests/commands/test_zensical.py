"""The course outlives its theme: Material's successor builds the same staged pages."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from course.check import check
from course.stage import stage
from tests.support.courses import REAL
from tests.support.server import serve


@pytest.mark.slow
def test_zensical_builds_the_lessons_and_a_cell_runs(tmp_path, page):
    checked = check(REAL)
    config = stage(checked, REAL, tmp_path, notebooks=False)
    subprocess.run(
        [sys.executable, "-m", "zensical", "build", "-f", config], cwd=tmp_path, check=True
    )
    for address in checked.course.pages:
        html = (tmp_path / "site" / address / "index.html").read_text(encoding="utf-8")
        assert f'data-page="{address}"' in html
        assert "⟦" not in html

    page.goto(serve(tmp_path / "site") + "guessing-a-number/a-straight-stick/")
    cell = page.locator('[data-cell="cost"]')
    cell.locator("[data-code]").click()
    expect(cell.locator(".cm-content")).to_be_focused()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.insert_text(" + 1000")
    cell.get_by_role("button", name="Run", exact=True).click()
    expect(cell.locator("[data-output]")).to_have_text("1267")

    page.get_by_role("button", name="Search").click()
    page.get_by_role("searchbox").fill("residual")
    expect(page.locator(".search li strong").first).to_have_text("A straight stick")
