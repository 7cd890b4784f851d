"""Two ReLU neurons on the cars. The reader moves the second one's corner and dial."""

import altair as alt
import pandas as pd

from course.figures.kit import BLUE, GREY, ORANGE, axis_x, axis_y, readout, slider

corner = slider("corner", 2, 4.5, step=0.1, start=2.4, label="B's corner")
dial = slider("dial", -5, 15, step=0.5, start=8, label="Dial on B")

cars = pd.read_csv("data/cars.csv")
cars = pd.DataFrame({"weight": cars["weight"] / 1000, "mpg": cars["mpg"]})
guess = "11 + 5 * max(5 - datum.weight, 0) + dial * max(corner - datum.weight, 0)"

x = axis_x("weight", "Weight in thousands of pounds", 1.5, 5.5)
y = axis_y("mpg", "Miles per gallon", 0, 50)

dots = alt.Chart(cars).mark_circle(color=GREY, size=16, opacity=0.5).encode(x, y)
grid = alt.Chart(pd.DataFrame({"weight": [tenth / 10 for tenth in range(15, 56)]}))
curve = grid.transform_calculate(mpg=guess)
line = curve.mark_line(color=BLUE, strokeWidth=3, clip=True).encode(x, y)
corners = curve.transform_filter("abs(datum.weight - corner) < 0.01 || datum.weight == 5")
corners = corners.transform_calculate(name="datum.weight == 5 ? 'A' : 'B'")
marks = corners.mark_circle(color=ORANGE, size=90, opacity=1).encode(x, y)
names = corners.mark_text(dy=24, fontWeight="bold").encode(x, y, text="name:N")

missed = alt.Chart(cars).transform_calculate(square=f"pow(datum.mpg - ({guess}), 2)")
missed = missed.transform_aggregate(cost="mean(square)")
words = readout(
    "guess = 11 + 5 × A + {dial:.1~f} × B\naverage squared miss = {datum.cost:.1f}", missed
)

chart = alt.layer(dots, line, marks, names, words).add_params(corner, dial)
