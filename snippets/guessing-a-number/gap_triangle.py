"""Two gaps as the sides of a right-angled triangle, and the distance as its slant."""

import altair as alt
import pandas as pd

from course.figures.kit import BLUE, INK, ORANGE, axis_x, axis_y, readout, slider

older = slider("older", 0, 12, start=4, label="Gap in age")
further = slider("further", 0, 8, start=3, label="Gap in minutes")
x = axis_x("age", "Age in years", 0, 15, values=[0, 2, 4, 6, 8, 10, 12, 14])
y = axis_y("walk", "Minutes to the station", 0, 12, tickCount=6)


def corners(steps):
    return alt.Chart(pd.DataFrame(steps, columns=["right", "up"])).transform_calculate(
        age="2 + datum.right * older", walk="2 + datum.up * further"
    )


chart = alt.layer(
    corners([(0, 0), (1, 0)]).mark_line(color=BLUE, strokeDash=[5, 3]).encode(x, y),
    corners([(1, 0), (1, 1)]).mark_line(color=BLUE, strokeDash=[5, 3]).encode(x, y),
    corners([(0, 0), (1, 1)]).mark_line(color=ORANGE, strokeWidth=3).encode(x, y),
    corners([(0, 0), (1, 1)]).mark_circle(color=INK, size=80, opacity=1).encode(x, y),
    corners([(0.5, 0)]).mark_text(dy=13, text=alt.expr("older")).encode(x, y),
    corners([(1, 0.5)]).mark_text(dx=12, text=alt.expr("further")).encode(x, y),
    readout(
        "distance = √({older * older} + {further * further})"
        " = {sqrt(older * older + further * further):.2f}"
    ),
)
chart = chart.add_params(older, further).properties(height=320)
