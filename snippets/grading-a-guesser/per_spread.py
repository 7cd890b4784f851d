"""Dials that can be compared, from scratch."""


def per_spread(dial, column):
    """How far the guess moves when this column rises by one spread.

    >>> per_spread(-0.005, [2200, 2200, 3800, 3800])
    -4.0
    """
    average = sum(column) / len(column)
    squares = [(value - average) ** 2 for value in column]
    spread = (sum(squares) / len(column)) ** 0.5
    return dial * spread
