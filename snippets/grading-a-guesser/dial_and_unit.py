"""The cars' four dials, raw and per spread, as the unit of weight changes."""

import altair as alt
import pandas as pd
from sklearn.linear_model import LinearRegression

from course.figures.kit import BLUE, ORANGE, axis_x, readout, slider

cars = pd.read_csv("data/cars.csv")
columns = ["displacement", "horsepower", "weight", "acceleration"]
guesser = LinearRegression().fit(cars[columns], cars["mpg"])
fitted = pd.DataFrame(
    {"name": columns, "fitted": guesser.coef_, "width": cars[columns].std(ddof=0).to_numpy()}
)

pounds = slider("pounds", 1, 20, step=0.1, start=1, label="Pounds in one unit")

# Least squares rescales a dial exactly, so no position of the slider needs a new fit.
dials = (
    alt.Chart(fitted)
    .transform_calculate(unit="datum.name == 'weight' ? pounds : 1")
    .transform_calculate(raw="datum.fitted * datum.unit", spread="datum.width / datum.unit")
    .transform_calculate(fair="datum.raw * datum.spread")
)
weight = dials.transform_filter("datum.name == 'weight'")
y = alt.Y("name:N", scale=alt.Scale(domain=columns), title=None)
colour = alt.condition("datum.name == 'weight'", alt.value(ORANGE), alt.value(BLUE))


def panel(field, title, low, digits, ticks, words):
    placed = dials.encode(axis_x(field, title, low, 0, values=ticks), y)
    bars = placed.mark_bar(size=16).encode(color=colour)
    labels = placed.mark_text(align="right", dx=-4).encode(
        text=alt.Text(f"{field}:Q", format=f".{digits}f")
    )
    return alt.layer(bars, labels, readout(words, weight)).properties(width=255, height=105)


chart = alt.vconcat(
    panel("raw", "Raw dial", -0.145, 4, [-0.1, -0.05, 0], "one unit of weight = {pounds:.1~f} lb"),
    panel(
        "fair",
        "Dial × spread, in miles per gallon",
        -5.6,
        2,
        [-4, -2, 0],
        "weight: {datum.raw:.3r} × {datum.spread:.3r} ≈ {datum.fair:.1f}",
    ),
).add_params(pounds)
