"""Penguins' bills, all together and one species at a time."""

import altair as alt
import pandas as pd

from course.figures.kit import BLUE, GREY, axis_x, axis_y, choice, readout

bills = pd.read_csv("data/penguins.csv")[["species", "bill_length_mm", "bill_depth_mm"]].dropna()
bills.columns = ["species", "long", "deep"]
groups = {"all": bills, **dict(list(bills.groupby("species")))}
scores = pd.DataFrame(
    [(name, len(group), group["long"].corr(group["deep"])) for name, group in groups.items()],
    columns=["species", "birds", "r"],
)

shown = choice("shown", list(groups), start="Gentoo", label="Penguins")
x = axis_x("long", "Bill length in mm", 30, 61)
y = axis_y("deep", "Bill depth in mm", 12, 22)
kept = "shown == 'all' || datum.species == shown"
birds = alt.Chart(bills).encode(x, y)

chart = alt.layer(
    birds.transform_filter(f"!({kept})").mark_circle(color=GREY, size=14, opacity=0.45),
    birds.transform_filter(kept).mark_circle(color=BLUE, size=40, opacity=0.8),
    readout(
        "{shown}: {datum.birds} birds, correlation {datum.r:+.2f}",
        alt.Chart(scores).transform_filter("datum.species == shown"),
    ),
).add_params(shown)
