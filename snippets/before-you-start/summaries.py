"""The spread of one column and the correlation of two, from scratch."""


def offsets(values):
    """Each value less the average.

    >>> offsets([17, 19, 20, 21, 23])
    [-3.0, -1.0, 0.0, 1.0, 3.0]
    """
    average = sum(values) / len(values)
    return [value - average for value in values]


def spread(values):
    """The square root of the average squared offset.

    >>> spread([17, 19, 20, 21, 23])
    2.0
    """
    squares = [offset**2 for offset in offsets(values)]
    return (sum(squares) / len(squares)) ** 0.5


def correlation(first, second):
    """The average product of offsets, over both spreads.

    >>> correlation([36, 28, 30, 32, 24], [17, 19, 20, 21, 23])
    -0.8
    """
    pairs = zip(offsets(first), offsets(second))
    products = [a * b for a, b in pairs]
    together = sum(products) / len(products)
    return together / (spread(first) * spread(second))
