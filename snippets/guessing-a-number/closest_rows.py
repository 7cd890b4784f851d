"""The closest-rows rule, from scratch."""

import numpy as np


def ask_closest(table, answers, row, k):
    """Average the answers of the k rows that are closest to `row`.

    >>> table = np.array([[0, 0], [3, 4], [1, 0]])
    >>> ask_closest(table, np.array([10, 90, 20]), [0, 1], k=2)
    15.0
    """
    away = ((table - row) ** 2).sum(axis=1) ** 0.5
    closest = np.argsort(away, kind="stable")[:k]
    return float(answers[closest].mean())
