"""Ridge on handfuls of 15 cars: the dials of twelve, and the average miss of 200."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, GREY, ORANGE, axis_x, axis_y, choice, readout

cars = pd.read_csv("data/cars.csv")
columns = ["cylinders", "displacement", "horsepower", "weight", "acceleration", "year"]
X, y = cars[columns].to_numpy(), cars["mpg"].to_numpy()
strengths = [0, 0.1, 0.3, 1, 3, 10, 30, 100, 1000]

rng = np.random.default_rng(0)
dials, scores = [], []
for handful in range(200):
    seen, unseen = np.split(rng.permutation(len(y)), [15])
    Z = (X - X[seen].mean(axis=0)) / X[seen].std(axis=0)
    for place, value in enumerate(strengths):
        fitted = np.linalg.solve(Z[seen].T @ Z[seen] + value * np.eye(6), Z[seen].T @ y[seen])
        squares = (y - y[seen].mean() - Z @ fitted) ** 2
        scores.append((place, value, squares[seen].mean() ** 0.5, squares[unseen].mean() ** 0.5))
        if handful < 12:
            dials += [(value, name, dial) for name, dial in zip(columns, fitted, strict=True)]

strength = choice("strength", strengths, start=0, label="Leash strength")

dots = (
    alt.Chart(pd.DataFrame(dials, columns=["at", "name", "dial"]))
    .transform_filter("datum.at == strength")
    .mark_circle(color=BLUE, size=55, opacity=0.7, clip=True)
    .encode(
        axis_x("dial", "Per-spread dial (mpg)", -15, 15, values=[-10, 0, 10]),
        alt.Y("name:N", scale=alt.Scale(domain=columns), title=None),
    )
)

table = pd.DataFrame(scores, columns=["place", "at", "seen", "unseen"])
curves = alt.Chart(table.groupby(["place", "at"], as_index=False).mean())
now = curves.transform_filter("datum.at == strength")
x = axis_x(
    "place", "Leash strength", 0, 8, values=[0, 3, 5, 7], labelExpr=f"{strengths}[datum.value]"
)
layers = [now.mark_rule(color=GREY).encode(x)]
for field, colour, dash, words, lift in [
    ("unseen", ORANGE, [1, 0], "other cars", -14),
    ("seen", BLUE, [5, 3], "its own 15", 14),
]:
    height = axis_y(field, "RMSE (mpg)", 0, 8, tickCount=4)
    layers += [
        curves.mark_line(color=colour, strokeDash=dash).encode(x, height),
        now.mark_circle(color=colour, size=70, opacity=1).encode(x, height),
        curves.transform_filter("datum.place == 3")
        .mark_text(text=words, color=colour, dy=lift)
        .encode(x, height),
    ]
layers.append(readout("own {datum.seen:.2f}, others {datum.unseen:.2f}", now))

chart = alt.vconcat(
    dots.properties(width=250, height=135), alt.layer(*layers).properties(width=250, height=130)
).add_params(strength)
