"""One column's dial with another column held still, from scratch."""

import numpy as np


def dial_alone(column, answers):
    """The dial of the best stick on one column.

    >>> dial_alone([16, 18, 10, 12], [31, 29, 17, 15])
    2.0
    """
    offsets = np.array(column) - np.mean(column)
    rises = np.array(answers) - np.mean(answers)
    return float((offsets * rises).sum() / (offsets**2).sum())


def leftover(column, other):
    """The misses of the best stick that guesses column from other.

    >>> leftover([16, 18, 10, 12], [80, 80, 160, 160]).round(2).tolist()
    [-1.0, 1.0, -1.0, 1.0]
    """
    offsets = np.array(other) - np.mean(other)
    guesses = np.mean(column) + dial_alone(other, column) * offsets
    return np.array(column) - guesses
