"""A line of fixers from scratch."""

import numpy as np
from sklearn.tree import DecisionTreeRegressor


def fit_fixers(X, y, count, step):
    """Stumps, each fitted to the misses left by those before it.

    >>> X, y = [[20], [25], [35], [40]], np.array([33, 27, 19, 17])
    >>> fit_fixers(X, y, 2, step=1)[1].predict(X).tolist()
    [3.0, -1.0, -1.0, -1.0]
    """
    guesses = np.full(len(y), y.mean())
    fixers = []
    for _ in range(count):
        stump = DecisionTreeRegressor(max_depth=1, random_state=0)
        stump.fit(X, y - guesses)
        guesses = guesses + step * stump.predict(X)
        fixers.append(stump)
    return fixers


def add_up(start, fixers, step, X):
    """The starting guess, plus a step of every fixer's fix.

    >>> X, y = [[20], [25], [35], [40]], np.array([33, 27, 19, 17])
    >>> add_up(24, fit_fixers(X, y, 2, step=1), 1, X).tolist()
    [33.0, 29.0, 17.0, 17.0]
    """
    return start + step * sum(stump.predict(X) for stump in fixers)
