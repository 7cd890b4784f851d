"""A line of stumps on sixty cars, above the misses that its next fixer is fitted to."""

import altair as alt
import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.model_selection import train_test_split

from course.figures.kit import BLUE, GREY, ORANGE, axis_x, axis_y, choice, readout

cars = pd.read_csv("data/cars.csv")[["weight", "mpg"]]
work, rest = train_test_split(cars, train_size=60, random_state=0)
counts = [0, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100, 300]
steps = [0.1, 0.3, 1]


def stages(line, pile):
    start = np.full(len(pile), work["mpg"].mean())
    return [start, *line.staged_predict(pile[["weight"]])]


rows, scores = [], []
for size in steps:
    line = GradientBoostingRegressor(max_depth=1, n_estimators=301, learning_rate=size)
    line.fit(work[["weight"]], work["mpg"])
    own, other = stages(line, work), stages(line, rest)
    for n in counts:
        fix = (own[n + 1] - own[n]) / size
        rows.append(work.assign(n=n, s=size, guess=own[n], fix=fix).round(1))
        own_miss = np.sqrt(((work["mpg"] - own[n]) ** 2).mean())
        other_miss = np.sqrt(((rest["mpg"] - other[n]) ** 2).mean())
        scores.append({"n": n, "s": size, "own": own_miss, "other": other_miss})

fixers = choice("fixers", counts, start=1, label="Fixers")
stride = choice("stride", steps, start=1, label="Step size")
now = "datum.n == fixers && datum.s == stride"
chosen = alt.Chart(pd.concat(rows)).transform_filter(now)
chosen = chosen.transform_calculate(miss="datum.mpg - datum.guess")
score = alt.Chart(pd.DataFrame(scores)).transform_filter(now)
ticks = [2000, 3000, 4000, 5000]
bare = axis_x("weight", None, 1500, 5200, values=ticks)
x = axis_x("weight", "Weight in pounds", 1500, 5200, values=ticks)
dots = chosen.mark_circle(color=GREY, size=22, opacity=0.7, clip=True)

top = alt.layer(
    dots.encode(bare, axis_y("mpg", "Miles per gallon", 5, 50)),
    chosen.mark_line(color=BLUE, interpolate="step").encode(
        bare, axis_y("guess", "Miles per gallon", 5, 50)
    ),
    readout("Miss: own cars {datum.own:.2f}, others {datum.other:.2f}", score),
)
bottom = alt.layer(
    dots.encode(x, axis_y("miss", "Miss", -16, 24)),
    chosen.mark_line(color=ORANGE, interpolate="step").encode(x, axis_y("fix", "Miss", -16, 24)),
    readout("What is left, and fixer {fixers + 1}"),
).properties(height=120)
chart = alt.vconcat(top, bottom).add_params(fixers, stride)
