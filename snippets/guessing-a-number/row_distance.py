"""The distance between rows, from scratch."""


def distance(first, second):
    """Square the gap in each column, add, and take the root.

    >>> distance([1, 10], [4, 6])
    5.0
    """
    total = 0
    for one, other in zip(first, second):
        total += (one - other) ** 2
    return total**0.5


def distances(table, row):
    """The distance from `row` to each row of an array.

    >>> import numpy as np
    >>> distances(np.array([[4, 6], [1, 12]]), [1, 10]).tolist()
    [5.0, 2.0]
    """
    squared_gaps = (table - row) ** 2
    return squared_gaps.sum(axis=1) ** 0.5
