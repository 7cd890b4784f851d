"""The average price of naming one chance for a group whose true share is known."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, GREY, ORANGE, axis_x, axis_y, readout, slider

share = slider("share", 1, 9, start=8, label="Malignant, out of ten")
said = slider("said", 0.01, 0.99, step=0.01, start=0.99, label="Chance you name")

x = axis_x("chance", "Chance of malignant that you name", 0, 1)
y = axis_y("price", "Log loss", 0, 2.5)
PRICE = "-(share * log(datum.chance) + (10 - share) * log(1 - datum.chance)) / 10"

grid = alt.Chart(pd.DataFrame({"chance": np.linspace(0.001, 0.999, 300)}))
curve = grid.transform_calculate(price=PRICE).mark_line(color=BLUE, clip=True).encode(x, y)

one = alt.Chart(pd.DataFrame({"row": [0]}))
truth = one.transform_calculate(chance="share / 10")
rule = truth.mark_rule(color=GREY, strokeDash=[4, 4]).encode(x)
label = truth.mark_text(
    text="true share",
    y=10,
    dx=alt.expr("share < 5 ? 5 : -5"),
    align=alt.expr("share < 5 ? 'left' : 'right'"),
).encode(x)
you = one.transform_calculate(chance="said").transform_calculate(price=PRICE)
dot = you.mark_circle(color=ORANGE, size=130, opacity=1, clip=True).encode(x, y)

words = readout("Naming {said:.2f} costs {datum.price:.3f} a tumour", you)
chart = alt.layer(rule, label, curve, dot, words).add_params(share, said)
