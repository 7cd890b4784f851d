"""Finds the columns that move together."""

from dataclasses import dataclass

import numpy as np

from kernel.lab.fit import Dial, Fit

CORRELATED = 0.8
INFLATED = 5
PARTLY_CORRELATED = 0.5


@dataclass
class Pack:
    dials: list[Dial]
    # The strongest correlation between two of them, without its sign.
    closest: float
    # Each dial's variance inflation factor.
    inflation: list[float]


def find_packs(fit: Fit) -> list[Pack]:
    columns = fit.scaled[:, 1:]
    together = columns.T @ columns / len(columns)
    inverse = np.linalg.inv(together)
    inflation = np.diag(inverse)
    partial = abs(inverse) / np.sqrt(np.outer(inflation, inflation))
    # A total and its parts are a pack, though no two of them need be close.
    hidden = (np.minimum.outer(inflation, inflation) >= INFLATED) & (partial >= PARTLY_CORRELATED)
    # One column's words exclude each other, which is no finding.
    sources = np.array([dial.term.reading.column.place for dial in fit.dials])
    apart = sources[:, None] != sources
    linked = ((abs(together) >= CORRELATED) | hidden) & apart

    groups = np.arange(len(sources))
    for one, other in np.argwhere(linked):
        groups[groups == groups[other]] = groups[one]
    return [
        Pack(
            [fit.dials[index] for index in members],
            float(abs(together * apart)[np.ix_(members, members)].max()),
            inflation[members].tolist(),
        )
        for group in dict.fromkeys(groups)
        if len(members := np.flatnonzero(groups == group)) > 1
    ]
