"""Two valuers' scores, as the size of one blunder changes."""

import altair as alt
import pandas as pd

from course.figures.kit import BLUE, GREY, INK, ORANGE, axis_y, readout, slider

blunder = slider("blunder", 1, 14, step=0.1, start=7, label="Bo's last miss")

grid = alt.Chart(pd.DataFrame({"row": [1]}))
curves = alt.Chart(pd.DataFrame({"last": [tenths / 10 for tenths in range(10, 141, 2)]}))
scores = {"average": "(3 + datum.last) / 4", "root": "sqrt((3 + pow(datum.last, 2)) / 4)"}
curves = curves.transform_calculate(**scores)
now = grid.transform_calculate(last="blunder").transform_calculate(**scores)

x = alt.X(
    "last:Q",
    scale=alt.Scale(domain=[1, 14], nice=False),
    axis=alt.Axis(title="Bo's last miss", values=[1, 3, 5, 7, 9, 11, 13]),
)
root, average = (axis_y(name, "Score (lower is better)", 0, 8) for name in ("root", "average"))


def label(words, last, height, colour, align):
    place = alt.Chart(pd.DataFrame({"last": [last], "root": [height]}))
    return place.mark_text(text=words, color=colour, align=align).encode(x, root)


ann = alt.Chart(pd.DataFrame({"root": [3]})).mark_rule(color=INK, strokeDash=[5, 4]).encode(root)

chart = alt.layer(
    ann,
    now.mark_rule(color=GREY).encode(x),
    curves.mark_line(color=ORANGE).encode(x, root),
    curves.mark_line(color=BLUE).encode(x, average),
    now.mark_square(color=ORANGE, size=110, opacity=1).encode(x, root),
    now.mark_circle(color=BLUE, size=110, opacity=1).encode(x, average),
    label("Ann, both scores", 1.2, 3.45, INK, "left"),
    label("root-squared", 11.6, 6.6, ORANGE, "right"),
    label("average", 13.9, 4.7, BLUE, "right"),
    readout(
        "Bo's average miss {datum.average:.2f}: "
        "{abs(datum.average - 3) < 0.001 ? 'a draw' : datum.average < 3 ? 'Bo wins' : 'Ann wins'}\n"
        "his root-squared miss {datum.root:.2f}: {datum.root < 3 ? 'Bo wins' : 'Ann wins'}",
        now,
    ),
).add_params(blunder)
