"""The pencil network for XOR, with its values shown as the reader flips the switches."""

import altair as alt
import pandas as pd

from course.figures.kit import BLUE, GREY, INK, ORANGE, PAPER, readout, switch

controls = [
    switch("top", start=True, label="Upstairs switch is 1"),
    switch("bottom", start=True, label="Downstairs switch is 1"),
    switch("straight", start=False, label="Take the bend away"),
]
state = "straight ? 'no bend' : 'bent'"
up, down = "(top ? 1 : 0)", "(bottom ? 1 : 0)"
a = f"({up} + {down})"
b = f"(straight ? {a} - 1 : max({a} - 1, 0))"
lamp = f"({a} - 2 * {b})"

x = alt.X("x:Q", axis=None, scale=alt.Scale(domain=[-0.35, 2.35], nice=False))
y = alt.Y("y:Q", axis=None, scale=alt.Scale(domain=[-0.45, 1.45], nice=False))

nodes = pd.DataFrame(
    [
        (0, 0, 1, "upstairs", 1.28),
        (1, 0, 0, "downstairs", -0.28),
        (2, 1, 1, "A, nudge 0", 1.28),
        (3, 1, 0, "B, nudge −1", -0.28),
        (4, 2, 0.5, "lamp", 0.78),
    ],
    columns=["node", "x", "y", "name", "name_y"],
)
wires = pd.DataFrame(
    [
        (0, 1, 1, 1, 1),
        (0, 1, 1, 0, 1),
        (0, 0, 1, 1, 1),
        (0, 0, 1, 0, 1),
        (1, 1, 2, 0.5, 1),
        (1, 0, 2, 0.5, -2),
    ],
    columns=["x", "y", "x2", "y2", "dial"],
)
along = pd.Series([0.5, 0.72, 0.72, 0.5, 0.5, 0.5])
tags = pd.DataFrame(
    {
        "x": wires["x"] + along,
        "y": wires["y"] + along * (wires["y2"] - wires["y"]),
        "text": [f"×{dial}".replace("-", "−") for dial in wires["dial"]],
    }
)

valued = alt.Chart(nodes).transform_calculate(value=f"[{up}, {down}, {a}, {b}, {lamp}][datum.node]")
rim = alt.expr(f"datum.value == 0 ? '{GREY}' : datum.node == 4 ? '{ORANGE}' : '{BLUE}'")

chart = alt.layer(
    alt.Chart(wires).mark_rule(color=GREY, strokeWidth=1.5).encode(x, y, x2="x2", y2="y2"),
    alt.Chart(tags).mark_circle(color=PAPER, opacity=1, size=900).encode(x, y),
    alt.Chart(tags).mark_text().encode(x, y, text="text:N"),
    valued.mark_point(fill=PAPER, stroke=rim, strokeWidth=3, opacity=1, size=1700).encode(x, y),
    valued.mark_text(color=INK, fontSize=18).encode(x, y, text=alt.Text("value:Q", format="d")),
    alt.Chart(nodes.assign(y=nodes["name_y"])).mark_text().encode(x, y, text="name:N"),
    readout(f"{{{state}}}: the lamp gets {{{lamp}}}, and should get {{{a} % 2}}"),
).add_params(*controls)
