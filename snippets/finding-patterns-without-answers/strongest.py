"""The strongest direction (first principal component), from scratch."""

import numpy as np


def strongest_direction(offsets):
    """The direction along which the shadows scatter most.

    >>> four = np.array([[11, 2], [5, 10], [-5, -10], [-11, -2]])
    >>> strongest_direction(four).round(3).tolist()
    [0.8, 0.6]
    """
    direction = np.random.default_rng(0).normal(size=offsets.shape[1])
    for _ in range(200):
        shadows = offsets @ direction
        pull = shadows @ offsets
        direction = pull / np.sqrt((pull**2).sum())
    return direction
