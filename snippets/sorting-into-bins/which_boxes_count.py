"""The sealed tumours in their four boxes, with the ones that each score counts."""

import altair as alt
import numpy as np
import pandas as pd
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from course.figures.kit import BLUE, GREY, ORANGE, choice, readout

tumours = load_breast_cancer()
X_train, X_test, y_train, y_test = train_test_split(
    tumours.data[:, [1]], 1 - tumours.target, test_size=0.3, random_state=0
)
guesser = make_pipeline(StandardScaler(), LogisticRegression(C=1e9)).fit(X_train, y_train)
guessers = {"texture": guesser.predict(X_test), "flag all": np.ones_like(y_test)}

NAMES = [["all-clears", "false alarms"], ["missed cases", "catches"]]
dots, labels = [], []
for name, guesses in guessers.items():
    for truth in (0, 1):
        for guess in (0, 1):
            count = int(((y_test == truth) & (guesses == guess)).sum())
            labels.append((name, guess + 0.5, truth + 0.12, f"{NAMES[truth][guess]}: {count}"))
            for i in range(count):
                across, down = guess + 0.08 + i % 14 * 0.065, truth + 0.28 + i // 14 * 0.09
                dots.append((name, across, down, truth, guess))

who = choice("who", list(guessers), start="texture", label="Guesser")
score = choice("score", ["accuracy", "recall", "precision"], start="recall", label="Score")


def side(title, words, **more):
    text = f"datum.value < 1 ? '{words[0]}' : '{words[1]}'"
    return alt.Axis(title=title, values=[0.5, 1.5], labelExpr=text, grid=False, ticks=False, **more)


bins = ["benign", "malignant"]
x = alt.X("across:Q", scale=alt.Scale(domain=[0, 2]), axis=side("Guess", bins))
y = alt.Y(
    "down:Q",
    scale=alt.Scale(domain=[2, 0]),
    axis=side("Truth", bins, labelAngle=-90, labelAlign="center", labelBaseline="bottom"),
)

rows = alt.Chart(pd.DataFrame(dots, columns=["who", "across", "down", "truth", "guess"]))
rows = rows.transform_filter("datum.who == who").transform_calculate(
    asked="score == 'recall' ? datum.truth : score == 'precision' ? datum.guess : 1"
)
rows = rows.transform_calculate(right="datum.asked && datum.truth == datum.guess ? 1 : 0")
ignored = rows.transform_filter("!datum.asked").mark_circle(color=GREY, size=10).encode(x, y)
good = rows.transform_filter("datum.right").mark_circle(color=BLUE, size=55, opacity=1).encode(x, y)
bad = rows.transform_filter("datum.asked && !datum.right")
bad = bad.mark_point(color=ORANGE, size=38, filled=False, strokeWidth=1.5, opacity=1).encode(x, y)

names = alt.Chart(pd.DataFrame(labels, columns=["who", "across", "down", "text"]))
names = names.transform_filter("datum.who == who").mark_text().encode(x, y, text="text:N")
middle = alt.Chart(pd.DataFrame({"across": [1], "down": [1]})).mark_rule(color=GREY)

total = rows.transform_aggregate(top="sum(right)", all="sum(asked)")
words = readout("{score} = {datum.top} ÷ {datum.all} = {datum.top / datum.all:.0%}", total)
chart = alt.layer(middle.encode(x), middle.encode(y), ignored, good, bad, names, words)
chart = chart.add_params(score, who).properties(height=320)
