"""Python once it has loaded: the next lesson, Stop, Check, and memory over a long sitting."""

from statistics import median

import psutil
from playwright.sync_api import expect, sync_playwright

from tests.bench import Table
from tests.support import chromium
from tests.support.reader import Cell, cell_course, turn_to
from tests.support.server import serve

# Presses a button. Gives the times of the press and of the first frame with the cell at rest.
TIMED = """async button => {
  const cell = button.closest("[data-cell]"), pressed = performance.now();
  button.click();
  do await new Promise(requestAnimationFrame);
  while (/loading|running/.test(cell.dataset.state));
  return [pressed, performance.now(), cell.dataset.state];
}"""
# Chromium gives a busy worker two seconds before it ends it by force.
FREED_MS = 3000


def press(cell, name, state="done"):
    """Seconds since the press, and since the page was opened."""
    pressed, settled, reached = cell.button(name).evaluate(TIMED)
    assert reached == state, cell.output.inner_text()
    return (settled - pressed) / 1000, settled / 1000


def one_round(page, site):
    fit, task = Cell(page, "fit"), Cell(page, "double")
    page.goto(f"{site}cells/science/")
    visit, own_work = press(fit, "Run")[1], press(fit, "Run")[0]
    turn_to(page, "Tasks")
    task.write("doubled = [factor * mark for mark in marks]")
    check, check_again = press(task, "Check")[0], press(task, "Check")[0]
    turn_to(page, "Science")
    next_lesson = press(fit, "Run")[0]
    fit.start_endless()
    stop = press(fit, "Stop", "stopped")[0]
    fit.press("Reset")
    fit.reaches("idle")
    return {
        ("First scikit-learn result on the next lesson", "0.2 + its own work"): next_lesson,
        ("The same cell again: its own work", ""): own_work,
        ("Stop", "0.3"): stop,
        ("The result after Stop, from Run pressed at once", "a return visit"): press(fit, "Run")[0],
        ("The result on a return visit, from opening the page", ""): visit,
        ("An exercise's first Check, with Python loaded", ""): check,
        ("A warm Check", "0.3"): check_again,
    }


def megabytes(page):
    page.wait_for_timeout(FREED_MS)
    family = psutil.Process().children(recursive=True)
    renderers = [each for each in family if "--type=renderer" in " ".join(each.cmdline())]
    return round(max(each.memory_info().rss for each in renderers) / 1e6)


def memory_over(page, count, act):
    """At the start, and after each fifth of the way."""
    readings = [megabytes(page)]
    for done in range(1, count + 1):
        act(done)
        if done % (count // 5) == 0:
            readings.append(megabytes(page))
    return readings


def tables(rounds):
    site = serve(cell_course())
    expect.set_options(timeout=chromium.PATIENCE_MS)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**chromium.launch_options()).new_page()
        fit = Cell(page, "fit")
        page.goto(f"{site}cells/science/")
        fit.run()
        timed = [one_round(page, site) for _ in range(rounds)]

        def change_lesson(done):
            title, name = ("Chain", "last") if done % 2 else ("Science", "fit")
            turn_to(page, title)
            Cell(page, name).open()
            Cell(page, name).run()

        def run_and_stop(_done):
            fit.start_endless()
            press(fit, "Stop", "stopped")

        memory = [
            ["50 changes of lesson, each with a Run", *memory_over(page, 50, change_lesson)],
            ["30 rounds of Run and Stop", *memory_over(page, 30, run_and_stop)],
        ]
    yield Table(
        "Seconds, once Python has been downloaded",
        ["What", "Target", "Median"],
        [[*row, f"{median(each[row] for each in timed):.2f}"] for row in timed[0]],
    )
    yield Table(
        "Megabytes held by the tab",
        ["Over", "Start", "1/5", "2/5", "3/5", "4/5", "End"],
        memory,
    )
