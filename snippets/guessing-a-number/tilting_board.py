"""The guesses of two dials, drawn as a flat board above a floor of weight and year."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, GREY, ORANGE, readout, slider

cars = pd.read_csv("data/cars.csv")[["weight", "year", "mpg"]]
middle = cars.mean()
heavy = slider("heavy", -9, 0, step=0.05, start=-7.65, label="Dial for 1,000 pounds")
newer = slider("newer", 0, 1.5, step=0.01, start=1.23, label="Dial for a year")
GUESS = (
    f"{middle['mpg']} + heavy * (datum.weight - {middle['weight']}) / 1000"
    f" + newer * (datum.year - {middle['year']})"
)

x = alt.X("across:Q", scale=alt.Scale(domain=[-22, 150], nice=False), axis=None)
y = alt.Y("up:Q", scale=alt.Scale(domain=[-10, 62], nice=False), axis=None)


def project(rows, height="datum.mpg"):
    """Weight runs to the right, year into the page, and mileage upwards."""
    return alt.Chart(rows).transform_calculate(
        across="(datum.weight - 1500) / 35 + 3 * (datum.year - 70)",
        up=f"{height} + (datum.year - 70)",
    )


def strokes(pairs):
    ends = [(number, *end) for number, pair in enumerate(pairs) for end in pair]
    return pd.DataFrame(ends, columns=["stroke", "weight", "year", "mpg"])


along_weight = [[(1500, year, 0), (5000, year, 0)] for year in range(70, 83, 3)]
along_year = [[(weight, 70, 0), (weight, 82, 0)] for weight in np.arange(1500, 5001, 500)]
upright = [[(1500, 70, 0), (1500, 70, 50)]]
frame = strokes([along_weight[0], along_weight[-1], along_year[0], along_year[-1], *upright])

labels = pd.DataFrame(
    [
        (14, -3, "2,000"),
        (43, -3, "3,000"),
        (71, -3, "4,000"),
        (50, -8, "Weight in pounds"),
        (114, -0.5, "1970"),
        (141, 15.5, "1982"),
        (-7, 0, "0"),
        (-7, 20, "20"),
        (-7, 40, "40"),
        (0, 54, "mpg"),
    ],
    columns=["across", "up", "words"],
)

scored = (
    alt.Chart(cars)
    .transform_calculate(square=f"pow(datum.mpg - ({GUESS}), 2)")
    .transform_aggregate(cost="mean(square)")
)

chart = alt.layer(
    project(frame).mark_line(color=GREY, strokeWidth=1).encode(x, y, detail="stroke:N"),
    project(cars).mark_circle(color=ORANGE, size=12, opacity=0.5).encode(x, y),
    project(strokes(along_weight + along_year), GUESS)
    .mark_line(color=BLUE, strokeWidth=1.5, clip=True)
    .encode(x, y, detail="stroke:N"),
    alt.Chart(labels).mark_text().encode(x, y, text="words:N"),
    readout("cost per row = {datum.cost:.2f}", scored),
)
chart = chart.add_params(heavy, newer).properties(height=320)
