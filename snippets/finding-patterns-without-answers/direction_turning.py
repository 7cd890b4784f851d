"""A line that the reader turns among four rows, with their shadows on it."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, GREY, INK, ORANGE, axis_x, axis_y, readout, slider

turn = slider("turn", 0, 180, step=1, start=15, label="Angle")
cos, sin = "cos(turn * PI / 180)", "sin(turn * PI / 180)"
four = pd.DataFrame({"a": [11, 5, -5, -11], "b": [2, 10, -10, -2]})
x, y = axis_x("a", "Offset in length", -13, 13), axis_y("b", "Offset in width", -13, 13)

rows = alt.Chart(four).transform_calculate(shadow=f"datum.a * {cos} + datum.b * {sin}")
rows = rows.transform_calculate(
    a2=f"datum.shadow * {cos}", b2=f"datum.shadow * {sin}", square="pow(datum.shadow, 2)"
)
line = alt.Chart(pd.DataFrame({"far": [-20, 20]}))
line = line.transform_calculate(a=f"datum.far * {cos}", b=f"datum.far * {sin}")
shadows = rows.transform_calculate(a="datum.a2", b="datum.b2")
total = rows.transform_aggregate(kept="sum(square)")

plot = alt.layer(
    line.mark_line(color=BLUE, strokeWidth=2, clip=True).encode(x, y),
    rows.mark_rule(color=ORANGE, strokeDash=[4, 3], strokeWidth=2).encode(
        x, y, x2="a2:Q", y2="b2:Q"
    ),
    shadows.mark_point(shape="diamond", filled=True, color=BLUE, size=110, opacity=1).encode(x, y),
    rows.mark_circle(color=INK, size=70, opacity=1).encode(x, y),
    readout("kept {datum.kept:.0f} + lost {500 - datum.kept:.0f} = 500", total),
).properties(width=270, height=270)

angles = np.radians(np.arange(0, 181, 3))
kept = ((four.to_numpy() @ [np.cos(angles), np.sin(angles)]) ** 2).sum(axis=0)
across = axis_x("angle", "Angle in degrees", 0, 180, values=[0, 45, 90, 135, 180])
up = axis_y("kept", "Kept", 0, 500, values=[0, 250, 500])
curve = alt.Chart(pd.DataFrame({"angle": np.degrees(angles), "kept": kept})).mark_line(color=GREY)
here = total.transform_calculate(angle="turn").mark_circle(color=BLUE, size=90, opacity=1)
below = alt.layer(curve.encode(across, up), here.encode(across, up)).properties(
    width=270, height=70
)

chart = alt.vconcat(plot, below).add_params(turn)
