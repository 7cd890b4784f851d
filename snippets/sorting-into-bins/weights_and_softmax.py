"""Balanced class weights and the softmax, from scratch."""

import numpy as np


def balanced_weights(y):
    """A weight for each row, so that both bins weigh the same.

    >>> balanced_weights(np.array([1, 0, 0, 0, 0])).tolist()
    [2.5, 0.625, 0.625, 0.625, 0.625]
    """
    half = len(y) / 2
    return np.where(y == 1, half / (y == 1).sum(), half / (y == 0).sum())


def softmax(raw_scores):
    """One row's raw scores, turned into chances that add up to 1.

    >>> softmax(np.array([2, 1, 0])).round(2).tolist()
    [0.67, 0.24, 0.09]
    """
    sizes = np.exp(raw_scores - raw_scores.max())
    return sizes / sizes.sum()
