"""Chances, found by counting."""


def chance_of_total(total):
    """The chance that two fair dice add up to this total.

    >>> round(chance_of_total(7), 3)
    0.167
    """
    ways = 0
    for red in range(1, 7):
        for blue in range(1, 7):
            if red + blue == total:
                ways += 1
    return ways / 36


def chance_given(event, known):
    """Among the rows where `known` holds, how often `event` does.

    >>> chance_given([True, False, True], [True, True, False])
    0.5
    """
    kept = [e for e, k in zip(event, known) if k]
    return sum(kept) / len(kept)
