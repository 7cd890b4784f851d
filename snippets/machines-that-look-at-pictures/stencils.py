"""Sliding a stencil over a picture, and pooling the result, from scratch."""

import numpy as np


def moved(pictures, down, right):
    """Move a pile of pictures by up to a pixel each way.

    >>> moved(np.array([[[1, 2], [3, 4]]]), 0, 1).tolist()
    [[[0, 1], [0, 3]]]
    """
    _, tall, wide = pictures.shape
    framed = np.pad(pictures, [(0, 0), (1, 1), (1, 1)])
    top, left = 1 - down, 1 - right
    return framed[:, top : top + tall, left : left + wide]


def slide(picture, stencil):
    """The match map of a square stencil on a square picture.

    >>> slide(np.eye(3), np.eye(2)).tolist()
    [[2.0, 0.0], [0.0, 2.0]]
    """
    size = len(stencil)
    stops = len(picture) - size + 1
    matches = np.zeros((stops, stops))
    for row in range(stops):
        for col in range(stops):
            patch = picture[row : row + size, col : col + size]
            matches[row, col] = (patch * stencil).sum()
    return matches


def pool(matches, size):
    """Keep the largest number in each size by size block.

    >>> pool(np.arange(16).reshape(4, 4), 2).tolist()
    [[5.0, 7.0], [13.0, 15.0]]
    """
    blocks = len(matches) // size
    best = np.zeros((blocks, blocks))
    for row in range(blocks):
        for col in range(blocks):
            top, left = row * size, col * size
            block = matches[top : top + size, left : left + size]
            best[row, col] = block.max()
    return best
