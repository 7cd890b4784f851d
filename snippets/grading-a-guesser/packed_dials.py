"""Two per-spread dials, refitted on one random handful of cars after another."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, GREY, ORANGE, axis_x, axis_y, choice, readout, slider

cars = pd.read_csv("data/cars.csv")
X = cars[["weight", "displacement", "year"]]
scaled = (X - X.mean()) / X.std(ddof=0)
mpg = cars["mpg"].to_numpy()

rng = np.random.default_rng(0)
rows = []
for number in range(1, 101):
    picked = rng.choice(len(cars), 40, replace=False)
    for name in ["displacement", "year"]:
        table = np.c_[np.ones(40), scaled[["weight", name]].to_numpy()[picked]]
        _, first, second = np.linalg.lstsq(table, mpg[picked])[0]
        rows.append({"number": number, "name": name, "first": first, "second": second})

handful = slider("handful", 1, 100, start=100)
partner = choice("partner", ["displacement", "year"], start="displacement", label="Weight with")

x = axis_x("first", "Weight's dial, per spread", -13, 2)
y = axis_y("second", "Its partner's dial, per spread", -8, 7)

fits = alt.Chart(pd.DataFrame(rows)).transform_filter("datum.name == partner")
earlier = fits.transform_filter("datum.number < handful")
latest = fits.transform_filter("datum.number == handful")
zero = alt.Chart(pd.DataFrame({"second": [0]})).mark_rule(color=GREY, strokeDash=[4, 3]).encode(y)

chart = alt.layer(
    zero,
    earlier.mark_circle(color=BLUE, size=30, opacity=0.6, clip=True).encode(x, y),
    latest.mark_point(color=ORANGE, shape="diamond", filled=True, size=170, opacity=1).encode(x, y),
    readout(
        "weight {datum.first:.1f}, {partner} {datum.second:.1f}\n"
        "sum {datum.first + datum.second:.1f}",
        latest,
    ),
)
chart = chart.add_params(handful, partner).properties(height=330)
