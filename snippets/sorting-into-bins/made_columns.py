"""Tent-shaped spline columns, from scratch."""

import numpy as np


def tents(values, knots):
    """One column for each evenly spaced knot.

    >>> tents(np.array([3250]), [3000, 4000, 5000]).tolist()
    [[0.75, 0.25, 0.0]]
    """
    spacing = knots[1] - knots[0]
    columns = []
    for knot in knots:
        away = np.abs(values - knot) / spacing
        columns.append(np.maximum(1 - away, 0))
    return np.column_stack(columns)
