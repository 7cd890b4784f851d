"""What running code shows. These share one started Python."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PATIENCE_MS
from tests.support.reader import Cell, cell_course
from tests.support.server import serve


@pytest.fixture(scope="module")
def cell(browser):
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.set_default_timeout(PATIENCE_MS)
    page.goto(serve(cell_course()) + "cells/free/")
    yield Cell(page, "free")
    page.close()


def page_scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def test_an_unfinished_line_and_a_zero_each_show_in_their_own_cell(cell):
    assert cell.run('print("fold", end=" ")') == "fold"
    assert Cell(cell.page, "after").run("0") == "0"
    assert cell.output.inner_text().strip() == "fold"


def test_streams_and_the_traceback_keep_their_order(cell):
    code = 'import sys\nprint("one")\nprint("two", file=sys.stderr)\nprint("three")\n{}["four"]'
    said = cell.run(code, "error")
    assert re.search(r'one\s+two\s+three\s.*\{\}\["four"\].*KeyError', said, re.DOTALL)
    assert not re.search(r"kernel|pyodide|\.py", said)
    expect(cell.code).to_have_attribute("data-marked", "error")


def test_markup_stays_text(cell):
    code = 'a, b = 1, 2\nif a<b: print("<b>x</b> &amp;")'
    assert cell.run(code) == "<b>x</b> &amp;"
    assert cell.text() == code


def test_a_repeated_warning_shows_once_in_each_run(cell):
    cell.write('import warnings\nfor _ in range(40): warnings.warn("steep")')
    for _ in range(2):
        assert cell.run().count("steep") == 1
        expect(cell.output.locator(".output-error")).to_have_count(0)


def test_a_carriage_return_redraws_its_line(cell):
    assert cell.run('for e in range(300): print(f"\\repoch {e}", end="")') == "epoch 299"


def test_input_is_answered_in_the_cell(cell, axe):
    cell.start('a = input("First? ")\nb = input("Second? ")\nprint(a + b)')
    cell.answer("First?", "<4>")
    cell.reaches("input")
    axe(cell.page)
    cell.answer("Second?", "2")
    cell.reaches("done")
    expect(cell.output).to_have_text("First? <4> Second? 2 <4>2")
    expect(cell.button("Run")).to_be_focused()


@pytest.mark.parametrize(
    ("code", "hint"),
    [
        ("label = “oak”", "quot"),
        ("%matplotlib inline", "Jupyter|notebook"),
        ("!pip install numpy", "pip|install"),
        ("import torch", "numpy|NumPy"),
    ],
)
def test_a_common_slip_gets_a_hint(cell, code, hint):
    cell.run(code, "error")
    expect(cell.output.locator(".output-help")).to_contain_text(re.compile(hint))


def test_arithmetic_is_a_desktops(cell):
    distance = "np.sqrt(((np.array([61, 120000]) - np.array([25, 52000])) ** 2).sum())"
    assert cell.run(f"import numpy as np\nprint(round({distance}, 2))") == "68000.01"
    assert cell.run("print(np.arange(100000).sum())") == "4999950000"
    assert "LinAlgError" in cell.run("np.linalg.inv(np.ones((2, 2)))", "error")


def test_an_array_too_large_for_memory_is_explained(cell):
    code = "import numpy as np\nnp.ones((90000, 90000))"
    assert "memory" in cell.run(code, "error").lower()
    assert cell.text() == code


def test_a_missing_file_names_those_that_exist(cell):
    assert "cars.csv" in cell.run('import pandas as pd\npd.read_csv("data/nope.csv")', "error")


def test_a_wide_table_scrolls_in_its_own_box(cell):
    cell.run('import pandas as pd\npd.DataFrame([range(35)] * 300).rename(columns={0: "<age>"})')
    expect(cell.output.get_by_role("columnheader", name="<age>")).to_be_visible()
    assert cell.output.locator("tbody tr").count() < 70
    box = cell.output.get_by_role("group")
    assert box.evaluate("box => box.scrollWidth > box.clientWidth")
    assert not page_scrolls_sideways(cell.page)


def test_pandas_draws_without_an_import_of_matplotlib(cell):
    cell.run("import pandas as pd\npd.Series([4, 9, 4]).hist()")
    expect(cell.output.get_by_role("img")).to_have_count(1)


@pytest.mark.parametrize("ending", ["\npass", "\nplt.show()", ""])
def test_each_run_draws_one_fresh_figure(cell, ending):
    cell.run(f'import matplotlib.pyplot as plt\nplt.bar(["oak"], [1]){ending}')
    cell.run(f'plt.bar(["elm"], [2]){ending}')
    expect(cell.output.get_by_role("img")).to_have_count(1)
    expect(cell.output).to_contain_text("elm")
    expect(cell.output).not_to_contain_text("oak")


def test_a_plot_follows_a_change_of_scheme(cell, axe):
    cell.run('import matplotlib.pyplot as plt\nplt.bar(["oak"], [1])')
    label = cell.output.locator("text", has_text="oak")
    brightness = "text => Number(getComputedStyle(text).fill.match(/[\\d.]+/)[0])"
    assert label.evaluate(brightness) < 110
    cell.page.evaluate("document.body.dataset.mdColorScheme = 'slate'")
    assert label.evaluate(brightness) > 160
    cell.page.evaluate("document.body.dataset.mdColorScheme = 'default'")
    assert not page_scrolls_sideways(cell.page)


@pytest.mark.slow
def test_an_estimator_shows_plainly(cell):
    said = cell.run(
        "from sklearn.cluster import KMeans\nKMeans(2, random_state=0).fit([[0], [1], [8], [9]])"
    )
    assert "KMeans(n_clusters=2, random_state=0)" in said
    expect(cell.output.locator("style, .output-warning, .output-stderr")).to_have_count(0)


def test_completion_and_signatures_come_from_the_live_namespace(cell, axe):
    cell.run('def stretch(length, by=2):\n    "Makes it longer."\nmileage = [1]')
    keys = cell.page.keyboard
    cell.write("")
    keys.type("mileage.app")
    expect(cell.root.get_by_role("option", name="append")).to_be_visible()
    axe(cell.page)
    keys.press("Tab")
    assert cell.text() == "mileage.append"
    keys.type("(stretch(")
    expect(cell.root.get_by_role("tooltip")).to_contain_text("stretch(length, by=2)")
    expect(cell.root.get_by_role("tooltip")).to_contain_text("Makes it longer.")
    keys.type("1))")
    expect(cell.root.get_by_role("tooltip")).to_have_count(0)
