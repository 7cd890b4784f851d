"""A wobble band from scratch."""

import numpy as np


def wobble_band(rows, measure, repeats=2000, seed=0):
    """The middle 95% of a measure, over resamples of the rows.

    >>> prices = np.array([30, 35, 40, 45, 60])
    >>> wobble_band(prices, np.mean).round().tolist()
    [34.0, 52.0]
    """
    rng = np.random.default_rng(seed)
    results = []
    for _ in range(repeats):
        drawn = rng.integers(len(rows), size=len(rows))
        results.append(measure(rows[drawn]))
    return np.percentile(results, [2.5, 97.5], axis=0)
