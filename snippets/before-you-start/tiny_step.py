"""The slope of any function, by a tiny step."""


def slope(function, x, step=0.000001):
    """How far the output moves, for each unit that x moves.

    >>> round(slope(abs, -5), 3)
    -1.0
    """
    change = function(x + step) - function(x)
    return change / step
