import pytest
from hypothesis import given
from hypothesis import strategies as st

from course.record.claims import agrees
from course.verify.sums import sums_in
from kernel.authoring.values import show


@pytest.mark.parametrize(
    ("shown", "values", "verdict"),
    [
        ("−4.48", [-4.4803], True),
        ("4.48", [-4.4803], False),
        ("−4.48", [-4.486], False),
        ("5,140 pounds", [5140], True),
        ("71%", [0.707], True),
        ("71", [0.707], False),
        ("eight times", [8.26], True),
        ("eight times", [9.1], False),
        ("900, 8100 and 4", [900, 8100, 4], True),
        ("900 and 4", [900, 8100, 4], False),
        ("`house_age`", ["house_age"], True),
        ("horsepower", ["power"], False),
        ("weight, then year", ["year", "weight"], False),
        ("more than doubles", [True], True),
        ("more than doubles", [False], False),
        ("0", [float("nan")], False),
        ("none", [], False),
    ],
)
def test_claims(shown, values, verdict):
    assert agrees(shown, values) is verdict


@given(st.floats(-1e7, 1e7), st.integers(0, 4))
def test_a_rounded_number_agrees_and_its_neighbours_do_not(value, places):
    shown = show(value, f",.{places}f")
    assert agrees(shown, [value])
    assert not agrees(shown, [value + 1.1 * 10**-places])


@pytest.mark.parametrize(
    ("text", "verdicts"),
    [
        ("So 30 + 6 × 3 = 48, and 55 − 48 = 8.", [True, False]),
        ("(it is √(9 + 16) = 5)", [True]),
        ("7² + (−5)² = 49 + 25 = 75", [True, False]),
        ("1 ÷ 3 = 0.33 but 7 ÷ 2 = 4", [True, False]),
        ("7 ÷ 2 ≈ 4 but 7 ÷ 2 ≈ 6", [True, False]),
        ("1,000 × 2 = 2,000", [True]),
        ("3 ÷ 4 = 75% and 50% × 8 = 5", [True, False]),
        ("30 +\n6 = 37", [False]),
        ("- 2 + 2 = 5\n- 1 + 1 = 2", [False, True]),
        ("| 2 + 2 = 5 | 3 |", [False]),
        ("guess = 30 + 6 × hours", []),
        ("2h + 3 × 2 = 7", []),
        ("log 2 + 1 = 1.69, and log(2) = 0.69", []),
        ("3 + 4 = 1 + 6h", []),
        ("at k = 3, 10% of 50 + 3 = 8", []),
        ("2⁴ = 16 and 2 × 2 = 4¹", []),
    ],
)
def test_sums(text, verdicts):
    assert [found.right for found in sums_in(text)] == verdicts


@given(st.integers(-999, 99_999), st.integers(-99, 99), st.integers(-99, 99), st.integers(0, 1))
def test_a_sum_is_right_only_with_its_own_total(a, b, c, slip):
    text = f"We get {show(a)} − {show(b, '()')} × {show(c, '()')} = {show(a - b * c + slip)}."
    assert [found.right for found in sums_in(text)] == [not slip]
