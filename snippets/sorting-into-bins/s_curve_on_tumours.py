"""An S-curve that the reader slides and steepens over the working pile of tumours."""

import altair as alt
import numpy as np
import pandas as pd
from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import train_test_split

from course.figures.kit import BLUE, GREY, INK, ORANGE, axis_x, axis_y, readout, slider

sheet = load_breast_cancer()
radius, _, malignant, _ = train_test_split(sheet.data[:, 0], 1 - sheet.target, random_state=0)
tumours = pd.DataFrame({"radius": radius, "chance": malignant})
bands = tumours.groupby(np.floor(radius)).mean()[tumours.groupby(np.floor(radius)).size() >= 5]

middle = slider("middle", 10, 20, step=0.1, start=15, label="Radius with a score of 0")
dial = slider("dial", -1, 4, step=0.1, start=0.4)

x = axis_x("radius", "Radius", 6, 29)
y = axis_y("chance", "Chance of malignant", -0.05, 1.05, values=[0, 0.5, 1])

rows = alt.Chart(tumours)
ticks = rows.mark_tick(orient="vertical", size=10, thickness=1, opacity=0.4, color=GREY)
shares = alt.Chart(bands).mark_circle(color=ORANGE, size=60, opacity=1)
curve = (
    alt.Chart(pd.DataFrame({"radius": np.linspace(6, 29, 185)}))
    .transform_calculate(chance="1 / (1 + exp(-dial * (datum.radius - middle)))")
    .mark_line(color=BLUE, strokeWidth=3)
)
cutoff = alt.Chart(pd.DataFrame({"chance": [0.5]})).mark_rule(color=INK, strokeDash=[4, 4])
right = rows.transform_calculate(
    right="(dial * (datum.radius - middle) > 0) == (datum.chance == 1) ? 1 : 0"
).transform_aggregate(share="mean(right)")

chart = alt.layer(
    ticks.encode(x, y),
    cutoff.encode(y),
    curve.encode(x, y),
    shares.encode(x, y),
    readout(
        "score = {-dial * middle:.1f} + {dial:.1f} × radius\nin the right bin: {datum.share:.1%}",
        right,
    ),
).add_params(middle, dial)
