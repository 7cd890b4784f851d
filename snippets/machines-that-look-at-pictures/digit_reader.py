"""A convolutional network for 8 by 8 digits, from scratch."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def patches_of(pictures):
    """Each picture's 36 patches, as 4 blocks of 9 rows of 9.

    >>> picture = np.arange(64).reshape(1, 8, 8)
    >>> patches_of(picture)[0, 0, 0].tolist()
    [0, 1, 2, 8, 9, 10, 16, 17, 18]
    """
    stops = sliding_window_view(pictures, (3, 3), axis=(1, 2))
    quarters = []
    for top, left in [(0, 0), (0, 3), (3, 0), (3, 3)]:
        quarters.append(stops[:, top : top + 3, left : left + 3])
    return np.stack(quarters, axis=1).reshape(-1, 4, 9, 9)


def new_reader(rng, stencils=16):
    """Random starting dials, and nudges of zero.

    >>> new_reader(np.random.default_rng(0))["W2"].shape
    (64, 10)
    """
    return {
        "W1": rng.normal(0, 0.5, (9, stencils)),
        "b1": np.zeros(stencils),
        "W2": rng.normal(0, 0.1, (4 * stencils, 10)),
        "b2": np.zeros(10),
    }


def forward(net, patches):
    """The match maps, the flattened row and the ten chances."""
    maps = np.maximum(patches @ net["W1"] + net["b1"], 0)
    flat = maps.max(axis=2).reshape(len(patches), -1)
    scores = flat @ net["W2"] + net["b2"]
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    return maps, flat, powers / powers.sum(axis=1, keepdims=True)


def cost(net, patches, y):
    """The average log loss."""
    _, _, chances = forward(net, patches)
    return float(-np.log(chances[np.arange(len(y)), y]).mean())


def backward(net, patches, y):
    """The slope of the cost for every dial and nudge.

    >>> rng = np.random.default_rng(0)
    >>> net, y = new_reader(rng, stencils=2), [3, 8]
    >>> X = patches_of(rng.random((2, 8, 8)))
    >>> worst_disagreement(backward(net, X, y), net, X, y) < 1e-6
    True
    """
    maps, flat, chances = forward(net, patches)
    blame = (chances - np.eye(10)[y]) / len(y)
    pooled_blame = (blame @ net["W2"].T).reshape(len(y), 4, 1, -1)

    # Only a block's winning stop is blamed, if ReLU let it through.
    winner = maps.argmax(axis=2, keepdims=True)
    won = np.arange(9).reshape(9, 1) == winner
    stop_blame = pooled_blame * (won & (maps > 0))

    # With a row for every stop, the stencils are an ordinary layer.
    stop_blame = stop_blame.reshape(len(y) * 36, -1)
    return {
        "W1": patches.reshape(-1, 9).T @ stop_blame,
        "b1": stop_blame.sum(axis=0),
        "W2": flat.T @ blame,
        "b2": blame.sum(axis=0),
    }


def worst_disagreement(slopes, net, X, y):
    """Compare every slope with the one that a tiny step finds."""
    before, worst = cost(net, X, y), 0
    for name in net:
        for place in np.ndindex(net[name].shape):
            moved = net[name].copy()
            moved[place] += 1e-7
            after = cost({**net, name: moved}, X, y)
            measured = (after - before) / 1e-7
            worst = max(worst, abs(measured - slopes[name][place]))
    return float(worst)


def train(pictures, y, epochs, seed=0):
    """Roll downhill in batches of about 32, showing progress."""
    rng = np.random.default_rng(seed)
    net, patches = new_reader(rng), patches_of(pictures)
    for epoch in range(1, epochs + 1):
        order = rng.permutation(len(y))
        for batch in np.array_split(order, len(y) // 32):
            slopes = backward(net, patches[batch], y[batch])
            for name in net:
                net[name] -= 0.2 * slopes[name]
        if epoch % 5 == 0:
            print(f"epoch {epoch:2}: cost {cost(net, patches, y):.2f}")
    return net
