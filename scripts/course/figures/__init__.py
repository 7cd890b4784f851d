"""Figures: an Altair script becomes a Vega-Lite spec and a static SVG."""

from course.figures.cache import draw
from course.figures.drawing import Drawing, FigureError

__all__ = ["Drawing", "FigureError", "draw"]
