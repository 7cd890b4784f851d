import numpy as np
import pandas as pd
from hypothesis import given, settings
from hypothesis import strategies as st

from kernel.grading.compare import Tolerance, difference
from kernel.grading.printed import printed_difference
from kernel.grading.show import MOST_CHARACTERS, shown

seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)
numbers = st.floats(-1e6, 1e6, allow_subnormal=False) | st.integers(-(10**6), 10**6)
rows = st.lists(numbers, min_size=1, max_size=8)
containers = st.sampled_from([list, tuple, np.array, pd.Series])
values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=8,
)


def agree(wanted, got):
    return difference(wanted, got, Tolerance()) is None


@seeded
@given(values)
def test_every_value_agrees_with_itself_and_not_with_a_list_of_itself(value):
    assert agree(value, value)
    assert not agree(value, [value])


@seeded
@given(rows, containers, containers)
def test_the_container_and_the_precision_do_not_matter(row, one, other):
    assert agree(one(row), other(row))
    assert agree(one(row), np.float32(row))


@seeded
@given(rows, containers, containers, st.data())
def test_one_wrong_number_is_found(row, one, other, data):
    index = data.draw(st.integers(0, len(row) - 1))
    wrong = [*row[:index], row[index] + 0.001 * (1 + abs(row[index])), *row[index + 1 :]]
    assert difference(one(row), other(wrong), Tolerance()).startswith(f"At `[{index}]`")


@seeded
@given(values, values)
def test_any_two_values_can_be_compared_and_shown(wanted, got):
    assert isinstance(difference(wanted, got, Tolerance()), str | None)
    assert len(shown(got)) <= MOST_CHARACTERS + 1


@seeded
@given(st.lists(st.integers(-(10**5), 10**5), min_size=1, max_size=30))
def test_printed_numbers_go_by_value(row):
    wanted = f"Gaps: {np.array(row)}"
    for form in (row, np.array(row, float), list(np.array(row)), repr(np.array(row))):
        assert printed_difference(wanted, f"gaps {form}", Tolerance()) is None
    assert printed_difference(wanted, f"Gaps: {[row[0] + 1, *row[1:]]}", Tolerance())


@seeded
@given(st.text(alphabet="x=1 +-()[]:\n'<\0é", max_size=12))
def test_any_text_gets_a_verdict_without_the_graders_frames(exercise, code):
    verdict = exercise("x = 0.5", "variables('x')").check(code)
    assert not verdict.passed
    assert "grading" not in verdict.html
