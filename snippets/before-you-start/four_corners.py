"""Mileage against a chosen column, cut into four corners by the two averages."""

import altair as alt
import pandas as pd

from course.figures.kit import BLUE, INK, ORANGE, axis_x, axis_y, choice, readout

cars = pd.read_csv("data/cars.csv")
names = ["weight", "horsepower", "acceleration", "year"]
column = choice("column", names, start="weight")


def in_spreads(values):
    return (values - values.mean()) / values.std(ddof=0)


offsets = in_spreads(cars["mpg"])
rows = pd.concat(
    pd.DataFrame({"name": name, "across": in_spreads(cars[name]), "up": offsets}) for name in names
)
chosen = (
    alt.Chart(rows)
    .transform_filter("datum.name == column")
    .transform_calculate(product="datum.across * datum.up")
    .transform_calculate(sign="datum.product > 0 ? 'positive product' : 'negative product'")
)
x = axis_x("across", "Chosen column's offset, in spreads", -3, 3.6, grid=False)
y = axis_y("up", "Mileage's offset, in spreads", -2.5, 3.3, grid=False)
signs = ["positive product", "negative product"]
dots = chosen.mark_point(filled=True, size=28, opacity=0.65).encode(
    x,
    y,
    alt.Color("sign:N", scale=alt.Scale(domain=signs, range=[ORANGE, BLUE]), title=None),
    alt.Shape("sign:N", scale=alt.Scale(domain=signs, range=["cross", "circle"]), title=None),
)
middle = alt.Chart(pd.DataFrame({"across": [0], "up": [0]})).mark_rule(color=INK, opacity=0.6)
words = readout(
    "{column} and mpg: correlation {datum.r:.2f}", chosen.transform_aggregate(r="mean(product)")
)

chart = alt.layer(middle.encode(x), middle.encode(y), dots, words)
chart = chart.add_params(column).properties(height=330)
