"""A stencil that the reader slides over a real digit, filling in its match map."""

import altair as alt
import numpy as np
import pandas as pd
from scipy.signal import correlate2d
from sklearn.datasets import load_digits

from course.figures.kit import BLUE, GREY, INK, ORANGE, choice, readout, slider

digit = load_digits().images[0]
upright = np.array([[-1, 0, 1]] * 3)
stencils = {"left edge": upright, "right edge": -upright, "top edge": upright.T}
MAP_TOP = 9.3

rows = []
for name, stencil in stencils.items():
    matches = correlate2d(digit, stencil, mode="valid")
    for (row, col), value in np.ndenumerate(digit):
        rows.append((name, "picture", col, row, value, value / 16, 0))
    for (row, col), value in np.ndenumerate(stencil):
        rows.append((name, "stencil", col + 8.6, row, value, value * 0.6, 0))
    for (row, col), value in np.ndenumerate(matches):
        rows.append((name, "map", col + 1, row + MAP_TOP, value, value / 45, row * 6 + col + 1))

stop = slider("stop", 1, 36, start=19)
seek = choice("seek", stencils, start="left edge", label="Look for a")

x = alt.X("x:Q", scale=alt.Scale(domain=[0, 11.6], nice=False), axis=None)
y = alt.Y("y:Q", scale=alt.Scale(domain=[15.4, -0.9], nice=False), axis=None)
cells = (
    alt.Chart(pd.DataFrame(rows, columns=["name", "part", "x", "y", "value", "shade", "at"]))
    .transform_filter("datum.name == seek")
    .transform_calculate(x2="datum.x + 1", y2="datum.y + 1")
)
boxes = cells.mark_rect(
    fill=alt.expr(f"datum.shade < 0 ? '{ORANGE}' : '{BLUE}'"),
    fillOpacity=alt.expr("datum.at > stop ? 0 : 0.6 * abs(datum.shade)"),
    stroke=GREY,
    strokeWidth=0.4,
).encode(x, y, x2="x2:Q", y2="y2:Q")
numbers = (
    cells.transform_filter("datum.at <= stop")
    .transform_calculate(x="datum.x + 0.5", y="datum.y + 0.5")
    .mark_text(baseline="middle")
    .encode(x, y, text=alt.Text("value:Q", format="d"))
)

here = cells.transform_filter("datum.at == stop")
entry = here.mark_rect(filled=False, stroke=INK, strokeWidth=2.5).encode(x, y, x2="x2:Q", y2="y2:Q")
frame = entry.transform_calculate(
    x="datum.x - 1", y=f"datum.y - {MAP_TOP}", x2="datum.x + 3", y2="datum.y + 3"
)

titles = {"x": [0, 8.6, 1], "y": [-0.4, -0.4, MAP_TOP - 0.4]}
titles["text"] = ["Picture", "Stencil", "Match map"]
labels = alt.Chart(pd.DataFrame(titles)).mark_text(align="left").encode(x, y, text="text:N")
words = readout("Stop {stop} of 36: the match is {datum.value:d}", here)

chart = alt.layer(boxes, numbers, frame, entry, labels, words)
chart = chart.add_params(stop, seek).properties(height=450)
