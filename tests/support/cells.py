"""Runs cells in real Pyodide, in one process that the tests share."""

import atexit
import re
from contextlib import ExitStack
from functools import cache
from html import unescape
from pathlib import Path

from course.runtime import Kernel, KernelCrash, KernelTimeout, build_runtime

DATA = Path(__file__).parents[2] / "docs" / "data"
LIBRARIES = "import numpy, pandas, sklearn.linear_model, matplotlib.pyplot"


@cache
def _kernel():
    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(Kernel(build_runtime(DATA), [LIBRARIES]))


def call(op, **fields):
    try:
        return _kernel().call({"op": op, **fields}, timeout=180)
    except (KernelCrash, KernelTimeout):
        _kernel.cache_clear()  # so that only this test fails
        raise


def run(code, id="cell", **fields):
    return call("run", id=id, code=code, **fields)


def run_afresh(code, **fields):
    call("reset")
    return run(code, **fields)


def text(html):
    return unescape(re.sub("<[^>]+>", "", html))


def shown(reply):
    """Each output as the reader reads it."""
    return [text(html) for html in reply["outputs"]]
