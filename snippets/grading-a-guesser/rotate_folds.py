"""Cross-validation, from scratch."""

import numpy as np


def rotate(guesser, X, y, count):
    """One root-squared miss for each fold, cut in row order.

    >>> from sklearn.dummy import DummyRegressor
    >>> prices = [29, 31, 35, 37, 41, 43]
    >>> rotate(DummyRegressor(), [[0]] * 6, prices, 3).round(2).tolist()
    [9.06, 1.0, 9.06]
    """
    X, y = np.array(X), np.array(y)
    rows = np.arange(len(y))
    scores = []
    for fold in np.array_split(rows, count):
        others = np.delete(rows, fold)
        guesser.fit(X[others], y[others])
        misses = y[fold] - guesser.predict(X[fold])
        scores.append(np.mean(misses**2) ** 0.5)
    return np.array(scores)
