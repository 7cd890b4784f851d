"""One short tour of the real course, in each engine and on a phone."""

import pytest

from tests.support.drivers import drive
from tests.support.sheets import FOUR, sample

pytestmark = pytest.mark.slow
CELL = '[data-cell="playground"]'
LESSON = "guessing-a-number/a-straight-stick/"


@pytest.fixture(scope="module", params=["chromium", "phone", "firefox", "webkit"])
def reader(request):
    with drive(request.param) as driver:
        yield driver


def write(reader, cell, code):
    reader.wait(f'{cell} [data-code][tabindex="0"], {cell} .cm-content')
    reader.press(f"{cell} [data-code]")
    reader.wait(f"{cell} .cm-content:focus")
    reader.replace_text(code)


def start(reader, code):
    write(reader, CELL, code)
    reader.press(f"{CELL} [data-action=run]")


def test_run_plot_input_and_stop(reader, site):
    reader.open(f"{site}playground/")
    start(reader, "import pandas as pd; len(pd.read_csv('data/cars.csv')) + 1000")
    reader.wait(f"{CELL}[data-state=done] [data-output]", "1392")

    start(reader, "pd.Series([4, 9, 4]).hist().set_title('Tally')")
    reader.wait(f"{CELL}[data-state=done] [data-plot] svg", "Tally")

    start(reader, "print(int(input('First? ')) * int(input('Second? ')))")
    for prompt, answer in (("First?", "6"), ("Second?", "7")):
        reader.wait(f"{CELL}[data-state=input] form:has(input:focus)", prompt)
        reader.replace_text(answer, enter=True)
    reader.wait(f"{CELL}[data-state=done] [data-output]", "42")

    start(reader, "print('begun'); sum(iter(int, 1))")
    reader.wait(f"{CELL}[data-state=running] [data-output]", "begun")
    reader.press(f"{CELL} [data-action=stop]")
    reader.wait(f"{CELL}[data-state=stopped]")
    start(reader, "111 * 3")
    reader.wait(f"{CELL}[data-state=done] [data-output]", "333")
    reader.wait("html[data-python-start=fast]")


def test_an_exercise_passes_and_the_work_is_kept(reader, site):
    cell = '[data-cell="worst-row"]'
    squares = "s := [(a - n - d * v) ** 2 for v, a in zip(c, y)]"
    reader.open(site + LESSON)
    write(reader, cell, f"worst_share = lambda n, d, c, y: max({squares}) / sum(s)")
    reader.press(f"{cell} [data-action=check]")
    reader.wait(f"{cell}[data-verdict=pass]")
    reader.press("[data-drill=one-miss] input")
    reader.replace_text("-8/2", enter=True)
    reader.wait("[data-drill=one-miss] [data-done]:not([hidden])")

    reader.open(site)
    reader.open(site + LESSON)
    reader.wait(f"{cell} [data-code]", "worst_share = lambda")
    reader.wait("[data-drill=one-miss] [data-done]:not([hidden])")


def test_a_figure_moves(reader, site):
    figure = "#figure-stick-and-squares"
    reader.open(site + LESSON)
    reader.script(f"document.querySelector('{figure}').scrollIntoView()")
    reader.wait(f"{figure}[data-state=ready]")
    reader.press(f"{figure} [data-step='1']")
    reader.wait(f"{figure} [data-readout]", "cost")
    assert "cost = 634" not in reader.text(f"{figure} [data-readout]")
    assert reader.script("document.documentElement.scrollWidth <= innerWidth")


def test_the_lab_reads_a_file(reader, site, tmp_path):
    sample("cars")[[*FOUR, "mpg"]].to_csv(tmp_path / "mine.csv", index=False)
    reader.open(f"{site}lab/")
    reader.wait("[data-sample]:enabled")
    reader.choose_file("input[type=file]", tmp_path / "mine.csv")
    reader.wait("[data-read]:enabled")
    reader.press("[data-read]")
    reader.wait("[data-report]", "The strongest drag is weight, at −4.48 per spread")
