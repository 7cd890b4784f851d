"""What each tryout tumour costs the network, as training goes on."""

import altair as alt
import numpy as np
import pandas as pd
from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

from course.figures.kit import BLUE, ORANGE, axis_x, axis_y, choice, readout

X, target = load_breast_cancer(return_X_y=True)
X_train, X_rest, y_train, y_rest = train_test_split(
    X, 1 - target, train_size=200, stratify=1 - target, random_state=0
)
X_try, _, y_try, _ = train_test_split(
    X_rest, y_rest, train_size=200, stratify=y_rest, random_state=0
)
scaler = StandardScaler().fit(X_train)
X_train, X_try = scaler.transform(X_train), scaler.transform(X_try)


def chances(hidden, W2, b2):
    powers = np.exp(hidden @ W2 + b2)
    return powers / powers.sum(axis=1, keepdims=True)


def log_losses(X, y, W1, b1, W2, b2):
    return -np.log(chances(np.maximum(X @ W1 + b1, 0), W2, b2)[np.arange(len(y)), y])


def training(seed):
    """The lesson's network after each of 200 epochs."""
    rng = np.random.default_rng(seed)
    W1, W2 = rng.normal(0, 30**-0.5, (30, 32)), rng.normal(0, 32**-0.5, (32, 2))
    b1, b2 = np.zeros(32), np.zeros(2)
    rng = np.random.default_rng(seed)
    for _ in range(200):
        for batch in rng.permutation(200).reshape(10, 20):
            hidden = np.maximum(X_train[batch] @ W1 + b1, 0)
            blame = (chances(hidden, W2, b2) - np.eye(2)[y_train[batch]]) / 20
            hidden_blame = (blame @ W2.T) * (hidden > 0)
            W1 -= 0.2 * (X_train[batch].T @ hidden_blame)
            b1 -= 0.2 * hidden_blame.sum(axis=0)
            W2 -= 0.2 * (hidden.T @ blame)
            b2 -= 0.2 * blame.sum(axis=0)
        yield W1, b1, W2, b2


stops = [1, 3, 11, 25, 50, 100, 200]
frames = [
    pd.DataFrame(
        {"e": done, "row": np.arange(1, 201), "loss": log_losses(X_try, y_try, *net).round(3)}
    )
    for done, net in enumerate(training(0), start=1)
    if done in stops
]

epoch = choice("epoch", stops, start=200, label="Epoch")
rows = alt.Chart(pd.concat(frames)).transform_filter("datum.e == epoch")
rows = rows.transform_calculate(wrong="datum.loss > log(2) ? 1 : 0")
rows = rows.transform_calculate(guess="datum.wrong ? 'sorted wrongly' : 'sorted rightly'")

x = axis_x("row", "The 200 tryout tumours", 0, 201, grid=False)
y = axis_y("loss", "Log loss of each", 0, float(np.ceil(pd.concat(frames)["loss"].max())))
kinds = ["sorted rightly", "sorted wrongly"]
colour = alt.Color("guess:N", scale=alt.Scale(domain=kinds, range=[BLUE, ORANGE]), title=None)
shape = alt.Shape(
    "guess:N", scale=alt.Scale(domain=kinds, range=["circle", "triangle-up"]), title=None
)

stems = rows.mark_rule(opacity=0.5).encode(x, y, y2=alt.datum(0), color=colour)
heads = rows.mark_point(filled=True, opacity=1, size=alt.expr("datum.wrong ? 70 : 12"))
totals = rows.transform_aggregate(cost="mean(loss)", mistakes="sum(wrong)")
words = readout("{datum.mistakes} mistakes, average log loss {datum.cost:.2f}", totals)

chart = alt.layer(stems, heads.encode(x, y, color=colour, shape=shape), words).add_params(epoch)
