"""Dealing rows into a working pile and a sealed pile, from scratch."""

import numpy as np


def deal(count, to_seal, seed):
    """Shuffle the row numbers, and seal the first few.

    >>> working, sealed = deal(6, 2, seed=0)
    >>> print(working, sealed)
    [1 3 0 4] [5 2]
    """
    shuffled = np.random.RandomState(seed).permutation(count)
    return shuffled[to_seal:], shuffled[:to_seal]


def cost_per_row(answers, guesses):
    """The average of the squared misses.

    >>> cost_per_row([40, 31], [42, 30])
    2.5
    """
    misses = np.array(answers) - np.array(guesses)
    return float((misses**2).mean())
