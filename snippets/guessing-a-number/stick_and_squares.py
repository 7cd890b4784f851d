"""A stick that the reader moves over four pupils, with the square of each miss."""

import altair as alt
import pandas as pd

from course.figures.kit import BLUE, INK, ORANGE, PAPER, axis_x, axis_y, readout, slider

nudge = slider("nudge", 10, 50, step=0.1, start=30)
dial = slider("dial", 3, 11, step=0.01, start=6)

pupils = alt.Chart(pd.DataFrame({"hours": [3, 4, 5, 7], "score": [55, 71, 70, 86]}))
pupils = pupils.transform_calculate(guess="nudge + dial * datum.hours")
pupils = pupils.transform_calculate(square="pow(datum.score - datum.guess, 2)")

x = axis_x("hours", "Hours of study", 0, 9, tickCount=9)
y = axis_y("score", "Score", 10, 100)

# A square is as many pixels wide as its miss is tall, and lies on the side away from the stick.
side = "(scale('y', datum.score) - scale('y', datum.guess))"
squares = pupils.mark_rect(
    x2Offset=alt.expr(side),
    fill=ORANGE,
    fillOpacity=0.2,
    stroke=ORANGE,
    strokeWidth=0.75,
    clip=True,
).encode(x, y, x2="hours", y2="guess:Q")

areas = pupils.mark_text(
    xOffset=alt.expr(f"{side} / 2"),
    yOffset=alt.expr(f"-{side} / 2"),
    text=alt.expr(f"abs({side}) > 19 ? format(datum.square, '.0f') : ''"),
    clip=True,
).encode(x, y)

misses = pupils.mark_rule(color=ORANGE, strokeWidth=2.5, clip=True).encode(x, y, y2="guess:Q")
dots = pupils.mark_circle(color=INK, opacity=1, size=70, stroke=PAPER, strokeWidth=1).encode(x, y)

stick = (
    alt.Chart(pd.DataFrame({"hours": [0, 9]}))
    .transform_calculate(score="nudge + dial * datum.hours")
    .mark_line(color=BLUE, strokeWidth=3, clip=True)
    .encode(x, y)
)

rule = readout("guess = {nudge:.1~f} + {dial:.2~f} × hours")
total = pupils.transform_aggregate(cost="sum(square)")
cost = readout("cost = {datum.cost:,.1~f}", total, align="right")

chart = alt.layer(squares, misses, stick, dots, areas, rule, cost)
chart = chart.add_params(nudge, dial).properties(height=320)
