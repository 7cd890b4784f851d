"""Puts values and figures on the sheet of the cell that is running."""

import sys
from functools import partial
from typing import Any, ClassVar

from kernel.output.sheet import Sheet
from kernel.output.values import value_html


class Display:
    current: ClassVar["Display | None"] = None

    def __init__(self, sheet: Sheet, cell: str, alt: str) -> None:
        self._sheet, self._cell, self._alt = sheet, cell, alt
        self._drawn: list[Any] = []

    def result(self, value: object) -> None:
        """The end of a cell: its last value, then the figures that are still open."""
        behind = _figures_behind(value)
        if value is not None and not behind:
            self._sheet.add(partial(value_html, value))
        self.open_figures()
        for figure in behind:
            if figure not in self._drawn:
                self.figure(figure)

    def value(self, value: object) -> None:
        behind = _figures_behind(value)
        for figure in behind:
            self.figure(figure)
        if not behind:
            self._sheet.add(partial(value_html, value))

    def open_figures(self) -> None:
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            for number in pyplot.get_fignums():
                self.figure(pyplot.figure(number))

    def figure(self, figure: Any) -> None:
        from kernel.plots.svg import plot_html

        if pyplot := sys.modules.get("matplotlib.pyplot"):
            pyplot.close(figure)
        self._drawn.append(figure)
        if figure.axes or figure.texts or figure.images or figure.artists:
            name = f"{self._cell} {len(self._drawn)}"
            self._sheet.add(partial(plot_html, figure, name, self._alt))


def display(*values: object) -> None:
    """Show each value as if it were the last line of a cell."""
    for value in values:
        if Display.current:
            Display.current.value(value)
        else:
            print(repr(value))


def _figures_behind(value: object) -> list[Any]:
    if "matplotlib.figure" not in sys.modules:
        return []
    from kernel.plots.artists import figures_behind

    return figures_behind(value)
