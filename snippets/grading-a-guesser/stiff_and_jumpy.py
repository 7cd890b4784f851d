"""The three parts of an average squared miss, from scratch."""

import numpy as np


def three_parts(guesses, answers):
    """Stiffness, jumpiness and noise, for rows that look alike.

    >>> three_parts([23, 23, 25, 25], [18, 22])
    [16.0, 1.0, 4.0]
    """
    stiff = (np.mean(answers) - np.mean(guesses)) ** 2
    jumpy = np.std(guesses) ** 2
    noise = np.std(answers) ** 2
    return [float(stiff), float(jumpy), float(noise)]
