"""Between chances and odds, from scratch."""


def to_odds(chance):
    """How many times it happens for each time that it does not.

    >>> to_odds(0.75)
    3.0
    """
    return chance / (1 - chance)


def to_chance(odds):
    """The chance that has these odds.

    >>> to_chance(3)
    0.75
    """
    return odds / (1 + odds)
