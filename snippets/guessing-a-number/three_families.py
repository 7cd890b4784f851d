"""Three kinds of guesser, each fitted to the same cars."""

import altair as alt
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KNeighborsRegressor
from sklearn.tree import DecisionTreeRegressor

from course.figures.kit import BLUE, GREY, ORANGE, PAPER, axis_x, axis_y, choice, readout, slider

cars = pd.read_csv("data/cars.csv")[["weight", "mpg"]]
grid = pd.DataFrame({"weight": np.arange(1500, 6001, 10)})
guessers = {
    "line": LinearRegression(),
    "question": DecisionTreeRegressor(max_depth=1),
    "copy": KNeighborsRegressor(n_neighbors=1),
}
curves = pd.concat(
    grid.assign(kind=kind, mpg=guesser.fit(cars[["weight"]], cars["mpg"]).predict(grid))
    for kind, guesser in guessers.items()
)

family = choice("family", list(guessers), start="copy", label="Guesser")
pounds = slider("pounds", 1500, 6000, step=10, start=2500, label="New car's weight")
x = axis_x("weight", "Weight in pounds", 1500, 6000, values=[2000, 3000, 4000, 5000])
y = axis_y("mpg", "Miles per gallon", 0, 50)

curve = alt.Chart(curves).transform_filter("datum.kind == family")
asked = curve.transform_filter("datum.weight == pounds")

chart = alt.layer(
    alt.Chart(cars).mark_circle(color=GREY, size=16, opacity=0.45).encode(x, y),
    curve.mark_line(color=BLUE, strokeWidth=1.25).encode(x, y),
    asked.mark_rule(color=ORANGE, strokeDash=[4, 3]).encode(x),
    asked.mark_point(
        shape="diamond", filled=True, color=ORANGE, stroke=PAPER, size=170, opacity=1
    ).encode(x, y),
    readout("{pounds:,d} pounds: guess {datum.mpg:.1f} mpg", asked),
).add_params(family, pounds)
