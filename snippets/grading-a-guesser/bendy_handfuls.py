"""Bendy sticks fitted on eight random handfuls of cars, as the degree and the handful grow."""

import altair as alt
import numpy as np
import pandas as pd
from numpy.polynomial import Polynomial

from course.figures.kit import BLUE, GREY, axis_x, axis_y, choice, readout, slider

cars = pd.read_csv("data/cars.csv")[["horsepower", "mpg"]]
power, mpg = cars["horsepower"].to_numpy(), cars["mpg"].to_numpy()
grid = np.arange(46, 231, 4)
sizes = [30, 100, 300]

rng = np.random.default_rng(0)
orders = [rng.permutation(len(cars)) for _ in range(8)]
rows = []
for size in sizes:
    for top in range(1, 9):
        curves, own, fresh = [], [], []
        for order in orders:
            curve = Polynomial.fit(power[order[:size]], mpg[order[:size]], top)
            squares = (mpg - curve(power))[order] ** 2
            curves.append(curve(grid).round(1).tolist())
            own.append(squares[:size].mean() ** 0.5)
            fresh.append(squares[size:].mean() ** 0.5)
        scores = {"size": size, "top": top, "own": np.median(own), "fresh": np.median(fresh)}
        rows += [scores | {"fit": fit, "mpg": curve} for fit, curve in enumerate(curves)]

degree = slider("degree", 1, 8, start=5)
handful = choice("handful", sizes, start=30, label="Cars in a handful")

x = axis_x("horsepower", "Horsepower", 40, 235)
y = axis_y("mpg", "Miles per gallon", 0, 50)

chosen = alt.Chart(pd.DataFrame(rows)).transform_filter(
    "datum.top == degree && datum.size == handful"
)
lines = (
    chosen.transform_calculate(horsepower="sequence(46, 231, 4)")
    .transform_flatten(["horsepower", "mpg"])
    .mark_line(color=BLUE, strokeWidth=1.5, opacity=0.8, clip=True)
    .encode(x, y, detail="fit:N")
)
dots = alt.Chart(cars).mark_circle(color=GREY, size=14, opacity=0.4).encode(x, y)
words = readout("miss on own cars: {datum.own:.1f}\nmiss on fresh cars: {datum.fresh:,.1f}", chosen)

chart = alt.layer(dots, lines, words).add_params(degree, handful).properties(height=320)
