"""A year's fuel against mileage, and the line through two points a step apart."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, INK, ORANGE, axis_x, axis_y, choice, readout, slider

start = slider("start", 10, 40, start=15, label="Mileage")
step = choice("step", [0.01, 0.1, 1, 2, 5, 10], start=10)
x = axis_x("mpg", "Miles per gallon", 5, 50)
y = axis_y("gallons", "Gallons a year", 0, 1400)

mileages = np.linspace(8.6, 50, 90)
curve = alt.Chart(pd.DataFrame({"mpg": mileages, "gallons": 12000 / mileages}))
slope = "(12000 / (start + step) - 12000 / start) / step"
line = alt.Chart(pd.DataFrame({"mpg": [5, 50]})).transform_calculate(
    gallons=f"12000 / start + {slope} * (datum.mpg - start)"
)
ends = (
    alt.Chart(pd.DataFrame({"steps": [0, 1]}))
    .transform_calculate(mpg="start + datum.steps * step")
    .transform_calculate(gallons="12000 / datum.mpg")
)

chart = alt.layer(
    curve.mark_line(color=BLUE, strokeWidth=3).encode(x, y),
    line.mark_line(color=ORANGE, strokeWidth=2, strokeDash=[6, 3], clip=True).encode(x, y),
    ends.mark_circle(color=INK, opacity=1, size=60).encode(x, y),
    readout(f"change ÷ step = {{{slope}:.1f}} gallons per mpg"),
).add_params(start, step)
