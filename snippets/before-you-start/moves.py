"""A first function."""


def average(values):
    """Add up the values and divide by how many there are.

    >>> average([18, 15])
    16.5
    """
    total = 0
    for value in values:
        total += value
    return total / len(values)
