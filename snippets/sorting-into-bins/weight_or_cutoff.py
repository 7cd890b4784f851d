"""The wall round the Chinstraps, moved by a class weight or by the cutoff."""

import altair as alt
import pandas as pd
from sklearn.linear_model import LogisticRegression

from course.figures.kit import GREY, INK, ORANGE, axis_x, axis_y, choice, readout, slider

birds = pd.read_csv("data/penguins.csv").dropna(subset="body_mass_g")
frame = pd.DataFrame(
    {
        "flipper": birds["flipper_length_mm"],
        "kilos": birds["body_mass_g"] / 1000,
        "rare": (birds["species"] == "Chinstrap").astype(int),
    }
)

weights = [1, 2, 4, 8, 16]
fits = []
for each in weights:
    guesser = LogisticRegression(C=1e9, class_weight={0: 1, 1: each}, solver="newton-cholesky")
    guesser.fit(frame[["flipper", "kilos"]], frame["rare"])
    fits.append([*guesser.intercept_.tolist(), *guesser.coef_[0].tolist()])

heavy = choice("heavy", weights, start=4, label="Chinstraps' class weight")
cutoff = slider("cutoff", 0.05, 0.95, step=0.05, start=0.5)
FIT = f"{fits}[round(log(heavy) / log(2))]"
WALL = f"(log(cutoff / (1 - cutoff)) - {FIT}[0] - {FIT}[1] * datum.flipper) / {FIT}[2]"

x = axis_x("flipper", "Flipper length in mm", 170, 235)
y = axis_y("kilos", "Body mass in kg", 2, 6.5)

rows = alt.Chart(frame)
others = rows.transform_filter("!datum.rare").mark_circle(color=GREY, size=18).encode(x, y)
rare = rows.transform_filter("datum.rare")
rare = rare.mark_point(shape="triangle-up", color=ORANGE, filled=True, size=42).encode(x, y)

ends = alt.Chart(pd.DataFrame({"flipper": [170, 235]}))
wall = ends.transform_calculate(kilos=WALL).mark_line(color=INK, clip=True).encode(x, y)
nudge, on_flipper, on_kilos = fits[0]
first = ends.transform_calculate(kilos=f"-({nudge} + {on_flipper} * datum.flipper) / {on_kilos}")
first = first.mark_line(color=GREY, strokeDash=[4, 4], strokeWidth=1.5, clip=True).encode(x, y)

counts = (
    rows.transform_calculate(flag=f"datum.kilos <= {WALL} ? 1 : 0")
    .transform_calculate(found="datum.flag * datum.rare", alarm="datum.flag * (1 - datum.rare)")
    .transform_aggregate(found="sum(found)", alarm="sum(alarm)", cases="sum(rare)")
)
words = readout("{datum.found} of {datum.cases} caught, {datum.alarm} false alarms", counts)
chart = alt.layer(others, rare, first, wall, words).add_params(heavy, cutoff)
