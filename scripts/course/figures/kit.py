"""What figure scripts import. See docs/contributing/figures.md."""

import json
import re
from collections.abc import Iterable
from typing import Any, Literal

import altair as alt

from course.figures import theme
from course.hashing import digest
from kernel.palette import PALETTE

INK, PAPER = theme.INK, theme.PAPER
BLUE, ORANGE, GREEN = PALETTE["blue"], PALETTE["orange"], PALETTE["green"]
PURPLE, GOLD, GREY = PALETTE["purple"], PALETTE["gold"], PALETTE["grey"]

_FIELD = re.compile(r"\{([^{}]+?)(?::([^{}:\s]*[a-z%]))?\}")
_LINE_HEIGHT = 19


def axis_x(field: str, title: str | None, low: float, high: float, **axis: Any) -> alt.X:
    """A numeric axis that holds still while the marks move."""
    scale = alt.Scale(domain=[low, high], nice=False)
    return alt.X(field, type="quantitative", scale=scale, axis=alt.Axis(title=title, **axis))


def axis_y(field: str, title: str | None, low: float, high: float, **axis: Any) -> alt.Y:
    scale = alt.Scale(domain=[low, high], nice=False)
    return alt.Y(field, type="quantitative", scale=scale, axis=alt.Axis(title=title, **axis))


def _label(name: str, label: str) -> str:
    return label or name.replace("_", " ").capitalize()


def slider(
    name: str, low: float, high: float, *, step: float = 1, start: float, label: str = ""
) -> alt.Parameter:
    bind = alt.binding_range(min=low, max=high, step=step, name=_label(name, label))
    return alt.param(name, value=start, bind=bind)


def choice(name: str, values: Iterable[Any], *, start: Any, label: str = "") -> alt.Parameter:
    """Numbers make a slider that stops at each. Words make radio buttons."""
    bind = alt.binding_select(options=list(values), name=_label(name, label))
    return alt.param(name, value=start, bind=bind)


def switch(name: str, *, start: bool = False, label: str = "") -> alt.Parameter:
    return alt.param(name, value=start, bind=alt.binding_checkbox(name=_label(name, label)))


def _expression(template: str) -> str:
    parts = _FIELD.split(template)
    pieces = [json.dumps(parts[0])]
    for value, form, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        pieces += [f"format({value}, '{form}')" if form else f"({value})", json.dumps(after)]
    return " + ".join(pieces)


def readout(
    text: str,
    source: alt.Chart | None = None,
    *,
    align: Literal["left", "right"] = "left",
    color: str = INK,
) -> alt.Chart:
    """Words above the plot, with Vega expressions in braces: `"Cost {datum.cost:.1f}"`.

    `datum` is the first row of `source`. A screen reader hears the words when they change.
    """
    lines = text.split("\n")
    rows = source or alt.Chart({"values": [{}]})
    chart: alt.Chart = (
        rows.transform_window(readout_row="row_number()")
        .transform_filter("datum.readout_row == 1")
        .mark_text(
            text=alt.ExprRef(f"[{', '.join(map(_expression, lines))}]"),
            x=0 if align == "left" else "width",
            y=-10 - _LINE_HEIGHT * (len(lines) - 1),
            align=align,
            baseline="bottom",
            color=color,
            fontSize=theme.FONT_SIZE + 1,
            fontWeight=600,
            lineHeight=_LINE_HEIGHT,
        )
        .properties(name=f"readout_{digest(text, align)[:6]}")
    )
    chart.encoding = alt.Undefined
    return chart
