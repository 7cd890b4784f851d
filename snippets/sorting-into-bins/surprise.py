"""The log loss, from scratch."""

import numpy as np


def surprises(truths, chances):
    """Minus the log of the chance that each row's truth was given.

    >>> surprises([1, 0], [0.8, 0.8]).round(2).tolist()
    [0.22, 1.61]
    """
    truths, chances = np.array(truths), np.array(chances)
    given = np.where(truths == 1, chances, 1 - chances)
    return -np.log(np.maximum(given, 2.0**-52))
