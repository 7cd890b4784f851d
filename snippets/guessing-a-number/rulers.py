"""Putting columns on one ruler, from scratch."""


def shared_ruler(working, rows):
    """Count each value in spreads from the working pile's average.

    >>> import numpy as np
    >>> working = np.array([[1, 100], [3, 500]])
    >>> shared_ruler(working, np.array([[4, 200]])).tolist()
    [[2.0, -0.5]]
    """
    return (rows - working.mean(axis=0)) / working.std(axis=0)


def zero_to_one(working, rows):
    """Put the working pile's lowest value at 0 and its highest at 1.

    >>> import numpy as np
    >>> working = np.array([[1, 100], [3, 500]])
    >>> zero_to_one(working, np.array([[4, 200]])).tolist()
    [[1.5, 0.25]]
    """
    lowest, highest = working.min(axis=0), working.max(axis=0)
    return (rows - lowest) / (highest - lowest)
