"""Gradient steps over a contour map of the log loss, for the tumours' mean radius."""

import altair as alt
import numpy as np
import pandas as pd
from sklearn.datasets import load_breast_cancer

from course.figures.kit import GREY, INK, ORANGE, axis_x, axis_y, choice, readout, slider

tumours = load_breast_cancer()
radius, truth = tumours.data[:, 0], 1 - tumours.target
rows = np.stack([(radius - radius.mean()) / radius.std(), np.ones(len(radius))])


def cost(places):
    raw = places @ rows
    return (np.logaddexp(0, raw) - truth * raw).mean(axis=-1)


def walk(size, steps):
    places = [np.zeros(2)]
    for _ in range(steps):
        errors = 1 / (1 + np.exp(-places[-1] @ rows)) - truth
        places.append(places[-1] - size * (rows * errors).mean(axis=1))
    return np.array(places)


# The cost only rises on the way out from the bottom, so halving finds each ring.
bottom = walk(10, 100)[-1]
angles = np.linspace(0, 2 * np.pi, 91)
rays = np.column_stack([2 * np.cos(angles), np.sin(angles)])
rings = []
for level in [0.3, 0.33, 0.4, 0.5, 0.69]:
    near, far = np.zeros(len(rays)), np.full(len(rays), 16.0)
    for _ in range(13):
        middle = (near + far) / 2
        inside = cost(bottom + middle[:, None] * rays) < level
        near, far = np.where(inside, middle, near), np.where(inside, far, middle)
    ring = pd.DataFrame(bottom + near[:, None] * rays, columns=["dial", "nudge"])
    rings.append(ring.assign(level=level, turn=range(len(rays))))

sizes = [0.1, 1, 3, 10, 30]
walks = []
for each in sizes:
    places = walk(each, 40)
    frame = pd.DataFrame(places, columns=["dial", "nudge"])
    walks.append(frame.assign(stride=each, turn=range(41), cost=cost(places)))

stride = choice("stride", sizes, start=3, label="Step size")
taken = slider("taken", 0, 40, start=10, label="Steps taken")
x, y = axis_x("dial", "Dial on radius", -1, 12), axis_y("nudge", "Nudge", -5, 4)

contours = alt.Chart(pd.concat(rings)).mark_line(color=GREY, strokeWidth=1, clip=True)
contours = contours.encode(x, y, detail="level:N", order="turn:Q")
goal = alt.Chart(pd.DataFrame([bottom], columns=["dial", "nudge"]))
cross = goal.mark_point(shape="cross", color=INK, filled=True, size=90, opacity=1).encode(x, y)

so_far = alt.Chart(pd.concat(walks)).transform_filter(
    "datum.stride == stride && datum.turn <= taken"
)
path = so_far.mark_line(color=ORANGE, strokeWidth=1.5, clip=True).encode(x, y, order="turn:Q")
dots = so_far.mark_circle(color=ORANGE, size=30, opacity=1, clip=True).encode(x, y)
now = so_far.transform_filter("datum.turn == taken")
here = now.mark_point(color=ORANGE, size=150, filled=False, clip=True).encode(x, y)

words = readout(f"log loss {{datum.cost:.3f}}; at the cross, {cost(bottom):.3f}", now)
chart = alt.layer(contours, path, dots, here, cross, words).add_params(stride, taken)
