"""Mileage against acceleration, for all cars and for those of similar horsepower."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import GREY, ORANGE, axis_x, axis_y, choice, readout

cars = pd.read_csv("data/cars.csv")[["horsepower", "acceleration", "mpg"]]


def stick(rows):
    dial, nudge = np.polyfit(rows["acceleration"], rows["mpg"], 1)
    ends = np.array([rows["acceleration"].min(), rows["acceleration"].max()])
    return pd.DataFrame({"acceleration": ends, "mpg": nudge + dial * ends, "dial": dial})


middles = [60, 80, 100, 120, 140, 160]
sticks = pd.concat(
    stick(cars[(cars["horsepower"] - middle).abs() <= 10]).assign(middle=middle)
    for middle in middles
)
power = choice("power", middles, start=80, label="Horsepower, give or take 10")

x = axis_x("acceleration", "Seconds to reach 60 mph", 7, 26)
y = axis_y("mpg", "Miles per gallon", 5, 50)

dots = alt.Chart(cars)
near = dots.transform_filter("abs(datum.horsepower - power) <= 10")
chosen = alt.Chart(sticks).transform_filter("datum.middle == power")
overall = alt.Chart(stick(cars))

chart = alt.layer(
    dots.mark_circle(color=GREY, size=14, opacity=0.35).encode(x, y),
    overall.mark_line(color=GREY, strokeDash=[6, 4]).encode(x, y),
    near.mark_circle(color=ORANGE, size=30, opacity=0.7).encode(x, y),
    chosen.mark_line(color=ORANGE, strokeWidth=3).encode(x, y),
    readout("all cars: {datum.dial:+.2f}", overall),
    readout("these cars: {datum.dial:+.2f}", chosen, align="right"),
).add_params(power)
