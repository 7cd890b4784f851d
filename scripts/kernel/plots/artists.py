"""Recognises the values that plotting calls return."""

from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.colorbar import Colorbar


def figures_behind(value: Any, depth: int = 2) -> list[Any]:
    """The figures of an artist, or of the artists in what `hist`, `boxplot` and the like return."""
    if isinstance(value, Colorbar):
        value = value.ax
    elif type(value).__module__.startswith("sklearn."):
        value = getattr(value, "figure_", None)
    if isinstance(value, Artist):
        figure = value.get_figure(root=True)
        return [figure] if figure else []
    if isinstance(value, dict):
        value = list(value.values())
    elif isinstance(value, np.ndarray) and value.dtype == object:
        value = list(value.flat)
    if not depth or not isinstance(value, list | tuple):
        return []
    found = (figure for item in value[:100] for figure in figures_behind(item, depth - 1))
    return list(dict.fromkeys(found))
