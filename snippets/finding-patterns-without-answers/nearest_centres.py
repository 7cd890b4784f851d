"""Nearest-centre grouping (k-means), from scratch."""

import numpy as np


def nearest_centre(rows, centres):
    """The position of the centre that is nearest to each row.

    >>> nearest_centre(np.array([[1], [5], [15]]), [[1], [10]]).tolist()
    [0, 0, 1]
    """
    squares = [((rows - c) ** 2).sum(axis=1) for c in centres]
    return np.argmin(squares, axis=0)


def k_means(rows, start):
    """Each row's group, and the scatter within the groups.

    >>> stones = np.array([[1], [3], [5], [15], [17]])
    >>> groups, scatter = k_means(stones, [[1], [3]])
    >>> groups.tolist(), scatter
    ([0, 0, 0, 1, 1], 10.0)
    """
    centres = np.array(start, dtype=float)
    while True:
        groups = nearest_centre(rows, centres)
        before = centres.copy()
        for group in set(groups):  # a centre with no rows stays put
            centres[group] = rows[groups == group].mean(axis=0)
        if (centres == before).all():
            return groups, float(((rows - centres[groups]) ** 2).sum())
