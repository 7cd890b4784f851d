"""Bagged charts on weight alone, averaged as more of them join."""

import altair as alt
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

from course.figures.kit import BLUE, GREY, ORANGE, axis_x, axis_y, choice, readout

cars = pd.read_csv("data/cars.csv")[["weight", "mpg"]]
work, seal = train_test_split(cars, train_size=80, random_state=0)
grid = np.arange(1600, 5101, 20)
draws = np.random.default_rng(0).integers(len(work), size=(100, len(work)))
sizes = [1, 2, 3, 5, 10, 30, 100]
weights, mileages = work[["weight"]].to_numpy(), work["mpg"].to_numpy()

charts = [DecisionTreeRegressor().fit(weights[d], mileages[d]) for d in draws]
drawn = np.array([c.predict(grid[:, None]) for c in charts])
misses = seal["mpg"].to_numpy() - [c.predict(seal[["weight"]].to_numpy()) for c in charts]

curves = []
for size in sizes:
    curve = {
        "weight": grid,
        "mpg": drawn[:size].mean(axis=0),
        "last": drawn[size - 1],
        "n": size,
        "alone": np.sqrt((misses[:size] ** 2).mean()),
        "miss": np.sqrt((misses[:size].mean(axis=0) ** 2).mean()),
    }
    curves.append(pd.DataFrame(curve).round(2))

members = choice("members", sizes, start=10, label="Members")
x = axis_x("weight", "Weight in pounds", 1500, 5200, values=[2000, 3000, 4000, 5000])
y = axis_y("mpg", "Miles per gallon", 5, 50)
chosen = alt.Chart(pd.concat(curves)).transform_filter("datum.n == members")

chart = alt.layer(
    alt.Chart(work).mark_circle(color=GREY, size=20, opacity=0.6).encode(x, y),
    chosen.mark_line(color=ORANGE, strokeWidth=1).encode(
        x, axis_y("last", "Miles per gallon", 5, 50)
    ),
    chosen.mark_line(color=BLUE, strokeWidth=2.5).encode(x, y),
    readout(
        "Members alone miss by {datum.alone:.1f}\nTogether they miss by {datum.miss:.1f}", chosen
    ),
).add_params(members)
