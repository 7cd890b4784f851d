"""From a raw score to a chance, from scratch."""

import numpy as np


def s_curve(score):
    """The chance for a raw score, or for an array of them.

    >>> s_curve(np.array([-2, 0, 2])).round(2).tolist()
    [0.12, 0.5, 0.88]
    """
    return 1 / (1 + np.exp(-score))
