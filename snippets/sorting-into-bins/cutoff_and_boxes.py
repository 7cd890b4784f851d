"""A cutoff that slides through the working tumours and cuts them into the four boxes."""

import altair as alt
import numpy as np
import pandas as pd
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from course.figures.kit import BLUE, GREY, INK, ORANGE, axis_x, readout, slider

tumours = load_breast_cancer()
X, _, truths, _ = train_test_split(
    tumours.data[:, :2], 1 - tumours.target, test_size=0.3, random_state=0
)
guesser = make_pipeline(StandardScaler(), LogisticRegression(C=1e9))
chances = cross_val_predict(guesser, X, truths, cv=5, method="predict_proba")[:, 1]

cutoff = slider("cutoff", 0, 1, step=0.01, start=0.5)
price = slider("price", 1, 20, start=9, label="Price of a missed case")

scatter = np.random.default_rng(0).uniform(0.08, 0.75, len(truths))
frame = pd.DataFrame({"chance": chances, "truth": truths, "up": 1 - truths + scatter})
rows = alt.Chart(frame).transform_calculate(flag="datum.chance >= cutoff ? 1 : 0")

x = axis_x("chance", "Chance of malignant", 0, 1, grid=False)
bins = alt.Axis(
    title=None,
    values=[0.5, 1.5],
    labelExpr="datum.value < 1 ? 'malignant' : 'benign'",
    labelAngle=-90,
    labelAlign="center",
    labelBaseline="bottom",
    grid=False,
    ticks=False,
)
y = alt.Y("up:Q", scale=alt.Scale(domain=[0, 2]), axis=bins)

right = rows.transform_filter("datum.flag == datum.truth").mark_circle(color=BLUE, size=16)
wrong = rows.transform_filter("datum.flag != datum.truth")
wrong = wrong.mark_point(color=ORANGE, size=26, filled=False, strokeWidth=1.5, opacity=1)

one = alt.Chart(pd.DataFrame({"up": [1]}))
divide = one.mark_rule(color=GREY).encode(y)
line = one.transform_calculate(chance="cutoff").mark_rule(color=INK, strokeWidth=2).encode(x)

counts = rows.transform_calculate(
    clear="(1 - datum.truth) * (1 - datum.flag)",
    alarm="(1 - datum.truth) * datum.flag",
    lost="datum.truth * (1 - datum.flag)",
    found="datum.truth * datum.flag",
).transform_aggregate(clear="sum(clear)", alarm="sum(alarm)", lost="sum(lost)", found="sum(found)")


def corner(field, name, align, up):
    placed = counts.transform_calculate(up=str(up), chance="0.01" if align == "left" else "0.99")
    words = alt.expr(f"'{name}: ' + datum.{field}")
    return placed.mark_text(text=words, align=align, fontWeight=600).encode(x, y)


chart = alt.layer(
    divide,
    right.encode(x, y),
    wrong.encode(x, y),
    line,
    corner("clear", "all-clears", "left", 1.88),
    corner("alarm", "false alarms", "right", 1.88),
    corner("lost", "missed cases", "left", 0.88),
    corner("found", "catches", "right", 0.88),
    readout(
        "bill = {datum.alarm} + {price} × {datum.lost} = {datum.alarm + price * datum.lost}", counts
    ),
).add_params(cutoff, price)
