"""Two small guessers that read one column, from scratch."""


def one_question(column, answers, limit, new):
    """Average the answers on the same side of `limit` as `new`.

    >>> one_question([1, 2, 4, 5], [32, 28, 20, 16], 3, 2.5)
    30.0
    """
    same_side = []
    for value, answer in zip(column, answers):
        if (value <= limit) == (new <= limit):
            same_side.append(answer)
    return sum(same_side) / len(same_side)


def copy_closest(column, answers, new):
    """Give the answer of the row whose value is closest to `new`.

    >>> copy_closest([1, 2, 4, 5], [32, 28, 20, 16], 2.5)
    28
    """
    apart = [abs(value - new) for value in column]
    return answers[apart.index(min(apart))]
