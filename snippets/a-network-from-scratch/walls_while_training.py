"""A network's walls among the penguins as it trains, from three kinds of starting dials."""

from itertools import groupby

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, GREEN, ORANGE, axis_x, axis_y, choice, readout

columns = ["bill_length_mm", "bill_depth_mm"]
birds = pd.read_csv("data/penguins.csv").dropna(subset=columns)
bins, names = pd.factorize(birds["species"], sort=True)
raw = birds[columns].to_numpy()
X = (raw - raw.mean(axis=0)) / raw.std(axis=0)

lengths, depths = np.arange(30, 62, 0.1), np.arange(12.5, 22.5, 0.125)
grid = np.stack(np.meshgrid(lengths + 0.05, depths + 0.0625), axis=-1)
grid = (grid - raw.mean(axis=0)) / raw.std(axis=0)
stops = [0, 1, 3, 10, 30, 100, 300]

strips, costs = [], []
for kind in ["random", "all 0", "all 0.1"]:
    rng = np.random.default_rng(0)
    W1, W2 = rng.normal(0, 2**-0.5, (2, 8)), rng.normal(0, 8**-0.5, (8, 3))
    b1, b2 = np.zeros(8), np.zeros(3)
    if kind != "random":
        for values in (W1, b1, W2, b2):
            values[:] = float(kind.split()[1])
    for done in range(301):
        hidden = np.maximum(X @ W1 + b1, 0)
        powers = np.exp(hidden @ W2 + b2)
        chances = powers / powers.sum(axis=1, keepdims=True)
        if done in stops:
            cost = -np.log(chances[np.arange(len(X)), bins]).mean()
            costs.append((kind, done, cost, (chances.argmax(axis=1) == bins).mean()))
            winners = (np.maximum(grid @ W1 + b1, 0) @ W2 + b2).argmax(axis=2)
            for depth, row in zip(depths, winners, strict=True):
                left = 30
                for winner, run in groupby(row.tolist()):
                    right = round(left + len(list(run)) / 10, 1)
                    strips.append((kind, done, left, right, depth, names[winner]))
                    left = right
        blame = (chances - np.eye(3)[bins]) / len(X)
        hidden_blame = (blame @ W2.T) * (hidden > 0)
        W1 -= 0.5 * X.T @ hidden_blame
        b1 -= 0.5 * hidden_blame.sum(axis=0)
        W2 -= 0.5 * hidden.T @ blame
        b2 -= 0.5 * blame.sum(axis=0)

epoch = choice("epoch", stops, start=300, label="Epoch")
begin = choice("begin", ["random", "all 0", "all 0.1"], start="random", label="Starting dials")
chosen = "datum.k == begin && datum.e == epoch"

x = axis_x("x", "Bill length in mm", 30, 62, grid=False)
y = axis_y("y", "Bill depth in mm", 12.5, 22.5, grid=False)
palette = alt.Scale(domain=list(names), range=[BLUE, ORANGE, GREEN])

ground = (
    alt.Chart(pd.DataFrame(strips, columns=["k", "e", "x", "r", "y", "s"]))
    .transform_filter(chosen)
    .transform_calculate(top="datum.y + 0.125")
    .mark_rect(opacity=0.2)
    .encode(x, y, x2="r", y2="top:Q", fill=alt.Fill("s:N", scale=palette, legend=None))
)
dots = (
    alt.Chart(pd.DataFrame({"x": raw[:, 0], "y": raw[:, 1], "s": names[bins]}))
    .mark_point(size=18, strokeWidth=1.2, filled=False)
    .encode(
        x,
        y,
        stroke=alt.Stroke("s:N", scale=palette, title=None),
        shape=alt.Shape("s:N", title=None),
    )
)
score = alt.Chart(pd.DataFrame(costs, columns=["k", "e", "cost", "right"])).transform_filter(chosen)
words = readout("cost {datum.cost:.2f}, birds right {datum.right:.0%}", score)

chart = alt.layer(ground, dots, words).add_params(epoch, begin).properties(height=320)
