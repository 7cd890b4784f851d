"""The slice of a two-column guesser that belongs to one year."""

import altair as alt
import pandas as pd
from sklearn.linear_model import LinearRegression

from course.figures.kit import BLUE, GREY, ORANGE, axis_x, axis_y, readout, slider

cars = pd.read_csv("data/cars.csv")[["weight", "year", "mpg"]]
guesser = LinearRegression().fit(cars[["weight", "year"]], cars["mpg"])
ends = pd.DataFrame(
    [(weight, year) for year in range(70, 83) for weight in (1600, 5200)],
    columns=["weight", "year"],
)
ends["mpg"] = guesser.predict(ends)

built = slider("built", 70, 82, start=80, label="Year")
x = axis_x("weight", "Weight in pounds", 1500, 5500)
y = axis_y("mpg", "Miles per gallon", 0, 50)
dots, sticks = alt.Chart(cars), alt.Chart(ends)

chart = alt.layer(
    sticks.mark_line(color=GREY, strokeWidth=0.75, opacity=0.6).encode(x, y, detail="year:N"),
    sticks.transform_filter("datum.year == built")
    .mark_line(color=BLUE, strokeWidth=3)
    .encode(x, y),
    dots.transform_filter("datum.year == built")
    .mark_circle(color=ORANGE, size=40, opacity=0.9)
    .encode(x, y),
    readout("The cars of 19{built}, and their stick"),
).add_params(built)
