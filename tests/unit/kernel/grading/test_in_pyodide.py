"""The grader on the Python that readers have, with its 32-bit integers."""

from tests.support.cells import call, run_afresh, text

EARLIER = [
    "import numpy as np\nX_train = np.array([61, 120000])",
    "def squared(row):\n    return row ** 2\nprint('noise')",
]
EXERCISE = {
    "setup": "other = np.array([25, 52000])",
    "starter": "total = ...",
    "solution": "total = squared(X_train - other).sum()",
    "checks": "variables('total')\nvariables('total', given={'other': [1, 2]})",
    "mistakes": [{"code": "total = sum(X_train - other)", "message": "Square the gaps."}],
}


def check(code):
    return call("check", exercise=EXERCISE, code=code, earlier=EARLIER)


def test_the_build_and_the_reader_get_the_same_verdicts():
    run_afresh(EARLIER[0] + "\nsum = 0; X_train[:] = 0")
    assert call("prove", exercise=EXERCISE, earlier=EARLIER) == {"faults": []}
    assert check("total = sum((int(a) - int(b)) ** 2 for a, b in zip(X_train, other))")["passed"]
    assert "Wanted4624001296Got68036" in text(check("total = 68036")["html"])
    assert "Square the gaps." in text(check("total = X_train.sum() - other.sum()")["html"])
    assert "Line 1total = other[2]IndexError" in text(check("total = other[2]")["html"])
