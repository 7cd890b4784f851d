"""Yes-no columns from scratch."""


def yes_no(words, known):
    """One row of zeros and ones for each word.

    >>> yes_no(["Gentoo", "Adelie", "Emperor"], ["Adelie", "Gentoo"])
    [[0, 1], [1, 0], [0, 0]]
    """
    return [[int(word == name) for name in known] for word in words]
