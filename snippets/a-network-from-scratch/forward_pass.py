"""A network's forward pass, from scratch."""

import numpy as np


def neuron(values, dials, nudge):
    """Multiply and add, then bend with ReLU.

    >>> neuron([1, 1], [1, 1], 0), neuron([0, 0], [1, 1], -1)
    (2, 0)
    """
    score = nudge
    for value, dial in zip(values, dials):
        score += value * dial
    return max(score, 0)


def forward_pass(X, dials, nudges):
    """Send rows through the layers. The last layer has no bend.

    >>> dials = [np.ones((2, 2)), np.array([[1], [-2]])]
    >>> forward_pass([[0, 1], [1, 1]], dials, [[0, -1], [0]]).tolist()
    [[1.0], [0.0]]
    """
    values = X
    for W, b in zip(dials[:-1], nudges[:-1]):
        values = np.maximum(values @ W + b, 0)
    return values @ dials[-1] + nudges[-1]
