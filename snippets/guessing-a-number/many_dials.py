"""A straight stick with one dial for each column, from scratch."""

import numpy as np


def guess(nudge, dials, row):
    """Multiply each value by its dial, and add them to the nudge.

    >>> guess(1, [2, -3], [10, 4])
    9
    """
    total = nudge
    for dial, value in zip(dials, row):
        total += dial * value
    return total


def best_dial(column, answers):
    """The dial of the best stick over one column.

    >>> best_dial(np.array([1, 2, 3]), np.array([12, 14, 16]))
    2.0
    """
    offsets = column - column.mean()
    together = offsets @ (answers - answers.mean())
    alone = offsets @ offsets
    return float(together / alone)


def take_turns(table, answers, rounds):
    """Fit the dials one at a time, each to the misses that are left.

    >>> table = np.array([[1, 1], [2, 1], [2, 3], [4, 2]])
    >>> nudge, dials = take_turns(table, np.array([4, 6, 4, 9]), 20)
    >>> print(round(nudge, 3), dials.round(3))
    3.0 [ 2. -1.]
    """
    count = table.shape[1]
    dials = np.zeros(count)
    for _ in range(rounds):
        for place in range(count):
            misses = answers - table @ dials
            dials[place] += best_dial(table[:, place], misses)
    nudge = (answers - table @ dials).mean()
    return nudge, dials
