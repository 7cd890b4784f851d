"""Fitting an S-curve guesser by gradient descent, from scratch."""

import numpy as np


def chances_of(X, dials, nudge):
    """Each row's chance of being in bin 1.

    >>> chances_of(np.array([[0.0], [2.0]]), [1], 0).round(2).tolist()
    [0.5, 0.88]
    """
    raw = (X * dials).sum(axis=1) + nudge
    return 1 / (1 + np.exp(-raw))


def gradient(X, y, dials, nudge):
    """The slope of the log loss for each dial, and for the nudge.

    >>> X = np.array([[-2], [-1], [0], [1], [2]])
    >>> slopes, last = gradient(X, np.array([0, 0, 1, 0, 1]), [0], 0)
    >>> slopes.tolist(), float(last)
    ([-0.4], 0.1)
    """
    errors = chances_of(X, dials, nudge) - y
    slopes = [(errors * column).mean() for column in X.T]
    return np.array(slopes), errors.mean()


def roll(X, y, step_size, steps, dials=0, nudge=0):
    """The dials and nudge after some steps downhill.

    >>> X = np.array([[-2], [-1], [0], [1], [2]])
    >>> dials, nudge = roll(X, np.array([0, 0, 1, 0, 1]), 1, 1)
    >>> dials.tolist(), float(nudge)
    ([0.4], -0.1)
    """
    for _ in range(steps):
        slopes, nudge_slope = gradient(X, y, dials, nudge)
        dials = dials - step_size * slopes
        nudge = nudge - step_size * nudge_slope
    return dials, nudge
