"""One point on the curve of e to the x, and its twin on the curve of the logarithm."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, INK, ORANGE, axis_x, axis_y, readout, slider

power = slider("power", -4, 2, step=0.1, start=1.5)
x = axis_x("a", "Number in", -4.5, 8)
y = axis_y("b", "Number out", -4.5, 8)

powers = np.linspace(-4.5, np.log(8), 90)
rising = alt.Chart(pd.DataFrame({"a": powers, "b": np.exp(powers)}))
undoing = alt.Chart(pd.DataFrame({"a": np.exp(powers), "b": powers}))
origin = alt.Chart(pd.DataFrame({"a": [0], "b": [0]}))
zero = origin.mark_rule(color=INK, opacity=0.4)
there = origin.transform_calculate(a="power", b="exp(power)")
back = origin.transform_calculate(a="exp(power)", b="power")
names = alt.Chart(pd.DataFrame({"a": [2.9, 7], "b": [7, 2.8], "text": ["exp", "log"]}))

chart = alt.layer(
    zero.encode(x),
    zero.encode(y),
    rising.mark_line(color=BLUE, strokeWidth=2.5).encode(x, y),
    undoing.mark_line(color=ORANGE, strokeWidth=2.5, strokeDash=[6, 3]).encode(x, y),
    there.mark_circle(color=BLUE, size=110, opacity=1).encode(x, y),
    back.mark_square(color=ORANGE, size=100, opacity=1).encode(x, y),
    names.mark_text().encode(x, y, text="text:N"),
    readout("exp({power:.1f}) = {exp(power):.3f}"),
    readout("log({exp(power):.3f}) = {power:.1f}", align="right"),
)
chart = chart.add_params(power).properties(height=320)
