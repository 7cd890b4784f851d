"""Forty surveys of the houses, each with its own band for the average price."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, INK, ORANGE, axis_x, axis_y, choice, readout

prices = pd.read_csv("data/houses.csv")["price"].to_numpy()
truth = prices.mean()
sizes = [5, 10, 40, 160]

rng = np.random.default_rng(0)
rows = []
for size in sizes:
    for survey in range(40):
        sales = rng.choice(prices, size)
        low, high = np.percentile(rng.choice(sales, (1000, size)).mean(axis=1), [2.5, 97.5])
        rows.append((size, survey + 1, low, high, sales.mean(), int(low <= truth <= high)))
table = pd.DataFrame(rows, columns=["at", "survey", "low", "high", "middle", "holds"])

sales = choice("sales", sizes, start=40, label="Sales in each survey")
now = alt.Chart(table).transform_filter("datum.at == sales")
y = axis_y("survey", "Survey", 0, 41, values=[1, 10, 20, 30, 40], grid=False)


def price(field):
    return axis_x(field, "Average price", 10, 70, tickCount=6)


colour = alt.condition("datum.holds", alt.value(BLUE), alt.value(ORANGE))
chart = (
    alt.layer(
        now.mark_rule(strokeWidth=2.5, clip=True).encode(price("low"), y, x2="high", color=colour),
        now.transform_filter("!datum.holds")
        .mark_point(shape="diamond", filled=True, color=ORANGE, size=90, opacity=1)
        .encode(price("middle"), y),
        alt.Chart(pd.DataFrame({"truth": [truth]})).mark_rule(color=INK).encode(price("truth")),
        readout("{datum.n} of 40 bands hold the truth", now.transform_aggregate(n="sum(holds)")),
    )
    .add_params(sales)
    .properties(height=320)
)
