"""A network with one hidden layer that sorts rows into bins, from scratch."""

import numpy as np


def new_network(columns, neurons, bins, seed):
    """Small random dials, and nudges of zero.

    >>> new_network(2, 8, 3, seed=0)["W2"].shape
    (8, 3)
    """
    rng = np.random.default_rng(seed)
    return {
        "W1": rng.normal(0, columns**-0.5, (columns, neurons)),
        "b1": np.zeros(neurons),
        "W2": rng.normal(0, neurons**-0.5, (neurons, bins)),
        "b2": np.zeros(bins),
    }


def forward(net, X):
    """The hidden values, and each row's chance for each bin."""
    hidden = np.maximum(X @ net["W1"] + net["b1"], 0)
    scores = hidden @ net["W2"] + net["b2"]
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    return hidden, powers / powers.sum(axis=1, keepdims=True)


def cost(net, X, y):
    """The average log loss.

    >>> net = new_network(2, 8, 2, seed=0)
    >>> round(cost(net, np.zeros((1, 2)), [1]), 3)
    0.693
    """
    hidden, chances = forward(net, X)
    return float(-np.log(chances[np.arange(len(y)), y]).mean())


def backward(net, X, y):
    """The slope of the cost for every dial and nudge."""
    hidden, chances = forward(net, X)
    truth = np.eye(chances.shape[1])[y]
    blame = (chances - truth) / len(y)
    hidden_blame = (blame @ net["W2"].T) * (hidden > 0)
    return {
        "W1": X.T @ hidden_blame,
        "b1": hidden_blame.sum(axis=0),
        "W2": hidden.T @ blame,
        "b2": blame.sum(axis=0),
    }


def worst_disagreement(slopes, net, X, y):
    """Compare every slope with the one that a tiny step finds.

    >>> net, y = new_network(2, 4, 3, seed=0), [0, 2]
    >>> X = np.array([[0.5, -1.0], [2.0, 0.3]])
    >>> worst_disagreement(backward(net, X, y), net, X, y) < 1e-6
    True
    """
    before, worst = cost(net, X, y), 0
    for name in net:
        for place in np.ndindex(net[name].shape):
            moved = net[name].copy()
            moved[place] += 1e-7
            after = cost({**net, name: moved}, X, y)
            measured = (after - before) / 1e-7
            worst = max(worst, abs(measured - slopes[name][place]))
    return float(worst)


def train(net, X, y, epochs=300, step_size=0.5, show=True):
    """Roll downhill, changing the dials of `net` in place.

    >>> X = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
    >>> net = train(new_network(2, 8, 2, 0), X, [0, 1, 1, 0], show=False)
    >>> forward(net, X)[1].argmax(axis=1).tolist()
    [0, 1, 1, 0]
    """
    for epoch in range(1, epochs + 1):
        slopes = backward(net, X, y)
        for name in net:
            net[name] -= step_size * slopes[name]
        if show and (epoch == 1 or epoch % 100 == 0):
            print(f"epoch {epoch:3}: cost {cost(net, X, y):.3f}")
    return net
