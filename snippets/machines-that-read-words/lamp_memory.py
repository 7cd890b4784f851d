"""A plain and a gated recurrent network that listen for a lamp's last command."""

import numpy as np
from scipy.special import expit


def sentences(rng, count, dither=0):
    """Eight words, then `dither` more that are only fillers.

    Words 0 and 1 are "off" and "on". The rest are fillers.
    """
    X = rng.integers(0, 5, (count, 8))
    X[:, 0] = rng.integers(0, 2, count)
    y = np.array([row[row < 2][-1] for row in X])
    return np.hstack([X, rng.integers(2, 5, (count, dither))]), y


def new_listener(rng):
    """Random starting dials for a memory of eight numbers."""
    return {
        "E": rng.normal(0, 0.5, (5, 8)),
        "W": rng.normal(0, 0.2, (8, 8)),
        "out": rng.normal(0, 0.5, 8),
    }


def forward(net, X):
    """Every memory along the way, and the chance of "on"."""
    memories = [np.zeros((len(X), 8))]
    for words in X.T:
        total = net["E"][words] + memories[-1] @ net["W"]
        memories.append(np.tanh(total))
    return memories, expit(memories[-1] @ net["out"])


def backward(net, X, y):
    """The chances, and the slopes of their average log loss.

    >>> net = new_listener(np.random.default_rng(0))
    >>> slopes_agree(net, backward)
    True
    """
    memories, chances = forward(net, X)
    error = (chances - y) / len(y)
    slopes = {"E": 0, "W": 0, "out": memories[-1].T @ error}
    blame = np.outer(error, net["out"])
    for t in reversed(range(X.shape[1])):
        blame = blame * (1 - memories[t + 1] ** 2)
        slopes["E"] += np.eye(5)[X[:, t]].T @ blame
        slopes["W"] += memories[t].T @ blame
        blame = blame @ net["W"].T
    return chances, slopes


def slopes_agree(net, backward):
    """Check every slope against a tiny step."""
    X, y = sentences(np.random.default_rng(0), 4)
    chances, slopes = backward(net, X, y)
    gaps = []
    for name, values in net.items():
        for place in np.ndindex(values.shape):
            stepped = values.copy()
            stepped[place] += 1e-7
            after, _ = backward({**net, name: stepped}, X, y)
            rise = cost(after, y) - cost(chances, y)
            gaps.append(abs(rise / 1e-7 - slopes[name][place]))
    return bool(max(gaps) < 1e-6)


def cost(chances, y):
    """The average log loss."""
    return -np.log(np.where(y == 1, chances, 1 - chances)).mean()


def train(net, backward, dither, step, seed=0):
    """Take 400 steps, each on 32 newly made sentences."""
    rng, costs = np.random.default_rng(seed), []
    for done in range(1, 401):
        X, y = sentences(rng, 32, dither)
        chances, slopes = backward(net, X, y)
        net = {k: net[k] - step * slopes[k] for k in net}
        costs.append(cost(chances, y))
        if done % 100 == 0:
            print(f"step {done}: cost {np.mean(costs[-100:]):.2f}")
    return net


def gated_forward(net, X):
    """As `forward`, but each word says how much memory to keep."""
    keep, offer = expit(net["G"]), np.tanh(net["E"])
    memories = [np.zeros((len(X), 8))]
    for words in X.T:
        kept = keep[words] * memories[-1]
        memories.append(kept + (1 - keep[words]) * offer[words])
    return memories, expit(memories[-1] @ net["out"])


def gated_backward(net, X, y):
    """The chances and slopes of the gated network.

    >>> rng = np.random.default_rng(0)
    >>> net = {name: rng.normal(size=(5, 8)) for name in "EG"}
    >>> net["out"] = rng.normal(size=8)
    >>> slopes_agree(net, gated_backward)
    True
    """
    keep, offer = expit(net["G"]), np.tanh(net["E"])
    memories, chances = gated_forward(net, X)
    error = (chances - y) / len(y)
    blame, on_keep, on_offer = np.outer(error, net["out"]), 0, 0
    for t in reversed(range(X.shape[1])):
        words = X[:, t]
        by_word = np.eye(5)[words].T
        on_keep += by_word @ (blame * (memories[t] - offer[words]))
        on_offer += by_word @ (blame * (1 - keep[words]))
        blame = blame * keep[words]
    return chances, {
        "G": on_keep * keep * (1 - keep),
        "E": on_offer * (1 - offer**2),
        "out": memories[-1].T @ error,
    }
