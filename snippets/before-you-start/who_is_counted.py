"""One square for each car. What is known decides which squares are counted."""

import altair as alt
import pandas as pd

from course.figures.kit import BLUE, GREY, choice, readout

cars = pd.read_csv("data/cars.csv")
marks = pd.DataFrame({"four": cars["cylinders"] == 4, "thrifty": cars["mpg"] >= 30}).astype(int)
place = marks.groupby(["four", "thrifty"]).cumcount()
marks["across"] = place % 14 + 15.5 * (1 - marks["four"])
marks["down"] = place // 14 + 8 * (1 - marks["thrifty"])

known = choice("known", ["four cylinders", "thrifty"], start="four cylinders", label="We know")
x = alt.X("across:Q", scale=alt.Scale(domain=[-3, 29.5], nice=False), axis=None)
y = alt.Y("down:Q", scale=alt.Scale(domain=[22.5, -2.5], nice=False), axis=None)

base = alt.Chart(marks).transform_calculate(
    kept="known == 'thrifty' ? datum.thrifty : datum.four", both="datum.four * datum.thrifty"
)
kept = base.transform_filter("datum.kept")
dropped = base.transform_filter("!datum.kept").mark_circle(size=12, color=GREY, opacity=0.6)
hits = kept.transform_filter("datum.both").mark_square(size=70, color=BLUE, opacity=1)
others = kept.transform_filter("!datum.both").mark_point(
    shape="square", size=45, color=BLUE, filled=False, strokeWidth=1, opacity=1
)

tops = pd.DataFrame(
    {"across": [6.5, 22], "down": -1.7, "text": ["four cylinders", "other engines"]}
)
sides = pd.DataFrame({"across": -2, "down": [3, 14], "text": ["thrifty", "not thrifty"]})
words = readout(
    "{datum.hits} of {datum.all} {known == 'thrifty' ? 'have four cylinders' : 'are thrifty'}: "
    "{datum.hits / datum.all:.0%}",
    kept.transform_aggregate(hits="sum(both)", all="count()"),
)

chart = alt.layer(
    *(layer.encode(x, y) for layer in (dropped, hits, others)),
    alt.Chart(tops).mark_text().encode(x, y, text="text:N"),
    alt.Chart(sides).mark_text(angle=270).encode(x, y, text="text:N"),
    words,
)
chart = chart.add_params(known).properties(height=300)
