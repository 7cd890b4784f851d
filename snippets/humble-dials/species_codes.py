"""A stick through three numbered species, against one dial for each."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, GREY, ORANGE, axis_x, axis_y, choice, readout, switch

birds = pd.read_csv("data/penguins.csv").dropna(subset="body_mass_g")
mass = birds["body_mass_g"]
averages = mass.groupby(birds["species"]).mean()
orders = {
    "Adelie": ["Chinstrap", "Adelie", "Gentoo"],
    "Chinstrap": ["Adelie", "Chinstrap", "Gentoo"],
    "Gentoo": ["Adelie", "Gentoo", "Chinstrap"],
}

rows = []
for centre, order in orders.items():
    codes = birds["species"].map(order.index).astype(int)
    by_stick = np.polyval(np.polyfit(codes, mass, 1), [0, 1, 2])
    for own, guesses in enumerate([by_stick, averages[order].to_numpy()]):
        score = 1 - ((mass - guesses[codes]) ** 2).mean() / mass.var(ddof=0)
        rows += [(centre, own, i, name, guesses[i], score) for i, name in enumerate(order)]
table = pd.DataFrame(rows, columns=["centre", "own", "code", "name", "mass", "score"])

middle = choice("middle", list(orders), start="Gentoo", label="Numbered 1")
separate = switch("separate", label="A column for each species")
x = axis_x("code", "Number given to the species", -0.5, 2.5, values=[0, 1, 2], format="d")
y = axis_y("mass", "Body mass (g)", 2500, 7000, tickCount=5)

jitter = np.random.default_rng(0).uniform(-0.22, 0.22, len(birds)).round(2)
dots = (
    alt.Chart(pd.DataFrame({"name": birds["species"], "mass": mass, "jitter": jitter}))
    .transform_calculate(code=f"indexof({orders}[middle], datum.name) + datum.jitter")
    .mark_circle(color=GREY, size=14, opacity=0.5)
    .encode(x, y)
)
now = alt.Chart(table).transform_filter("datum.centre == middle && datum.own == (separate ? 1 : 0)")

chart = alt.layer(
    dots,
    now.transform_filter("!separate").mark_line(color=BLUE, strokeWidth=3).encode(x, y),
    now.mark_point(shape="diamond", filled=True, color=ORANGE, size=170, opacity=1).encode(x, y),
    now.mark_text(y=10).encode(x, text="name:N"),
    readout("R² = {datum.score:.2f}", now),
).add_params(middle, separate)
