"""Dealing a pile of rows into batches."""


def batches(rows, size, rng):
    """Shuffle the row numbers, and deal them out `size` at a time.

    >>> import numpy as np
    >>> dealt = batches(10, 4, np.random.default_rng(0))
    >>> [len(batch) for batch in dealt]
    [4, 4, 2]
    >>> np.sort(np.concatenate(dealt)).tolist()
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    """
    order = rng.permutation(rows)
    return [order[at : at + size] for at in range(0, rows, size)]
