"""The ROC curve of the working tumours, with the point that one cutoff gives."""

import altair as alt
import numpy as np
import pandas as pd
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from course.figures.kit import BLUE, GREY, ORANGE, axis_x, axis_y, readout, slider

tumours = load_breast_cancer()
X, _, truths, _ = train_test_split(
    tumours.data[:, :2], 1 - tumours.target, test_size=0.3, random_state=0
)
guesser = make_pipeline(StandardScaler(), LogisticRegression(C=1e9))
chances = cross_val_predict(guesser, X, truths, cv=5, method="predict_proba")[:, 1]


def points(cutoffs):
    flagged = chances >= cutoffs[:, None]
    rates = {"alarms": flagged[:, truths == 0].mean(1), "recall": flagged[:, truths == 1].mean(1)}
    return pd.DataFrame(rates).assign(turn=range(len(cutoffs)))


cutoff = slider("cutoff", 0, 1, step=0.01, start=0.5)
x = axis_x("alarms", "False-alarm rate", 0, 1, format="%")
y = axis_y("recall", "Recall", 0, 1, format="%")

every = alt.Chart(points(np.append(np.sort(chances), 2)))
curve = every.mark_line(color=BLUE).encode(x, y, order="turn:Q")
blind = alt.Chart(pd.DataFrame({"alarms": [0, 1], "recall": [0, 1]}))
diagonal = blind.mark_line(color=GREY, strokeDash=[4, 4], strokeWidth=1.5).encode(x, y)
label = alt.Chart(pd.DataFrame({"alarms": [0.5], "recall": [0.42]}))
label = label.mark_text(text="flagging at random", align="left").encode(x, y)

here = alt.Chart(points(np.arange(101) / 100)).transform_filter("datum.turn == round(100 * cutoff)")
dot = here.mark_circle(color=ORANGE, size=140, opacity=1).encode(x, y)
words = readout("flags {datum.recall:.0%} of malignant, {datum.alarms:.0%} of benign", here)
chart = alt.layer(diagonal, label, curve, dot, words).add_params(cutoff)
