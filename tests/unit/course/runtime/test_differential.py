"""The fast start and the ordinary start must give the same output."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from course.model import Cell
from course.parse import load_course
from course.record.cells import cell_request
from course.runtime import Kernel, build_runtime
from tests.support.cells import shown
from tests.support.courses import REAL

pytestmark = pytest.mark.slow

PATIENCE = 600
# Cells, with a blank line between each and the next.
WIDE_SAMPLE = Path(__file__).with_name("wide_sample.txt").read_text(encoding="utf-8").split("\n\n")

EVERY_LIBRARY = """
import importlib, pathlib, site
root = pathlib.Path(site.getsitepackages()[0])
for file in sorted(root.rglob("*.cpython-*.so")):
    name = ".".join(file.relative_to(root).parts).partition(".cpython")[0]
    # There is no Tk, and this one crashes any Pyodide.
    if name != "PIL._imagingtk":
        try:
            importlib.import_module(name)
        except ImportError as error:
            print(name, error)
"""


def on_both_starts(code, requests):
    runtime = build_runtime(REAL.data)

    def replies(start):
        with Kernel(runtime, code, fast=start == "fast") as kernel:
            assert kernel.start == start
            return [kernel.call(request, PATIENCE) for request in requests]

    with ThreadPoolExecutor() as pool:
        return zip(*pool.map(replies, ["fast", "ordinary"]), strict=True)


def test_calls_that_no_lesson_makes():
    cells = [*WIDE_SAMPLE, EVERY_LIBRARY]
    requests = [{"op": "run", "id": f"cell-{n}", "code": code} for n, code in enumerate(cells)]
    for fast, ordinary in on_both_starts(cells, requests):
        assert fast["ok"], shown(fast)
        assert fast == ordinary


def test_every_lesson_cell():
    course, _ = load_course(REAL)
    steps = [
        (f"{page.address}: {cell.id}" if cell and not cell.varies else None, cell)
        for page in course.pages.values()
        for cell in [None, *page.find(Cell)]
    ]
    requests = [cell_request(cell) if cell else {"op": "reset"} for _, cell in steps]
    replies = on_both_starts([cell.code.text for _, cell in steps if cell], requests)
    compared = {name: pair for (name, _), pair in zip(steps, replies, strict=True) if name}
    assert compared
    assert [name for name, (fast, ordinary) in compared.items() if fast != ordinary] == []
