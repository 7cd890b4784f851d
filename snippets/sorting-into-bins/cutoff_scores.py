"""Judging a cutoff, and judging all cutoffs at once, from scratch."""


def mistakes_at(cutoff, truths, chances):
    """The false alarms and the missed cases at one cutoff.

    >>> import numpy as np
    >>> mistakes_at(0.35, np.array([1, 0, 1]), np.array([0.9, 0.6, 0.4]))
    (1, 0)
    """
    flagged = chances >= cutoff
    alarms = flagged[truths == 0].sum()
    missed = (~flagged[truths == 1]).sum()
    return int(alarms), int(missed)


def share_of_pairs(truths, chances):
    """How often a case outranks a row that is not one.

    >>> import numpy as np
    >>> share_of_pairs(np.array([1, 0, 1]), np.array([0.9, 0.6, 0.6]))
    0.75
    """
    others = chances[truths == 0]
    wins = []
    for case in chances[truths == 1]:
        wins.append((case > others).mean() + (case == others).mean() / 2)
    return float(sum(wins) / len(wins))
