"""A stick for mass on flipper length, as the value that fills the blanks changes."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, GREY, ORANGE, axis_x, axis_y, readout, slider

birds = pd.read_csv("data/penguins.csv").dropna(subset="body_mass_g")
flipper, mass = birds["flipper_length_mm"].to_numpy(), birds["body_mass_g"].to_numpy()
blank = np.arange(len(birds)) % 10 == 0

rows = []
for value in range(0, 251, 10):
    dial, nudge = np.polyfit(np.where(blank, value, flipper), mass, 1)
    rows += [(value, end, nudge + dial * end, dial) for end in (-10, 260)]

fill = slider("fill", 0, 250, step=10, start=0, label="Fill blanks with")
x = axis_x("flipper", "Flipper length (mm)", -10, 260, values=[0, 50, 100, 150, 200, 250])
y = axis_y("mass", "Body mass (g)", 2500, 6500, tickCount=5)

measured = alt.Chart(pd.DataFrame({"flipper": flipper[~blank], "mass": mass[~blank]}))
filled = alt.Chart(pd.DataFrame({"mass": mass[blank]})).transform_calculate(flipper="fill")
stick = alt.Chart(pd.DataFrame(rows, columns=["at", "flipper", "mass", "dial"]))
stick = stick.transform_filter("datum.at == fill")

chart = alt.layer(
    measured.mark_circle(color=GREY, size=14, opacity=0.5).encode(x, y),
    filled.mark_point(shape="diamond", filled=True, color=ORANGE, size=50).encode(x, y),
    stick.mark_line(color=BLUE, strokeWidth=3, clip=True).encode(x, y),
    readout("dial = {datum.dial:.1f} grams per mm", stick),
).add_params(fill)
