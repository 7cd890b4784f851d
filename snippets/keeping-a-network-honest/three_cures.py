"""Early stopping, decay and dropout for a network with one hidden layer."""

import numpy as np


def stop_early(costs, patience):
    """The epoch whose dials are kept, and the epoch of stopping.

    >>> stop_early([50, 31, 34, 28, 30, 33, 29, 20], patience=3)
    (4, 7)
    >>> stop_early([50, 40], patience=3)
    (2, 2)
    """
    best = 1
    for epoch, cost in enumerate(costs, start=1):
        if cost < costs[best - 1]:
            best = epoch
        if epoch - best == patience:
            break
    return best, epoch


def dropout_factors(shape, rate, rng):
    """Zero for a dropped value, and a boost for one that stays.

    >>> factors = dropout_factors(1000, 0.5, np.random.default_rng(0))
    >>> np.unique(factors).tolist()
    [0.0, 2.0]
    """
    return (rng.random(shape) >= rate) / (1 - rate)


def cured_backward(net, X, y, decay=0, factors=1):
    """Every slope, with decay and with dropout's factors."""
    hidden = np.maximum(X @ net["W1"] + net["b1"], 0) * factors
    scores = hidden @ net["W2"] + net["b2"]
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances = powers / powers.sum(axis=1, keepdims=True)
    blame = (chances - np.eye(chances.shape[1])[y]) / len(y)
    hidden_blame = (blame @ net["W2"].T) * factors * (hidden > 0)
    return {
        "W1": X.T @ hidden_blame + decay * net["W1"],
        "b1": hidden_blame.sum(axis=0),
        "W2": hidden.T @ blame + decay * net["W2"],
        "b2": blame.sum(axis=0),
    }


def slopes_match_tiny_steps(decay, rate):
    """A gradient check on made-up rows, with the same values dropped throughout.

    >>> slopes_match_tiny_steps(decay=0.1, rate=0.5)
    True
    """
    rng = np.random.default_rng(0)
    shapes = {"W1": (2, 4), "b1": 4, "W2": (4, 3), "b2": 3}
    net = {name: rng.normal(size=shape) for name, shape in shapes.items()}
    X, y = rng.normal(size=(5, 2)), [0, 1, 2, 1, 0]
    factors = dropout_factors((5, 4), rate, rng)

    def leashed_cost(W1, b1, W2, b2):
        scores = (np.maximum(X @ W1 + b1, 0) * factors) @ W2 + b2
        losses = np.log(np.exp(scores).sum(axis=1)) - scores[np.arange(5), y]
        return losses.mean() + decay / 2 * ((W1**2).sum() + (W2**2).sum())

    slopes = cured_backward(net, X, y, decay, factors)
    for name in net:
        for place in np.ndindex(net[name].shape):
            moved = net[name].copy()
            moved[place] += 1e-7
            rise = leashed_cost(**{**net, name: moved}) - leashed_cost(**net)
            if abs(rise / 1e-7 - slopes[name][place]) > 1e-5:
                return False
    return True
