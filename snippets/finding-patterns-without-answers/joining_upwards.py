"""Joining upwards (agglomerative clustering), from scratch."""

from itertools import combinations

import numpy as np


def join_upwards(rows, rule):
    """Every join in order, as (height, positions of its rows).

    >>> houses = np.array([[1], [4], [8]])
    >>> join_upwards(houses, np.min)
    [(3.0, [0, 1]), (4.0, [0, 1, 2])]
    >>> join_upwards(houses, np.max)
    [(3.0, [0, 1]), (7.0, [0, 1, 2])]
    """
    distances = np.sqrt([((rows - r) ** 2).sum(axis=1) for r in rows])
    groups = [[i] for i in range(len(rows))]
    joins = []
    while len(groups) > 1:
        offers = []
        for a, b in combinations(groups, 2):
            offers.append((float(rule(distances[a][:, b])), a, b))
        height, a, b = min(offers)
        groups = [g for g in groups if g not in (a, b)] + [a + b]
        joins.append((height, sorted(a + b)))
    return joins
