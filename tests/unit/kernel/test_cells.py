"""The `run` and `reset` operations, in Pyodide."""

import pytest

from tests.support.cells import call, run, run_afresh, shown

WARN = "import warnings\nfor _ in range(40):\n    warnings.warn('thin <ice>')"


@pytest.mark.parametrize(
    ("code", "outputs"),
    [
        ('print("fold", end=" ")', ["fold "]),
        ("0", ["0"]),
        ("None", []),
        ("", []),
        ("'é' * 2;  # quiet", []),
        ("1; 2  # not quiet;", ["2"]),
        ("display(1, 'a')\nprint(2)", ["1", "'a'", "2"]),
        ('if 1<2: print("<b>x</b> &amp;")', ["<b>x</b> &amp;"]),
        ('for e in range(300): print(f"\\repoch {e}", end="")', ["epoch 299"]),
        ("{'pear', 'fig', 'apple'}", ["{'apple', 'fig', 'pear'}"]),
        ("def f(): pass\nf", ["<function f>"]),
        ("import pickle\nclass A: n = 3\npickle.loads(pickle.dumps(A())).n", ["3"]),
        ("import inspect\ndef f(): pass\ninspect.getsource(f)", ["'def f(): pass\\n'"]),
    ],
)
def test_what_is_shown(code, outputs):
    assert shown(run_afresh(code)) == outputs


def test_streams_and_the_error_keep_their_order():
    reply = run_afresh(
        "import sys, numpy as np\nprint('a')\nprint('b', file=sys.stderr)\nprint('c')\n"
        "def f(): return np.sum([[1], [2, 3]])\nf()"
    )
    *printed, error = shown(reply)
    assert printed == ["a", "b", "c"]
    assert error.startswith("Line 6f()Line 5, in fdef f(): return np.sum([[1], [2, 3]])ValueError")
    assert (reply["ok"], reply["error"]["type"], reply["error"]["line"]) == (False, "ValueError", 5)


def test_an_error_in_an_earlier_cells_function_names_that_cell():
    run_afresh("\n\ndef half(n):\n    return n / 0", id="halving")
    reply = run("half(1)")
    assert "Line 4 of the cell “halving”, in half" in shown(reply)[0]
    assert "<mark>n / 0</mark>" in reply["outputs"][0]
    assert reply["error"]["line"] == 1


def test_endless_recursion_gives_a_short_traceback():
    reply = run_afresh("def f(): g()\ndef g(): f()\nf()")
    assert reply["error"]["type"] == "RecursionError"
    assert len(shown(reply)[0]) < 600


def test_a_flood_keeps_head_tail_and_count():
    lines = shown(run_afresh("for i in range(50000): print(i)"))[0].splitlines()
    assert (lines[0], lines[100], lines[-1]) == ("0", "… 49,800 lines not shown …", "49999")
    assert shown(run("print('next')")) == ["next"]


def test_a_flood_of_elements_is_bounded_and_the_error_still_shows():
    reply = run_afresh("for i in range(1000): display(i); print(i)\n1 / 0")
    assert len(reply["outputs"]) < 210
    assert "ZeroDivisionError" in shown(reply)[-1]


def test_a_warning_shows_once_in_each_run():
    call("reset")
    for _ in range(2):
        reply = run(WARN)
        assert shown(reply) == ["UserWarning (line 3): thin <ice>"]
        assert reply["ok"] and "output-error" not in reply["outputs"][0]
        assert reply["warnings"] == [{"type": "UserWarning", "message": "thin <ice>"}]


def test_the_readers_warning_filter_lasts_for_the_page():
    run_afresh("import warnings\nwarnings.simplefilter('ignore')")
    assert run(WARN)["warnings"] == []
    assert run_afresh(WARN)["warnings"]


def test_an_estimator_is_plain_text_with_no_word_of_the_platform():
    reply = run_afresh(
        "from sklearn.cluster import KMeans\nKMeans(2, random_state=0).fit([[0], [1], [8], [9]])"
    )
    assert reply["outputs"] == [
        '<pre class="output-value"><samp>KMeans(n_clusters=2, random_state=0)</samp></pre>'
    ]


def test_a_table_is_shortened_and_escaped():
    reply = run_afresh(
        "import numpy as np, pandas as pd\n"
        "pd.DataFrame(np.full((300, 35), '<i>')).rename(columns={0: '<age>'})"
    )
    (html,) = reply["outputs"]
    assert html.count("<tr>") == 12
    assert "&lt;age&gt;" in html and "<i>" not in html
    assert "300 rows × 35 columns" in shown(reply)[0]


def test_answers_are_echoed_after_their_prompts():
    reply = run_afresh("input('Name? ') + input('Age? ')", inputs=["<Al>", "7"])
    assert shown(reply) == ["Name? <Al>\nAge? 7", "'<Al>7'"]


def test_a_run_that_cannot_wait_is_undone_so_that_it_can_be_repeated():
    run_afresh("tries = 0")
    code = "import random\ntries += 1\nprint(random.random(), tries)\ninput('a')\ninput('b')"
    replies = [run(code, inputs=["x"] * count) for count in range(3)]
    assert [reply.get("needsInput") for reply in replies] == ["a", "b", None]
    assert len({shown(reply)[0].splitlines()[0] for reply in replies}) == 1


def test_a_bare_except_cannot_trap_a_question():
    reply = run_afresh("while True:\n    try: n = int(input('n? ')); break\n    except: pass")
    assert reply["needsInput"] == "n? "


def test_reset_puts_back_what_a_page_changed():
    imports = "import os, sys, numpy as np, pandas as pd, matplotlib.pyplot as plt, sklearn\n"
    look = imports + (
        "print(np.array([1 / 3]), pd.Series([1 / 3]), sys.getrecursionlimit(), os.getcwd())\n"
        "print(len(pd.read_csv('data/cars.csv')), sklearn.get_config(), 'mark' in dir())\n"
        "plt.plot([1, 2])"
    )
    before = run_afresh(look)
    meddling = run(
        "mark = 1; np.set_printoptions(precision=1); pd.set_option('display.precision', 1)\n"
        "plt.style.use('ggplot'); sklearn.set_config(transform_output='pandas')\n"
        "open('data/cars.csv', 'w').close(); os.chdir('data')\n"
        "sys.setrecursionlimit(200); sys.stdout = None"
    )
    assert before["ok"] and meddling["ok"]
    assert run_afresh(look) == before


@pytest.mark.parametrize("module", ["random", "numpy.random"])
def test_reset_shakes_the_dice(module):
    def after_a_seeded_page():
        run_afresh(f"import {module} as dice\ndice.seed(0)")
        return shown(run_afresh(f"import {module} as dice\ndice.random()"))

    assert after_a_seeded_page() != after_a_seeded_page()
