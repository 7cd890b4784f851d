"""In Pyodide, the reader's arithmetic gives what a 64-bit desktop gives."""

import ast
import json
from pathlib import Path

import pytest

from tests.support.cells import DATA, call, run, run_afresh, shown

HERE = Path(__file__).parent
IMPORTS = "import numpy as np, pandas as pd\n"
RECORDED = json.loads((HERE / "desktop.json").read_text())
MORE = (HERE / "more.txt").read_text().splitlines()


def in_pyodide(code):
    tree = ast.parse(code)
    last = ast.get_source_segment(code, tree.body.pop())
    reply = run_afresh(f"{IMPORTS}{ast.unparse(tree)}\nvalue = {last}\nprint(repr(value))")
    if error := reply.get("error"):
        return f"!{error['type']}: {error['message']}"
    assert not reply["warnings"]
    return shown(reply)[-1]


def natively(code):
    tree, names = ast.parse(IMPORTS + code), {}
    last = tree.body.pop()
    try:
        exec(ast.unparse(tree), names)
        return repr(eval(ast.unparse(last), names))
    except ValueError as error:
        return f"!{type(error).__name__}: {error}"


@pytest.mark.parametrize("case", RECORDED, ids=lambda case: case["code"][:60])
def test_recorded_desktop_results(case):
    assert in_pyodide(case["code"]) == case["desktop"]


@pytest.mark.parametrize("code", MORE, ids=lambda code: code[:60])
def test_agrees_with_native_numpy(code, monkeypatch):
    monkeypatch.chdir(DATA.parent)
    assert in_pyodide(code) == natively(code)


def test_a_function_written_before_numpy_arrived_is_right_afterwards():
    call("reset")
    run("def spread(mask):\n    return mask * 100000 * 100000\nsquare = lambda m: m.sum() ** 2")
    assert shown(run("spread(1)")) == ["10000000000"]
    reply = run("import numpy as np\nmask = np.ones(100000) > 0\nspread(mask)[0], square(mask)")
    assert shown(reply) == ["(np.int64(10000000000), np.int64(10000000000))"]


def test_a_write_through_a_call_reaches_a_librarys_array():
    reply = run_afresh(
        "from sklearn.model_selection import KFold\n"
        "folds = {'test': next(iter([t for _, t in KFold(2).split(range(4))]))}\n"
        "for _, folds['test'] in KFold(2).split(range(4)): pass\n"
        "folds.get('test')[0] = 7\n"
        "folds['test'].ravel()[1] = 8\n"
        "groups = {}\n"
        "for index in folds['test']: groups.setdefault('all', []).append(index)\n"
        "print(*groups['all'])"
    )
    assert shown(reply) == ["7 8"]


def test_libraries_keep_their_own_integers():
    reply = run_afresh("import numpy as np\neval('np.arange(3).itemsize'), np.arange(3).itemsize")
    assert shown(reply) == ["(4, 8)"]
