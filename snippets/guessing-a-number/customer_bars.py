"""The squared gaps from one customer to two others, as the unit of income changes."""

import altair as alt
import pandas as pd

from course.figures.kit import BLUE, ORANGE, axis_x, choice, readout

unit = choice("unit", [1, 10, 30, 100, 300, 1000], start=1, label="Dollars in one unit of income")
gaps = pd.DataFrame(
    {
        "name": ["Ben: age", "Ben: income", "Cal: age", "Cal: income"],
        "column": ["age", "income"] * 2,
        "gap": [36, 1000, 1, 3000],
    }
)
squares = (
    alt.Chart(gaps)
    .transform_calculate(square="pow(datum.gap / (datum.column == 'age' ? 1 : unit), 2)")
    .transform_joinaggregate(longest="max(square)")
    .transform_calculate(length="datum.square / datum.longest")
)

x = axis_x("length", "Squared gap from Ada", 0, 1.5, labels=False, ticks=False, grid=False)
y = alt.Y("name:N", title=None)
colour = alt.Color("column:N", scale=alt.Scale(range=[ORANGE, BLUE]), legend=None)
ben, cal = "sqrt(1296 + pow(1000 / unit, 2))", "sqrt(1 + pow(3000 / unit, 2))"

chart = alt.layer(
    squares.mark_bar(size=22).encode(x, y, colour),
    squares.mark_text(align="left", dx=5).encode(x, y, text=alt.Text("square:Q", format=",.0f")),
    readout(
        f"Ben {{{ben}:.2f}}, Cal {{{cal}:.2f}}\n{{{ben} < {cal} ? 'Ben' : 'Cal'}} is closer to Ada"
    ),
)
chart = chart.add_params(unit).properties(height=230)
