"""A grid search from scratch."""

from sklearn.model_selection import cross_val_score


def try_all(build, firsts, seconds, X, y):
    """The average fold score for every pairing of two settings.

    >>> from sklearn.linear_model import Ridge
    >>> def build(strength, nudge):
    ...     return Ridge(strength, fit_intercept=nudge)
    >>> X, y = [[n] for n in range(10)], list(range(5, 15))
    >>> scores = try_all(build, [1, 100], [True, False], X, y)
    >>> max(scores, key=scores.get)
    (1, True)
    """
    scores = {}
    for first in firsts:
        for second in seconds:
            folds = cross_val_score(build(first, second), X, y, cv=5)
            scores[first, second] = folds.mean()
    return scores
