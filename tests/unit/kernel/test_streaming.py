"""What is sent while a cell runs. These run natively, where the events can be watched."""

import subprocess
import sys

from hypothesis import given
from hypothesis import strategies as st

from kernel.cells import run
from kernel.output.text import Text
from kernel.session import Session


def watched(code, **fields):
    events = []
    session = Session(emit=events.append, **fields)
    session.namespace["events"] = events
    return run(session, "cell", code), events, session.namespace


def test_a_print_is_sent_before_the_next_line_runs():
    _, _, names = watched("print('training')\nseen = events[-1]['html']")
    assert "training" in names["seen"]


def test_the_end_of_a_flood_is_sent_when_the_code_moves_on():
    reply, events, names = watched("for i in range(50000): print(i)\nseen = events[-1]['html']")
    assert names["seen"] == reply["outputs"][0]
    assert len(events) < 5000


def test_the_events_add_up_to_the_reply():
    reply, events, _ = watched("print(1)\ndisplay(2)\nprint(3)\n1 / 0")
    assert list({event["index"]: event["html"] for event in events}.values()) == reply["outputs"]


def test_given_answers_come_before_asking():
    session = Session(ask=str.upper)
    run(session, "cell", "both = input('a'), input('b')", inputs=["given"])
    assert session.namespace["both"] == ("given", "B")


@given(st.lists(st.sampled_from(["a", "<", "\r", "\n", "x" * 2000, "b\n" * 150]), max_size=12))
def test_text_does_not_depend_on_how_it_was_cut(pieces):
    text = Text()
    for piece in pieces:
        text.write(piece)
    assert text.html("text") == Text("".join(pieces)).html("text")


def test_a_plain_cell_imports_no_library():
    code = (
        "import sys; from kernel.cells import run; from kernel.session import Session, reset\n"
        "session = Session(); run(session, 'a', 'print(1); [1][2]'); reset(session)\n"
        "sys.exit(bool({'numpy', 'pandas', 'matplotlib'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
