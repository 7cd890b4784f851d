"""Which cars are held out in each round, with and without shuffling."""

import altair as alt
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold

from course.figures.kit import GREY, ORANGE, axis_x, axis_y, readout, slider, switch

cars = pd.read_csv("data/cars.csv")
X = cars[["displacement", "horsepower", "weight", "acceleration"]].to_numpy()
mpg = cars["mpg"].to_numpy()

tables = []
for mixed, folds in [(0, KFold(5)), (1, KFold(5, shuffle=True, random_state=0))]:
    for number, (others, held) in enumerate(folds.split(X), start=1):
        guesser = LinearRegression().fit(X[others], mpg[others])
        misses = mpg[held] - guesser.predict(X[held])
        table = pd.DataFrame({"row": held, "miss": misses.round(1), "fold": number, "mixed": mixed})
        tables.append(table.assign(score=np.mean(misses**2) ** 0.5))

turn = slider("turn", 1, 5, start=5, label="Fold held out")
shuffle = switch("shuffle")

x = axis_x("row", "Row of the sheet, from 1970 to 1982", 0, 392)
y = axis_y("miss", "Miss, in miles per gallon", -15, 20)

dots = alt.Chart(pd.concat(tables)).transform_filter("datum.mixed == (shuffle ? 1 : 0)")
held_out = dots.transform_filter("datum.fold == turn")

chart = alt.layer(
    alt.Chart(pd.DataFrame({"miss": [0]})).mark_rule(color=GREY).encode(y),
    dots.mark_circle(color=GREY, size=12, opacity=0.4).encode(x, y),
    held_out.mark_circle(color=ORANGE, size=40, opacity=0.9).encode(x, y),
    readout("fold {turn}: root-squared miss {datum.score:.1f}", held_out),
).add_params(turn, shuffle)
