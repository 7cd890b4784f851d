import json
import re
import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from course.figures import FigureError, cache, draw
from course.figures.__main__ import main, moved
from course.hashing import digest
from tests.support.courses import REAL, make_course

STICK = REAL.snippets / "guessing-a-number" / "stick_and_squares.py"
TOP = """import altair as alt, numpy as np, pandas as pd
from course.figures.kit import *
dots = alt.Chart(pd.DataFrame({"a": [0.1 + 0.2, 1 / 3]})).mark_point(clip=True).encode(x="a")
"""


@pytest.fixture(scope="module")
def project():
    return make_course({})


@pytest.fixture
def script(project):
    def write(code):
        file = project.root / f"{digest(code)}.py"
        file.write_text(TOP + code, encoding="utf-8")
        return file

    return write


@pytest.fixture
def drawn(project, script):
    return lambda code: draw(script(code), project)


def test_the_stick_shows_its_cost_and_true_squares():
    drawing = draw(STICK, REAL)
    assert drawing.live
    assert [(c.label, c.shown) for c in drawing.controls] == [("Nudge", "30.0"), ("Dial", "6.00")]
    assert "cost = 634" in drawing.svg
    assert "cost = 48.7" in moved(drawing, ["nudge=37.1", "dial=7.03"])
    squares = re.findall(r'h([\d.]+)v([\d.]+)h[^>]*fill-opacity="0.2"', drawing.svg)
    assert len(squares) == 4
    assert all(float(across) == pytest.approx(float(down), abs=0.02) for across, down in squares)


def test_a_plain_chart_is_static_rounded_and_takes_the_pages_ink(drawn):
    drawing = drawn("print('noise')\nchart = dots")
    assert not drawing.live
    assert (drawing.width, drawing.height) == (360, 290)
    assert '[{"a":0.3},{"a":0.333333}]' in drawing.spec
    assert set(re.findall(r'<text[^>]* fill="([^"]+)"', drawing.svg)) == {"currentColor"}


def test_figures_drawn_from_threads_share_no_ids(drawn):
    with ThreadPoolExecutor(3) as pool:
        drawings = list(pool.map(drawn, [f"chart = dots.properties(title='T{n}')" for n in "012"]))
    assert all(f"T{n}" in drawing.svg for n, drawing in enumerate(drawings))
    ids = [name for drawing in drawings for name in re.findall(r' id="([^"]+)"', drawing.svg)]
    assert len(set(ids)) == len(ids) == 3
    assert f"url(#{ids[0]})" in drawings[0].svg


def test_controls_are_taken_out_of_the_spec(drawn):
    drawing = drawn(
        "chart = dots.add_params(choice('k', np.array([1, 10]), start=10), switch('on'),"
        " choice('way', ['up', 'down'], start='up'))"
    )
    assert [control.kind for control in drawing.controls] == ["stops", "switch", "choice"]
    assert not any("bind" in param for param in json.loads(drawing.spec)["params"])


def test_a_selection_makes_a_figure_live(drawn):
    assert drawn("chart = dots.add_params(alt.selection_point())").live


def test_stacked_panels_can_each_have_a_readout(drawn):
    drawing = drawn(
        'top = dots + readout(\'a is {datum.a:.1f}\\n{k > 1 ? "many" : "one"}\', dots)\n'
        "chart = (top & dots + readout('k is {k}')).add_params(slider('k', 1, 3, start=2))"
    )
    assert all(words in drawing.svg for words in (">a is 0.3<", ">many<", ">k is 2<"))


@pytest.mark.parametrize(
    ("code", "line", "says"),
    [
        ("\n1 / 0", 5, "raises ZeroDivisionError"),
        ("chart = (", 4, "SyntaxError"),
        ("np.log(0)", 4, "warns RuntimeWarning"),
        ("raise SystemExit", 4, "SystemExit"),
        ("plot = dots", 1, "no Altair chart"),
        ("chart = alt.Chart('data/cars.csv').mark_point()", 1, "URL"),
        ("chart = dots.interactive()", 1, "scrolling"),
        ("chart = dots.properties(width=600)", 1, "smallest text is 7.1 px"),
        ("chart = dots.add_params(slider('k', 0, 9, step=2, start=3))", 1, "cannot stop"),
        ("chart = dots + readout('{missing}')", 1, "missing"),
        ("chart = dots + readout('{datum.b:.1f}', dots)", 1, "NaN"),
        ("chart = dots.properties(data=pd.DataFrame({'a': range(4000)}))", 1, "SVG is"),
        (
            "chart = dots.properties(data=pd.DataFrame({'a': ['x' * 500] * 999}))"
            ".add_params(switch('on'))",
            1,
            "spec is",
        ),
    ],
)
def test_faults_are_named(drawn, code, line, says):
    with pytest.raises(FigureError) as caught:
        drawn(code)
    assert says in caught.value.problem
    assert caught.value.line == line


def test_a_drawing_is_kept_until_its_data_changes(project, script):
    file = script("chart = dots.properties(title=open('data/title.txt').read())")
    (project.data / "title.txt").write_text("Before")
    assert "Before" in draw(file, project).svg
    again = (
        "import sys, pathlib; from course import figures, project\n"
        "figures.draw(pathlib.Path(sys.argv[1]), project.Project(pathlib.Path(sys.argv[2])))\n"
        "assert not figures.cache._painter._process\n"
        "assert not {'altair', 'pandas', 'vl_convert'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", again, file, project.root], check=True)
    (project.data / "title.txt").write_text("After")
    assert "After" in draw(file, project).svg


def test_the_preview_is_two_phones_wide(capsys):
    main([str(STICK), "--set", "nudge=40", "--set", "dial=5"])
    png = Path(capsys.readouterr().out.strip()).read_bytes()
    assert struct.unpack(">I", png[16:20])[0] == pytest.approx(4 * 360, abs=20)
    with pytest.raises(SystemExit, match="There are: nudge, dial"):
        main([str(STICK), "--set", "slope=1"])
    with pytest.raises(SystemExit, match="dial cannot be 99"):
        main([str(STICK), "--set", "dial=99"])


def test_the_example_in_the_docs_draws(drawn):
    text = (REAL.docs / "contributing" / "figures.md").read_text(encoding="utf-8")
    assert "R² = 0.7" in drawn(re.search(r"```python\n(.*?)```", text, re.DOTALL)[1]).svg


@pytest.mark.slow
def test_an_endless_script_is_stopped_and_the_next_is_drawn(drawn, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(cache, "SECONDS_ALLOWED", 0.5)
        with pytest.raises(FigureError, match="took over"):
            drawn("while True: pass")
    assert "Next" in drawn("chart = dots.properties(title='Next')").svg
