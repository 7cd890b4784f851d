"""Resampled averages of the house prices, piling up into a band."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, INK, ORANGE, axis_x, axis_y, choice, readout

prices = pd.read_csv("data/houses.csv")["price"].to_numpy()
rng = np.random.default_rng(0)
averages = np.array([prices[rng.integers(414, size=414)].mean() for _ in range(10000)])
counts = [2, 5, 10, 20, 50, 100, 300, 1000, 2000, 10000]
edges = np.linspace(35, 41, 31)

bars, ends = [], []
for count in counts:
    heights = np.histogram(averages[:count], edges)[0]
    tallest = max(heights.max(), 8)
    bars += [(count, edges[i], edges[i + 1], h / tallest) for i, h in enumerate(heights) if h]
    ends.append((count, *np.percentile(averages[:count], [2.5, 97.5])))

resamples = choice("resamples", counts, start=100)
x = axis_x("low", "Average price of a resample", 35, 41, tickCount=6)
pile = alt.Chart(pd.DataFrame(bars, columns=["at", "low", "high", "share"]))
band = alt.Chart(pd.DataFrame(ends, columns=["at", "low", "high"]))
pile, band = (part.transform_filter("datum.at == resamples") for part in (pile, band))
y = axis_y("share", "How often", 0, 1.15, labels=False, ticks=False, grid=False)

chart = (
    alt.layer(
        band.mark_rect(color=ORANGE, opacity=0.18).encode(x, x2="high"),
        pile.mark_rect(color=BLUE, x2Offset=-1).encode(x, y, x2="high", y2=alt.datum(0)),
        band.transform_fold(["low", "high"])
        .transform_calculate(low="datum.value")
        .mark_rule(color=INK, strokeDash=[5, 3])
        .encode(x),
        readout("band: {datum.low:.2f} to {datum.high:.2f}", band),
    )
    .add_params(resamples)
    .properties(height=240)
)
