"""Three centres finding their places among the penguins, one step at a time."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PAPER,
    axis_x,
    axis_y,
    readout,
    slider,
)

birds = pd.read_csv("data/penguins.csv")[["bill_length_mm", "flipper_length_mm"]].dropna()
rows = ((birds - birds.mean()) / birds.std(ddof=0)).to_numpy()
centres = np.random.default_rng(7).choice(rows, 3, replace=False)

# Each bird carries its history as text, with one character for each step.
history = ["-"] * len(rows)
places = [(0, group, *centre) for group, centre in enumerate(centres)]
notes = [(0, "Three birds are picked as centres\nNo bird has a group yet")]
for now in range(1, 13):
    if now % 2:
        groups = ((rows[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)
        changed = sum(past[-1] != str(group) for past, group in zip(history, groups))
        action = f"Join: {changed} of the birds get a new group"
    else:
        centres = np.array([rows[groups == group].mean(axis=0) for group in range(3)])
        action = "Move: each centre goes to its average"
    history = [past + str(group) for past, group in zip(history, groups)]
    places += [(now, group, *centre) for group, centre in enumerate(centres)]
    scatter = ((rows - centres[groups]) ** 2).sum()
    notes.append((now, f"{action}\nScatter within groups: {scatter:.1f}"))

step = slider("step", 0, 12, step=1, start=4, label="Step")
x = axis_x("bill", "Bill length in spreads", -3, 3)
y = axis_y("flipper", "Flipper length in spreads", -2.5, 2.5)
kinds = ["-", "0", "1", "2"]
colours = alt.Scale(domain=kinds, range=[GREY, BLUE, ORANGE, GREEN])
shapes = alt.Scale(domain=kinds, range=["circle", "circle", "square", "triangle-up"])
shape = alt.Shape("group:N", scale=shapes, legend=None)

dots = (
    alt.Chart(pd.DataFrame(rows, columns=["bill", "flipper"]).assign(history=history))
    .transform_calculate(group="substring(datum.history, step, step + 1)")
    .mark_point(filled=True, size=24, opacity=0.7)
    .encode(x, y, shape, alt.Color("group:N", scale=colours, legend=None))
)
places = pd.DataFrame(places, columns=["at", "group", "bill", "flipper"]).astype({"group": str})
path = alt.Chart(places).encode(x, y)
trails = path.transform_filter("datum.at <= step").mark_line(color=INK, strokeWidth=1.5)
marks = path.transform_filter("datum.at == step").mark_point(
    filled=True, size=190, color=INK, stroke=PAPER, strokeWidth=1.5, opacity=1
)
notes = pd.DataFrame([(at, *note.split("\n")) for at, note in notes], columns=["at", "did", "got"])
words = readout("{datum.did}\n{datum.got}", alt.Chart(notes).transform_filter("datum.at == step"))

chart = alt.layer(dots, trails.encode(detail="group:N", order="at:Q"), marks.encode(shape), words)
chart = chart.add_params(step).properties(height=335)
