"""The cars that one mask keeps."""

import altair as alt
import pandas as pd

from course.figures.kit import GREY, INK, ORANGE, axis_x, axis_y, choice, readout

cars = alt.Chart(pd.read_csv("data/cars.csv")[["weight", "mpg", "cylinders"]])
count = choice("count", [3, 4, 5, 6, 8], start=3, label="Cylinders")
x = axis_x("weight", "Weight in pounds", 1500, 5500)
y = axis_y("mpg", "Miles per gallon", 0, 50)

rest = cars.transform_filter("datum.cylinders != count")
kept = cars.transform_filter("datum.cylinders == count")
summary = kept.transform_aggregate(mpg="mean(mpg)", cars="count()")

chart = alt.layer(
    rest.mark_circle(color=GREY, size=16, opacity=0.4).encode(x, y),
    kept.mark_point(shape="diamond", filled=True, color=ORANGE, size=70, opacity=0.9).encode(x, y),
    summary.mark_rule(color=INK, strokeDash=[5, 4]).encode(y),
    readout("{datum.cars} cars kept, averaging {datum.mpg:.1f} mpg", summary),
).add_params(count)
