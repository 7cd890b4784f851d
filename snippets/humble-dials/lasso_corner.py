"""The lasso's total for one dial, whose bottom slides into the corner at zero."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import GREY, INK, ORANGE, axis_x, axis_y, readout, slider

strength = slider("strength", 0, 5, step=0.25, start=1, label="Leash strength")
x = axis_x("dial", "Dial", -2, 5, tickCount=7)
y = axis_y("total", "Total", 0, 14)
misses = "(pow(3 - datum.dial, 2) + 1) / 2"
total = f"{misses} + strength * abs(datum.dial)"

grid = alt.Chart(pd.DataFrame({"dial": np.arange(-20, 51) / 10}))
free = grid.transform_calculate(total=misses)
leashed = grid.transform_calculate(total=total)
best = (
    alt.Chart(pd.DataFrame({"free": [3]}))
    .transform_calculate(dial="max(datum.free - strength, 0)")
    .transform_calculate(total=total)
)

chart = (
    alt.layer(
        free.mark_line(color=GREY, strokeDash=[5, 3], clip=True).encode(x, y),
        free.transform_filter("datum.dial == 1")
        .mark_text(text="misses alone", color=GREY, align="right", dx=-6, dy=8)
        .encode(x, y),
        leashed.mark_line(color=ORANGE, strokeWidth=3, clip=True).encode(x, y),
        best.mark_circle(color=INK, size=90, opacity=1).encode(x, y),
        readout("best dial = {datum.dial:.2~f}", best),
    )
    .add_params(strength)
    .properties(height=250)
)
