"""A question chart from scratch."""

import numpy as np


def mixedness(bins):
    """The chance that two draws from these rows differ in bin.

    >>> mixedness(np.array(["A", "A", "A", "C"]))
    0.375
    """
    _, counts = np.unique(bins, return_counts=True)
    shares = counts / len(bins)
    return float(1 - (shares**2).sum())


def best_cut(X, y):
    """The column and limit that leave the least mixedness.

    >>> bills = np.array([[36], [38], [40], [42], [44], [48]])
    >>> best_cut(bills, np.array(list("AAACAC")))
    (0, 41.0)
    """
    best, lowest = None, np.inf
    for column in range(X.shape[1]):
        values = np.unique(X[:, column])
        for limit in (values[:-1] + values[1:]) / 2:
            yes = X[:, column] <= limit
            share = yes.mean()
            after = share * mixedness(y[yes])
            after += (1 - share) * mixedness(y[~yes])
            if after < lowest:
                best, lowest = (column, float(limit)), after
    return best


def grow(X, y, depth):
    """A leaf's bin, or [column, limit, yes chart, no chart].

    >>> bills = np.array([[36], [38], [40], [42], [44], [48]])
    >>> grow(bills, np.array(list("AAACAC")), depth=1)
    [0, 41.0, 'A', 'C']
    """
    names, counts = np.unique(y, return_counts=True)
    cut = best_cut(X, y) if depth > 0 and len(names) > 1 else None
    if cut is None:
        return str(names[counts.argmax()])
    column, limit = cut
    yes = X[:, column] <= limit
    if_yes = grow(X[yes], y[yes], depth - 1)
    if_no = grow(X[~yes], y[~yes], depth - 1)
    return [column, limit, if_yes, if_no]


def follow(chart, row):
    """Answer questions until a leaf is reached.

    >>> follow([0, 41.0, "A", "C"], [45])
    'C'
    """
    while isinstance(chart, list):
        column, limit, if_yes, if_no = chart
        chart = if_yes if row[column] <= limit else if_no
    return chart
