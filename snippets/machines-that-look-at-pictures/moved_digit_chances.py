"""Two stencil networks read a tryout digit while the reader moves it.

The training repeats digit_reader.py, since a figure cannot import a snippet.
"""

import altair as alt
import numpy as np
import pandas as pd
from numpy.lib.stride_tricks import sliding_window_view
from scipy.special import softmax
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split

from course.figures.kit import BLUE, GREY, INK, axis_y, choice, readout, slider


def moved(pictures, down, right):
    framed = np.pad(pictures, [(0, 0), (1, 1), (1, 1)])
    return framed[:, 1 - down : 9 - down, 1 - right : 9 - right]


def patches_of(pictures):
    stops = sliding_window_view(pictures, (3, 3), axis=(1, 2))
    return stops.reshape(-1, 2, 3, 2, 3, 9).swapaxes(2, 3).reshape(-1, 4, 9, 9)


def forward(net, patches):
    maps = np.maximum(patches @ net[0] + net[1], 0)
    flat = maps.max(axis=2).reshape(len(patches), -1)
    return maps, flat, softmax(flat @ net[2] + net[3], axis=1)


def train(pictures, y, epochs):
    rng, patches = np.random.default_rng(0), patches_of(pictures)
    net = [rng.normal(0, 0.5, (9, 16)), np.zeros(16), rng.normal(0, 0.1, (64, 10)), np.zeros(10)]
    for _ in range(epochs):
        for batch in np.array_split(rng.permutation(len(y)), len(y) // 32):
            maps, flat, chances = forward(net, patches[batch])
            blame = (chances - np.eye(10)[y[batch]]) / len(batch)
            won = (np.arange(9)[:, None] == maps.argmax(axis=2, keepdims=True)) & (maps > 0)
            stops = ((blame @ net[2].T).reshape(-1, 4, 1, 16) * won).reshape(-1, 16)
            first = patches[batch].reshape(-1, 9).T @ stops
            slopes = [first, stops.sum(axis=0), flat.T @ blame, blame.sum(axis=0)]
            net = [values - 0.2 * slope for values, slope in zip(net, slopes, strict=True)]
    return net


digits = load_digits()
X_train, X_test, y_train, y_test = train_test_split(
    digits.images / 16, digits.target, random_state=0, stratify=digits.target
)
copies = np.concatenate([moved(X_train, 0, right) for right in (0, 1, -1)])
nets = {
    "originals": train(X_train, y_train, 20),
    "moved copies too": train(copies, np.tile(y_train, 3), 10),
}
firsts = X_test[[list(y_test).index(digit) for digit in range(10)]]

inked, bars = [], []
for across in (-1, 0, 1):
    pictures = moved(firsts, 0, across)
    inked += [(across, *at, ink) for at, ink in np.ndenumerate(pictures) if ink]
    for name, net in nets.items():
        chances = forward(net, patches_of(pictures))[2]
        for (truth, digit), chance in np.ndenumerate(chances):
            bars.append((name, across, truth, digit, chance, chances[truth].argmax()))

shown = slider("shown", 0, 9, start=7, label="Digit")
move = slider("move", -1, 1, start=1, label="Move right by")
taught = choice("taught", nets, start="originals", label="Trained on")
this = "datum.truth == shown && datum.across == move"

x = alt.X("col:Q", scale=alt.Scale(domain=[-5, 13], nice=False), axis=None)
y = alt.Y("row:Q", scale=alt.Scale(domain=[8, 0], nice=False), axis=None)
pixels = (
    alt.Chart(pd.DataFrame(inked, columns=["across", "truth", "row", "col", "ink"]))
    .transform_filter(this)
    .transform_calculate(col2="datum.col + 1", row2="datum.row + 1")
    .mark_rect(color=INK, opacity=alt.expr("datum.ink"))
    .encode(x, y, x2="col2:Q", y2="row2:Q")
)
border = (
    alt.Chart(pd.DataFrame([{"col": 0, "row": 0, "col2": 8, "row2": 8}]))
    .mark_rect(filled=False, stroke=GREY)
    .encode(x, y, x2="col2:Q", y2="row2:Q")
)

columns = ["name", "across", "truth", "digit", "chance", "guess"]
chosen = alt.Chart(pd.DataFrame(bars, columns=columns))
chosen = chosen.transform_filter(f"{this} && datum.name == taught")
heights = chosen.mark_bar(color=BLUE).encode(
    alt.X("digit:O", title="Digit", axis=alt.Axis(labelAngle=0)),
    axis_y("chance", "Chance", 0, 1, tickCount=2),
)
words = readout("Read as {datum.guess}: {datum.guess == shown ? 'right' : 'wrong'}", chosen)

chart = alt.vconcat(
    alt.layer(pixels, border, words).properties(width=288, height=128),
    heights.properties(width=288, height=100),
).add_params(shown, move, taught)
