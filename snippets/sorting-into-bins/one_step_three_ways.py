"""The same step in the raw score, seen as log-odds, odds and chance."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, ORANGE, axis_x, axis_y, readout, slider

start = slider("start", -4, 4, step=0.1, start=0, label="Starting score")
dial = slider("dial", -2, 2, step=0.1, start=0.7)

x = axis_x("score", "Raw score (log-odds)", -6, 6)
y = axis_y("chance", "Chance", 0, 1)

grid = np.linspace(-6, 6, 121)
curve = alt.Chart(pd.DataFrame({"score": grid, "chance": 1 / (1 + np.exp(-grid))}))

# Three corners of a stair: along by the dial, then up to the curve.
stair = (
    alt.Chart(pd.DataFrame({"corner": [0, 1, 2], "along": [0, 1, 1], "up": [0, 0, 1]}))
    .transform_calculate(score="start + dial * datum.along")
    .transform_calculate(chance="1 / (1 + exp(-start - dial * datum.up))")
    .transform_calculate(before="1 / (1 + exp(-start))", after="1 / (1 + exp(-start - dial))")
)
words = readout(
    "log-odds {start:.1f} to {start + dial:.1f} ({dial:+.1f})\n"
    "odds {exp(start):.3~r} to {exp(start + dial):.3~r} (× {exp(dial):.2f})\n"
    "chance {datum.before:.2f} to {datum.after:.2f} ({datum.after - datum.before:+.2f})",
    stair,
)

chart = alt.layer(
    curve.mark_line(color=BLUE, strokeWidth=2.5).encode(x, y),
    stair.mark_line(color=ORANGE, strokeWidth=2.5).encode(x, y, order="corner:Q"),
    stair.transform_filter("datum.corner != 1")
    .mark_circle(color=ORANGE, size=60, opacity=1)
    .encode(x, y),
    words,
)
chart = chart.add_params(start, dial).properties(height=330)
