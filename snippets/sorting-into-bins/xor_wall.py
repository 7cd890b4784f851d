"""The four rows of XOR, and a wall that the reader moves and then bends."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, INK, ORANGE, axis_x, axis_y, readout, slider

nudge = slider("nudge", -4, 4, step=0.5, start=-1)
on_a = slider("on_a", -4, 4, step=0.5, start=2, label="Dial on A")
on_b = slider("on_b", -4, 4, step=0.5, start=2, label="Dial on B")
on_both = slider("on_both", -8, 8, step=0.5, start=0, label="Dial on A × B")

x = axis_x("a", "Switch A", -0.5, 1.5, values=[0, 1], format="d", grid=False)
y = axis_y("b", "Switch B", -0.5, 1.5, values=[0, 1], format="d", grid=False)

# Along any upright line the raw score is straight, so it is positive on one stretch.
strips = alt.Chart(pd.DataFrame({"a": np.linspace(-0.5, 1.5, 400)}))
strips = strips.transform_calculate(base="nudge + on_a * datum.a", tilt="on_b + on_both * datum.a")
strips = strips.transform_calculate(
    root="datum.tilt == 0 ? (datum.base > 0 ? -0.5 : 1.5)"
    " : clamp(-datum.base / datum.tilt, -0.5, 1.5)"
)
strips = strips.transform_calculate(
    b="datum.tilt >= 0 ? datum.root : -0.5", top="datum.tilt >= 0 ? 1.5 : datum.root"
)
lit = strips.mark_area(color=ORANGE, opacity=0.22).encode(x, y, y2="top:Q")

rows = alt.Chart(pd.DataFrame({"a": [0, 1, 0, 1], "b": [0, 0, 1, 1], "on": [0, 1, 1, 0]}))
rows = rows.transform_calculate(
    raw="nudge + on_a * datum.a + on_b * datum.b + on_both * datum.a * datum.b"
).transform_calculate(right="(datum.raw > 0 ? 1 : 0) == datum.on ? 1 : 0")

on = rows.transform_filter("datum.on").mark_circle(color=ORANGE, size=260, opacity=1).encode(x, y)
off = rows.transform_filter("!datum.on").mark_square(color=BLUE, size=220, opacity=1).encode(x, y)
truths = rows.mark_text(text=alt.expr("datum.on ? 'on' : 'off'"), dy=-20, color=INK).encode(x, y)
scores = rows.mark_text(text=alt.expr("'score ' + format(datum.raw, '~f')"), dy=21).encode(x, y)

total = rows.transform_aggregate(right="sum(right)")
words = readout("{datum.right} of 4 right; shading guesses on", total)
chart = alt.layer(lit, on, off, truths, scores, words).add_params(nudge, on_a, on_b, on_both)
