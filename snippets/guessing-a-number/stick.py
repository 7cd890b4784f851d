"""A straight stick through one column, from scratch."""


def cost(nudge, dial, column, answers):
    """Add up the squared misses of one stick.

    >>> cost(30, 6, [3, 4, 5, 7], [55, 71, 70, 86])
    634
    """
    total = 0
    for value, answer in zip(column, answers):
        guess = nudge + dial * value
        miss = answer - guess
        total += miss**2
    return total


def best_stick(column, answers):
    """The nudge and dial with the lowest cost.

    >>> best_stick([1, 2, 3], [12, 14, 16])
    (10.0, 2.0)
    """
    middle = sum(column) / len(column)
    level = sum(answers) / len(answers)
    together = 0
    alone = 0
    for value, answer in zip(column, answers):
        together += (value - middle) * (answer - level)
        alone += (value - middle) ** 2
    dial = together / alone
    nudge = level - dial * middle
    return nudge, dial
