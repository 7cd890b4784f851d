"""Five mileages. The reader moves one, and watches the average, median and spread."""

import altair as alt
import pandas as pd

from course.figures.kit import BLUE, INK, ORANGE, axis_x, readout, slider

fifth = slider("fifth", 5, 80, start=53, label="Fifth car")
x = axis_x("mpg", "Miles per gallon", 0, 85, grid=False)

cars = alt.Chart(pd.DataFrame({"given": [17, 19, 20, 21, 0], "lift": [-12, 0, 12, -9, 0]}))
cars = cars.transform_calculate(mpg="datum.given || fifth")
summary = cars.transform_aggregate(
    average="mean(mpg)", middle="median(mpg)", spread="stdevp(mpg)"
).transform_calculate(mpg="datum.average - datum.spread", high="datum.average + datum.spread")
average = summary.transform_calculate(mpg="datum.average")
median = summary.transform_calculate(mpg="datum.middle")

chart = alt.layer(
    summary.mark_rect(color=BLUE, opacity=0.18, y=40, y2=80).encode(x, x2="high:Q"),
    average.mark_rule(color=BLUE, strokeWidth=2.5, y=22, y2=80).encode(x),
    average.mark_text(text="average", y=12).encode(x),
    median.mark_rule(color=ORANGE, strokeWidth=2.5, strokeDash=[4, 3], y=40, y2=98).encode(x),
    median.mark_text(text="median", y=108).encode(x),
    cars.mark_circle(color=INK, opacity=0.8, size=45, y=alt.expr("60 + datum.lift")).encode(x),
    readout(
        "average {datum.average:.1f}, median {datum.middle}, spread {datum.spread:.1f}", summary
    ),
)
chart = chart.add_params(fifth).properties(height=200)
