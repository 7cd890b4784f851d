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


def backward(net, patches, y):
    """The average log loss, and its slope for every parameter.

    >>> rng = np.random.default_rng(0)
    >>> net, y = new_reader(rng, stencils=2), [3, 8]
    >>> patches = patches_of(rng.random((2, 8, 8)))
    >>> worst_slope_gap(net, patches, y) < 1e-6
    True
    """
    maps, flat, chances = forward(net, patches)
    truth = np.eye(10)[y]
    cost = -np.log(chances[truth == 1]).mean()
    blame = (chances - truth) / len(y)

    pooled = (blame @ net["W2"].T).reshape(len(y), 4, 1, -1)
    winner = maps.argmax(axis=2, keepdims=True)
    won = np.arange(9).reshape(9, 1) == winner
    stops = (pooled * (won & (maps > 0))).reshape(len(y) * 36, -1)
    return cost, {
        "W1": patches.reshape(-1, 9).T @ stops,
        "b1": stops.sum(axis=0),
        "W2": flat.T @ blame,
        "b2": blame.sum(axis=0),
    }


def worst_slope_gap(net, patches, y):
    """How far `backward` is from a tiny step, at its worst."""
    cost, slopes = backward(net, patches, y)
    gaps = []
    for name, values in net.items():
        for place in np.ndindex(values.shape):
            stepped = values.copy()
            stepped[place] += 1e-7
            after, _ = backward({**net, name: stepped}, patches, y)
            gaps.append(abs((after - cost) / 1e-7 - slopes[name][place]))
    return float(max(gaps))


def train(pictures, y, epochs, seed=0):
    """Roll downhill in batches of about 32, showing progress."""
    rng = np.random.default_rng(seed)
    net, patches = new_reader(rng), patches_of(pictures)
    for epoch in range(1, epochs + 1):
        costs = []
        order = rng.permutation(len(y))
        for batch in np.array_split(order, len(y) // 32):
            cost, slopes = backward(net, patches[batch], y[batch])
            costs.append(cost)
            for name in net:
                net[name] -= 0.2 * slopes[name]
        if epoch % (epochs // 5) == 0:
            print(f"epoch {epoch:2}: cost {np.mean(costs):.2f}")
    return net
