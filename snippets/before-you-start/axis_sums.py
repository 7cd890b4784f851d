"""A small table, added up along the axis that the reader picks."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, INK, ORANGE, choice, readout

trips = np.array([[10, 20, 30], [1, 2, 3]])
rows = []
for axis in (0, 1):
    name = f"axis={axis}"
    for (row, column), value in np.ndenumerate(trips):
        rows.append((name, column, row, str(value), "value"))
    for place, total in enumerate(trips.sum(axis=axis)):
        arrow, end = ((place, 1.8), (place, 2.6)) if axis == 0 else ((2.7, place), (3.4, place))
        rows.append((name, *arrow, "↓→"[axis], "arrow"))
        rows.append((name, *end, str(total), "total"))

along = choice("along", ["axis=0", "axis=1"], start="axis=0", label="Add along")
cells = pd.DataFrame(rows, columns=["axis", "across", "down", "text", "kind"])
base = (
    alt.Chart(cells)
    .transform_filter("datum.axis == along")
    .encode(
        alt.X("across:Q", scale=alt.Scale(domain=[-0.7, 4.1], nice=False), axis=None),
        alt.Y("down:Q", scale=alt.Scale(domain=[3.2, -0.6], nice=False), axis=None),
    )
)
values = base.transform_filter("datum.kind == 'value'").mark_square(
    size=1900, color=BLUE, opacity=0.25
)
totals = base.transform_filter("datum.kind == 'total'").mark_circle(
    size=2000, color=ORANGE, opacity=0.35
)
text = base.mark_text(fontSize=18, color=INK, baseline="middle").encode(text="text:N")
words = readout("{along}: one total for each {along == 'axis=0' ? 'column' : 'row'}")

chart = alt.layer(values, totals, text, words).add_params(along).properties(height=230)
