"""The order in which cells run, and what ends a run."""

import pytest
from playwright.sync_api import expect

from tests.support.reader import Cell, turn_to

# Presses a button, and reads the cell's state before the browser can do anything else.
PRESS = "button => (button.click(), button.closest('[data-cell]').dataset.state)"


def test_a_later_cell_first_runs_the_earlier_ones_once(visit):
    page = visit("chain")
    marks, last = Cell(page, "marks"), Cell(page, "last")
    marks.write("marks = [1, 2]\nruns = globals().get('runs', 0) + 1")
    assert last.button("Run").evaluate(PRESS) in ("loading", "running")
    last.reaches("done")
    expect(last.output).to_have_text("Ada 3")
    expect(Cell(page, "total").output).to_have_text("total 3")
    expect(last.root.get_by_role("status")).to_have_text("Finished. Ada 3")
    assert last.run("runs") == "1"

    marks.press("Reset")
    marks.reaches("idle")
    assert last.run("marks") == "[3, 4, 5]"

    marks.write("marks = undefined")
    assert "A cell above has an error" in last.run(state="error")
    last.press("Go to that cell")
    expect(marks.button("Run")).to_be_focused()
    expect(marks.output).to_contain_text("NameError")


@pytest.mark.parametrize(
    "endless",
    [
        "while True: pass",
        pytest.param("import time; time.sleep(500)", marks=pytest.mark.slow),
        pytest.param("input('Never answered? ')", marks=pytest.mark.slow),
    ],
)
def test_stop_ends_it_and_earlier_names_come_back(visit, endless):
    page = visit("chain")
    cell = Cell(page, "last")
    cell.start_endless(endless)
    cell.press("Stop")
    cell.reaches("stopped")
    assert endless in cell.text()
    expect(cell.root.locator("form")).to_have_count(0)
    assert cell.run("total") == "12"


def test_a_flood_is_cut_down_and_a_stopped_cell_is_not_run_again_unasked(visit):
    page = visit("free")
    flood, after = Cell(page, "free"), Cell(page, "after")
    flood.start("for i in range(10**9): print(i)")
    expect(flood.output.locator(".output-gap")).to_contain_text("lines")
    after.start()
    flood.press("Stop")
    flood.reaches("stopped")
    after.reaches("stopped")
    said = flood.output.inner_text()
    assert said.startswith("0\n1\n2\n") and len(said) < 20_000
    assert after.run() == "'after'"
    assert flood.output.inner_text() == said


@pytest.mark.slow
def test_a_crash_is_explained_and_python_restarts(visit):
    cell = Cell(visit("free"), "free")
    code = "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return list(map(f, [n]))\nf(0)"
    assert "calls itself" in cell.run(code, "error")
    assert cell.run("6 * 7") == "42"


@pytest.mark.slow
def test_without_jspi_the_answers_are_collected_and_the_cell_runs_again(visit, new_page):
    page = new_page()

    def without_jspi(route):
        script = route.fetch()
        hidden = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
        route.fulfill(response=script, body=hidden + script.text())

    page.context.route("**/worker*.js", without_jspi)
    cell = Cell(visit("free", page), "free")
    assert cell.run("import pyodide.ffi\npyodide.ffi.can_run_sync()") == "False"
    cell.start('print("Hello")\na = input("First? ")\nb = input("Second? ")\nprint(a + b)')
    cell.answer("First?", "4")
    cell.answer("Second?", "2")
    cell.reaches("done")
    expect(cell.output).to_have_text("Hello First? 4 Second? 2 42")


def test_another_page_keeps_python_but_none_of_its_names(visit):
    page = visit("free")
    cell = Cell(page, "free")
    cell.run("import math\nmath.marker = secret = 1")
    turn_to(page, "Tasks")
    said = Cell(page, "marks").run("import math\nhasattr(math, 'marker'), 'secret' in dir()")
    assert said == "(True, False)"


def test_a_slow_cell_is_left_behind_and_back_starts_afresh(visit):
    page = visit("free")
    cell = Cell(page, "free")
    cell.start_endless("secret = 1\nwhile True: pass")
    turn_to(page, "Tasks")
    page.go_back()
    expect(cell.editor).to_contain_text("while True")
    expect(cell.editor).to_have_count(1)
    cell.reaches("idle")
    expect(cell.output).to_have_text("42")
    cell.write("runs = globals().get('runs', 0) + 1\nruns, 'secret' in dir()")
    assert [cell.run(), cell.run()] == ["(1, False)", "(2, False)"]


@pytest.mark.slow
def test_thirty_rounds_of_run_and_stop_leave_one_working_python(visit):
    page = visit("free")
    cell = Cell(page, "free")
    for _ in range(30):
        cell.start_endless()
        cell.press("Stop")
        cell.reaches("stopped")
    assert cell.run("6 * 7") == "42"
    # Chromium gives a busy worker two seconds before it ends it by force.
    for _ in range(60):
        if len(page.workers) > 1:
            page.wait_for_timeout(500)
    assert len(page.workers) == 1


def test_stepping_fills_a_table_forwards_and_back(visit, axe):
    page = visit("chain")
    cell = Cell(page, "total")
    cell.press("Step through")
    rows = cell.root.locator("tbody tr")
    expect(rows).to_have_count(1)
    for _ in range(4):
        page.keyboard.press("Enter")
    expect(rows).to_have_count(5)
    headings = cell.root.get_by_role("columnheader").all_text_contents()
    now = dict(zip(headings, rows.last.locator("th, td").all_text_contents(), strict=True))
    assert (now["Line"], now["total"], now["mark"]) == ("3", "7", "4")
    assert cell.code.evaluate("code => code.style.getPropertyValue('--line')") == "3"
    axe(page)
    cell.press("Back")
    expect(rows).to_have_count(4)
    cell.root.get_by_role("slider").press("End")
    expect(rows.last).to_contain_text("total 12")
    cell.write("1")
    expect(rows).to_have_count(0)
