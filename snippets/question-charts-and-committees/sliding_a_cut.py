"""One cut on flipper length, and the mixedness that it leaves."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, GREEN, INK, ORANGE, axis_x, axis_y, readout, slider

birds = pd.read_csv("data/penguins.csv").dropna(subset=["flipper_length_mm"])
flipper, species = birds["flipper_length_mm"], birds["species"]


def mixedness(bins):
    return 1 - (bins.value_counts(normalize=True) ** 2).sum()


rows = []
for place in np.arange(172.5, 231):
    yes = flipper <= place
    left, right = mixedness(species[yes]), mixedness(species[~yes])
    after = yes.mean() * left + (1 - yes.mean()) * right
    rows.append({"mm": place, "n": yes.sum(), "left": left, "right": right, "after": after})

limit = slider("limit", 172.5, 230.5, step=1, start=190.5, label="Limit in mm")
curve = alt.Chart(pd.DataFrame(rows))
chosen = curve.transform_filter("datum.mm == limit")
bare = axis_x("mm", None, 170, 235)
x = axis_x("mm", "Flipper length in mm", 170, 235)
y = axis_y("after", "Mixedness after", 0.2, 0.7)

names = ["Adelie", "Chinstrap", "Gentoo"]
lanes = species.map(dict(zip(names, [2.35, 1.35, 0.35], strict=True)))
scatter = np.random.default_rng(0).uniform(-0.22, 0.22, len(birds))
dots = pd.DataFrame({"mm": flipper, "lane": (lanes + scatter).round(2), "species": species})
labels = pd.DataFrame({"mm": [171, 171, 209], "lane": [2.8, 1.8, 0.8], "species": names})
lane = axis_y("lane", None, 0, 3, labels=False, ticks=False, grid=False)
colour = alt.Color("species:N", scale=alt.Scale(range=[BLUE, ORANGE, GREEN]), legend=None)
words = (
    "Left: {datum.n} birds, mixedness {datum.left:.2f}\n"
    f"Right: {{{len(birds)} - datum.n}} birds, mixedness {{datum.right:.2f}}"
)

top = alt.layer(
    alt.Chart(dots).mark_circle(size=16, opacity=0.7).encode(bare, lane, colour),
    alt.Chart(labels).mark_text(align="left", color=INK).encode(bare, lane, text="species:N"),
    chosen.mark_rule(color=INK, strokeWidth=2).encode(bare),
    readout(words, chosen),
)
bottom = alt.layer(
    curve.mark_line(color=INK, strokeWidth=1.5).encode(x, y),
    chosen.mark_circle(color=ORANGE, size=110, opacity=1).encode(x, y),
    readout("After the cut: {datum.after:.3f}", chosen),
).properties(height=100)
chart = alt.vconcat(top, bottom).add_params(limit)
