"""The chance that a penguin is male, from tent columns on its body mass."""

import altair as alt
import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import SplineTransformer

from course.figures.kit import BLUE, GREY, ORANGE, axis_x, axis_y, choice, readout

birds = pd.read_csv("data/penguins.csv").dropna()
mass, male = birds[["body_mass_g"]].to_numpy(), (birds["sex"] == "male").to_numpy()
grid = np.linspace(mass.min(), mass.max(), 241)

counts = [2, 3, 4, 6, 9, 16, 31]
curves, marks = [], []
for count in counts:
    guesser = make_pipeline(
        SplineTransformer(n_knots=count, degree=1), LogisticRegression(C=1e9, max_iter=1000)
    ).fit(mass, male)
    chance = guesser.predict_proba(grid[:, None])[:, 1]
    walls = int(np.diff(chance > 0.5).sum())
    curves.append(pd.DataFrame({"mass": grid, "chance": chance, "k": count, "walls": walls}))
    marks.append(pd.DataFrame({"mass": np.linspace(grid[0], grid[-1], count), "k": count}))

knots = choice("knots", counts, start=6)
x = axis_x("mass", "Body mass in grams", 2600, 6400, tickCount=4)
y = axis_y("chance", "Chance of male", -0.08, 1.05, values=[0, 0.5, 1])

bands = pd.DataFrame({"mass": mass[:, 0], "chance": male}).groupby(mass[:, 0] // 300).mean()
dots = alt.Chart(bands).mark_circle(color=ORANGE, size=55, opacity=1).encode(x, y)
chosen = alt.Chart(pd.concat(curves)).transform_filter("datum.k == knots")
curve = chosen.mark_line(color=BLUE).encode(x, y)
pegs = alt.Chart(pd.concat(marks).assign(chance=-0.05)).transform_filter("datum.k == knots")
pegs = pegs.mark_point(shape="triangle-up", color=GREY, filled=True, size=45, opacity=1).encode(
    x, y
)

words = readout("places where the guess changes: {datum.walls}", chosen)
chart = alt.layer(curve, dots, pegs, words).add_params(knots)
