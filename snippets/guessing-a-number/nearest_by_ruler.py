"""The car closest to one Ford, as the number of pounds that count as a year changes."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, GREY, INK, ORANGE, axis_x, axis_y, choice, readout

cars = pd.read_csv("data/cars.csv")[["name", "weight", "year", "mpg"]]
ford, others = cars.loc[191], cars.drop(index=191)
rates = [1, 2, 3, 5, 10, 20, 50, 100, 231]
turn = np.linspace(0, 2 * np.pi, 91)

winners, rings = [], []
for pounds in rates:
    away = np.hypot((others["weight"] - ford["weight"]) / pounds, others["year"] - ford["year"])
    winner = others.loc[away.idxmin()]
    make = winner["name"].split()[0].title().replace("Amc", "AMC")
    winners.append({**winner, "name": make, "pounds": pounds})
    ring = {
        "weight": ford["weight"] + away.min() * pounds * np.cos(turn),
        "year": ford["year"] + away.min() * np.sin(turn),
    }
    rings.append(pd.DataFrame(ring).assign(pounds=pounds, step=range(len(turn))))

rate = choice("rate", rates, start=1, label="Pounds that count as one year")
x = axis_x("weight", "Weight in pounds", 2900, 3125, values=[2900, 3000, 3100])
y = axis_y("year", "Year", 69, 83, values=[70, 73, 76, 79, 82])
closest = alt.Chart(pd.DataFrame(winners)).transform_filter("datum.pounds == rate")
ours = alt.Chart(cars.loc[[191], ["weight", "year"]])

chart = alt.layer(
    alt.Chart(pd.concat(rings))
    .transform_filter("datum.pounds == rate")
    .mark_line(color=BLUE, strokeWidth=1.5, clip=True)
    .encode(x, y, order="step:Q"),
    alt.Chart(others.loc[others["weight"].between(2900, 3125), ["weight", "year"]])
    .mark_circle(color=GREY, size=40, opacity=0.8)
    .encode(x, y),
    ours.mark_square(color=INK, size=60, opacity=1).encode(x, y),
    ours.mark_text(text="our Ford", align="right", dx=-10, dy=-14).encode(x, y),
    closest.mark_point(shape="diamond", filled=True, color=ORANGE, size=170, opacity=1).encode(
        x, y
    ),
    readout(
        "Closest: a 19{datum.year} {datum.name}\n{datum.weight:,d} pounds, {datum.mpg} mpg", closest
    ),
)
chart = chart.add_params(rate).properties(height=320)
