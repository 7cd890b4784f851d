"""Every cell gives the reader what the build recorded, and every solution passes."""

import json
import re

import pytest
from playwright.sync_api import expect

from course.model import Cell, Exercise
from course.parse import load_course
from tests.support.courses import REAL

PAGES = [page for page in load_course(REAL)[0].pages.values() if page.find(Cell | Exercise)]
FINISHED = re.compile("done|error")
QUICK = ("", "guessing-a-number/a-straight-stick")


def cell_of(page, name):
    return page.locator(f'[data-cell="{name}"]')


def type_into(page, cell, code):
    cell.locator("[data-code]").click()
    expect(cell.locator(".cm-content")).to_be_focused()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


def run(cell):
    cell.get_by_role("button", name="Run", exact=True).click()
    expect(cell).to_have_attribute("data-state", FINISHED)


def outputs(cell):
    return cell.locator("[data-output]").inner_html()


def run_and_compare(page, node):
    cell = cell_of(page, node.id)
    recorded = outputs(cell)
    cell.get_by_role("button", name="Run", exact=True).click()
    for answer in node.inputs:
        box = cell.locator("input:focus")
        box.fill(answer)
        box.press("Enter")
    expect(cell).to_have_attribute("data-state", "error" if node.raises else "done")
    if not node.varies:
        assert outputs(cell) == recorded, node.id


@pytest.mark.parametrize(
    "lesson",
    [
        pytest.param(
            p, id=p.address or "home", marks=[] if p.address in QUICK else pytest.mark.slow
        )
        for p in PAGES
    ],
)
def test_cells_and_solutions(lesson, site, page):
    elsewhere = []
    page.context.on(
        "request", lambda r: r.url.startswith((site, "blob:")) or elsewhere.append(r.url)
    )
    page.goto(f"{site}{lesson.address}/" if lesson.address else site)
    for node in lesson.find(Cell):
        run_and_compare(page, node)
    for node in lesson.find(Exercise):
        cell = cell_of(page, node.id)
        type_into(page, cell, json.loads(cell.get_attribute("data-exercise"))["solution"])
        cell.get_by_role("button", name="Check", exact=True).click()
        expect(cell).to_have_attribute("data-verdict", re.compile("."))
        assert cell.get_attribute("data-verdict") == "pass", cell.inner_text()
    assert page.locator("html").get_attribute("data-python-start") == "fast"
    assert not elsewhere
