"""The cars' six dials as a lasso or a ridge leash tightens."""

import altair as alt
import numpy as np
import pandas as pd
from sklearn.linear_model import lasso_path

from course.figures.kit import BLUE, GREY, ORANGE, axis_x, choice, readout

cars = pd.read_csv("data/cars.csv")
columns = ["cylinders", "displacement", "horsepower", "weight", "acceleration", "year"]
X, y = cars[columns].to_numpy(), cars["mpg"].to_numpy()
X, y = (X - X.mean(axis=0)) / X.std(axis=0), y - y.mean()
strengths = [0.001, 0.01, 0.03, 0.1, 0.2, 0.5, 1, 2, 2.5, 3, 4, 5, 6, 7]

snapped = lasso_path(X, y, alphas=strengths[::-1], tol=1e-8, max_iter=10000)[1].T[::-1]
rows = []
for value, by_lasso in zip(strengths, snapped, strict=True):
    by_ridge = np.linalg.solve(X.T @ X + len(y) * value * np.eye(6), X.T @ y)
    for leash, fitted in [("lasso", by_lasso), ("ridge", by_ridge)]:
        score = 1 - ((y - X @ fitted) ** 2).mean() / y.var()
        for name, dial in zip(columns, fitted, strict=True):
            rows.append((leash, value, name, dial, int((fitted != 0).sum()), max(score, 0)))
table = pd.DataFrame(rows, columns=["leash", "at", "name", "dial", "kept", "score"])

strength = choice("strength", strengths, start=0.5, label="Leash strength")
x = axis_x("dial", "Per-spread dial (mpg)", -8, 5, values=[-6, -3, 0, 3])
names = alt.Y("name:N", scale=alt.Scale(domain=columns), title=None)


def panel(leash, colour):
    now = alt.Chart(table[table["leash"] == leash]).transform_filter("datum.at == strength")
    labels = now.mark_text(
        align=alt.expr("datum.dial < 0 ? 'right' : 'left'"),
        dx=alt.expr("datum.dial < 0 ? -4 : 4"),
        text=alt.expr("datum.dial == 0 ? 'zero' : format(datum.dial, '.2r')"),
        color=alt.expr(f"datum.dial == 0 ? '{GREY}' : '{colour}'"),
    )
    words = readout(leash + ": {datum.kept} kept, R² {datum.score:.2f}", now)
    bars = now.mark_bar(size=14, color=colour)
    return alt.layer(bars.encode(x, names), labels.encode(x, names), words).properties(
        width=250, height=125
    )


chart = alt.vconcat(panel("lasso", ORANGE), panel("ridge", BLUE)).add_params(strength)
