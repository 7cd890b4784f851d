"""The closest-rows rule on weight alone, with the neighbours of one new car picked out."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import (
    BLUE,
    GREY,
    INK,
    ORANGE,
    PAPER,
    axis_x,
    axis_y,
    choice,
    readout,
    slider,
)

cars = pd.read_csv("data/cars.csv")[["weight", "mpg"]]
counts = [1, 2, 3, 5, 10, 20, 50, 100, 200, 392]
grid = np.arange(1500, 5501, 20)
order = np.argsort(abs(grid[:, None] - cars["weight"].to_numpy()), axis=1, kind="stable")
answers = cars["mpg"].to_numpy()[order]
curves = pd.concat(
    pd.DataFrame({"weight": grid, "mpg": answers[:, :count].mean(axis=1), "k": count})
    for count in counts
)

k = choice("k", counts, start=20, label="Neighbours, k")
pounds = slider("pounds", 1500, 5500, step=20, start=2500, label="New car's weight")
x = axis_x("weight", "Weight in pounds", 1500, 5500, values=[2000, 3000, 4000, 5000])
y = axis_y("mpg", "Miles per gallon", 0, 50)

dots = alt.Chart(cars.assign(place=range(len(cars))))
neighbours = (
    dots.transform_calculate(away="abs(datum.weight - pounds)")
    .transform_window(rank="row_number()", sort=[alt.SortField("away"), alt.SortField("place")])
    .transform_filter("datum.rank <= k")
)
curve = alt.Chart(curves).transform_filter("datum.k == k")
asked = curve.transform_filter("datum.weight == pounds")

chart = alt.layer(
    dots.mark_circle(color=GREY, size=14, opacity=0.4).encode(x, y),
    neighbours.mark_circle(color=ORANGE, size=36, opacity=0.9).encode(x, y),
    curve.mark_line(color=BLUE, strokeWidth=2).encode(x, y),
    asked.mark_point(
        shape="diamond", filled=True, color=INK, stroke=PAPER, size=130, opacity=1
    ).encode(x, y),
    readout("Asking {k}: guess {datum.mpg:.1f} mpg", asked),
).add_params(k, pounds)
