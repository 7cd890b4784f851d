import pytest

DOUBLE = {
    "solution": "def f(x):\n    return 2 * x",
    "starter": "def f(x):\n    ...",
    "checks": "call('f', 2)\ncall('f', 3)",
    "mistakes": [("def f(x):\n    return x * x", "Not the square.")],
}
RANDOM = "import random\ndef f(x):\n    return random.random()"


def test_a_sound_exercise_has_no_faults(exercise):
    assert exercise(**DOUBLE).prove() == []


@pytest.mark.parametrize(
    ("change", "part", "line", "says"),
    [
        ({"setup": "a = 1\nb = c"}, "setup", 2, "NameError"),
        ({"checks": "call('f', 2)\ncall(len, 2)"}, "checks", 2, "in quotes"),
        ({"checks": "call('f', 2)\ncall("}, "checks", 2, "SyntaxError"),
        ({"checks": "pass"}, "checks", 1, "no cases"),
        ({"checks": "call('f', 3)"}, "checks", 1, "typed-in"),
        ({"checks": "call('f', 3)\ncall('f', 3.0)"}, "checks", 1, "typed-in"),
        ({"checks": "call('f', 3)\ncall('g', 3)"}, "checks", 2, "no function called `g`"),
        ({"checks": "call('f', 3)\nexpect(lambda v: False, 'No.')"}, "checks", 2, "No."),
        ({"checks": "call('f', 3)\nvariables('f')"}, "checks", 2, "no value to compare"),
        ({"checks": "import random\ncall('f', random.random())"}, "checks", 1, "run to run"),
        ({"checks": DOUBLE["checks"] + "\nprogram(given={'y': 1})"}, "checks", 3, "`y` is given"),
        ({"solution": "def f(x):\n    return 1 / (x - 3)"}, "solution", 2, "on the case f(3)"),
        ({"solution": "x = 1\ninput()"}, "solution", 2, "runs out of input"),
        ({"solution": "import warnings\nwarnings.warn('Old')\nf = abs"}, "solution", 1, "Old"),
        ({"solution": RANDOM}, "solution", 1, "run to run"),
        ({"starter": DOUBLE["solution"]}, "starter", 1, "passes"),
        ({"mistakes": [("def f(x):\n    return x + x", "")]}, "mistake", 1, "passes every case"),
        ({"mistakes": [("def f(x):\n    return y", "")]}, "mistake", 2, "not a whole answer"),
        ({"mistakes": [(RANDOM, "")]}, "mistake", 1, "run to run"),
    ],
)
def test_each_fault_is_found_and_placed(exercise, change, part, line, says):
    (fault,) = exercise(**DOUBLE | change).prove()
    assert (fault["part"], fault["line"]) == (part, line)
    assert says in fault["problem"]
    assert fault["remedy"]


def test_a_mistake_hidden_by_an_earlier_one_is_found(exercise):
    mistakes = [*DOUBLE["mistakes"], ("def f(x):\n    return x ** 2", "Nor this.")]
    (fault,) = exercise(**DOUBLE | {"mistakes": mistakes}).prove()
    assert (fault["part"], fault["index"]) == ("mistake", 1)
    assert "results of mistake 1" in fault["problem"]
