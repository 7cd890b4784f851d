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


def take_turns(table, answers, rounds):
    """Fit the dials one at a time, each to the misses that are left.

    >>> table = np.array([[1, 1], [2, 1], [2, 3], [4, 2]])
    >>> nudge, dials = take_turns(table, np.array([4, 6, 4, 9]), 20)
    >>> round(float(nudge), 3), dials.round(3).tolist()
    (3.0, [2.0, -1.0])
    """
    offsets = table - table.mean(axis=0)
    dials = np.zeros(table.shape[1])
    for _ in range(rounds):
        for place in range(len(dials)):
            misses = answers - answers.mean() - offsets @ dials
            column = offsets[:, place]
            dials[place] += (column @ misses) / (column @ column)
    nudge = answers.mean() - table.mean(axis=0) @ dials
    return nudge, dials
