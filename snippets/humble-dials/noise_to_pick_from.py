"""Fold scores on random columns, picked before the folds or inside them."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, INK, ORANGE, axis_x, choice, readout

y = pd.read_csv("data/houses.csv")["price"].to_numpy()[:50]
counts = [20, 50, 100, 200, 500, 1000, 2000, 5000]
everyone = np.arange(50)
folds = [(np.delete(everyone, held), held) for held in np.split(everyone, 5)]


def likeness(X, rows):
    centred = X[rows] - X[rows].mean(axis=0)
    return abs(y[rows] @ centred) / centred.std(axis=0)


def score(X, rest, held):
    Z = X - X[rest].mean(axis=0)
    dials = np.linalg.solve(Z[rest].T @ Z[rest] + 10 * np.eye(20), Z[rest].T @ y[rest])
    return 1 - ((y[held] - y[rest].mean() - Z[held] @ dials) ** 2).mean() / y[held].var()


ways = ["picked first", "picked inside"]
rows = []
for seed in range(12):
    noise = np.random.default_rng(seed).normal(size=(50, counts[-1]))
    judged = {
        ways[0]: [likeness(noise, everyone)] * 5,
        ways[1]: [likeness(noise, rest) for rest, _ in folds],
    }
    for count in counts:
        for way, marks in judged.items():
            scores = [
                score(noise[:, np.argsort(mark[:count])[-20:]], *fold)
                for mark, fold in zip(marks, folds, strict=True)
            ]
            rows.append((count, way, seed, np.mean(scores)))
table = pd.DataFrame(rows, columns=["at", "way", "seed", "score"])

offered = choice("offered", counts, start=2000, label="Random columns to pick from")
now = alt.Chart(table).transform_filter("datum.at == offered")
x = axis_x("score", "R² over the folds", np.floor(table["score"].min() * 2) / 2, 1, tickCount=5)
dots = now.mark_circle(size=60, opacity=0.75, yOffset=alt.expr("(datum.seed - 5.5) * 3")).encode(
    x,
    alt.Y("way:N", scale=alt.Scale(domain=ways), title=None),
    color=alt.condition(f"datum.way == '{ways[0]}'", alt.value(ORANGE), alt.value(BLUE)),
)
zero = alt.Chart(pd.DataFrame({"score": [0]})).mark_rule(color=INK).encode(x)
means = now.transform_calculate(
    first=f"datum.way == '{ways[0]}' ? datum.score : null",
    inside=f"datum.way == '{ways[1]}' ? datum.score : null",
).transform_aggregate(a="mean(first)", b="mean(inside)")
words = readout("first {datum.a:.2f}, inside {datum.b:.2f}", means)

chart = alt.layer(zero, dots, words).add_params(offered).properties(height=220)
