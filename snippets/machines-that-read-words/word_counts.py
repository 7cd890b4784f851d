"""Word counts, TF-IDF and cosine similarity, from scratch."""

import numpy as np


def count_words(texts, vocabulary):
    """A row for each text, and a column for each known token.

    >>> count_words(["b a b", "c a"], ["a", "b"]).tolist()
    [[1, 2], [1, 0]]
    """
    column = {token: i for i, token in enumerate(vocabulary)}
    counts = np.zeros((len(texts), len(vocabulary)), dtype=int)
    for row, text in enumerate(texts):
        for token in text.split():
            if token in column:
                counts[row, column[token]] += 1
    return counts


def tf_idf(counts):
    """Counts times rarity, with each row brought to length 1.

    >>> tf_idf(np.array([[1, 1], [1, 0]])).round(2).tolist()
    [[0.58, 0.81], [1.0, 0.0]]
    """
    holding = (counts > 0).sum(axis=0)
    rarity = 1 + np.log((1 + len(counts)) / (1 + holding))
    weighed = counts * rarity
    lengths = np.sqrt((weighed**2).sum(axis=1, keepdims=True))
    return weighed / lengths


def cosine(a, b):
    """How nearly two rows point the same way.

    >>> cosine(np.array([3, 4]), np.array([4, 3]))
    0.96
    """
    return float(a @ b / np.sqrt((a @ a) * (b @ b)))
