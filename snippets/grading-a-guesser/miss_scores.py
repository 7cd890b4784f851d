"""Scores for a guesser of numbers, from scratch."""


def average_miss(answers, guesses):
    """The average size of the misses.

    >>> average_miss([30, 38, 42, 50], [29, 39, 41, 43])
    2.5
    """
    sizes = [abs(a - g) for a, g in zip(answers, guesses)]
    return sum(sizes) / len(sizes)


def root_squared_miss(answers, guesses):
    """Square the misses, average them, and take the root.

    >>> root_squared_miss([30, 38, 42, 50], [27, 41, 39, 53])
    3.0
    """
    squares = [(a - g) ** 2 for a, g in zip(answers, guesses)]
    return (sum(squares) / len(squares)) ** 0.5


def r_squared(answers, guesses):
    """The share of the baseline's cost that these guesses remove.

    >>> r_squared([30, 38, 42, 50], [29, 39, 41, 43])
    0.75
    """
    average = sum(answers) / len(answers)
    cost = sum((a - g) ** 2 for a, g in zip(answers, guesses))
    baseline_cost = sum((a - average) ** 2 for a in answers)
    return 1 - cost / baseline_cost
