"""Ridge and the lasso from scratch, one dial at a time."""

import numpy as np


def ridge(X, y, strength, rounds=200):
    """The leashed dials, for columns that each average zero.

    >>> X = np.array([[-2], [-1], [1], [2]])
    >>> ridge(X, np.array([-7, -1, 1, 7]), 5).tolist()
    [2.0]
    """
    dials = np.zeros(X.shape[1])
    misses = y - y.mean()
    for _ in range(rounds):
        for j, column in enumerate(X.T):
            misses = misses + dials[j] * column
            dials[j] = (column @ misses) / (column @ column + strength)
            misses = misses - dials[j] * column
    return dials


def snap(dial, strength):
    """Move a dial towards zero by the strength, and stop there.

    >>> snap(3, 1), snap(-3, 1), snap(3, 4)
    (2, -2, 0)
    """
    if dial > strength:
        return dial - strength
    if dial < -strength:
        return dial + strength
    return 0


def lasso(X, y, strength, rounds=200):
    """The lasso's dials, for columns on the shared ruler.

    >>> X = np.array([[-1], [-1], [1], [1]])
    >>> lasso(X, np.array([-4, -2, 2, 4]), 1).tolist()
    [2.0]
    """
    dials = np.zeros(X.shape[1])
    misses = y - y.mean()
    for _ in range(rounds):
        for j, column in enumerate(X.T):
            misses = misses + dials[j] * column
            dials[j] = snap((column * misses).mean(), strength)
            misses = misses - dials[j] * column
    return dials
