"""The family tree of eighteen penguins, stopped at a height that the reader chooses."""

import altair as alt
import pandas as pd
from scipy.cluster.hierarchy import leaves_list, linkage

from course.figures.kit import BLUE, GREY, INK, ORANGE, axis_y, choice, readout, slider

columns = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
birds = pd.read_csv("data/penguins.csv").dropna(subset=columns)
sizes = birds[columns].to_numpy()
rows = ((sizes - sizes.mean(axis=0)) / sizes.std(axis=0))[::19]
letters = birds["species"].str[0].to_numpy()[::19]
TOP = 7

stems, bars, tips = [], [], []
for name, method in {"farthest pair": "complete", "closest pair": "single"}.items():
    tree = linkage(rows, method)
    spots = {int(bird): (place, 0) for place, bird in enumerate(leaves_list(tree))}
    tips += [(name, place, 0, letters[bird]) for bird, (place, _) in spots.items()]
    for new, (a, b, height, _) in enumerate(tree, start=len(rows)):
        left, right = spots[int(a)], spots[int(b)]
        stems += [(name, *left, height), (name, *right, height)]
        bars.append((name, left[0], height, right[0]))
        spots[new] = ((left[0] + right[0]) / 2, height)
    stems.append((name, *spots[new], TOP))

level = slider("level", 0, 6.8, step=0.05, start=3.5, label="Stop at")
rule = choice("rule", ["farthest pair", "closest pair"], start="farthest pair", label="Linkage")
x = alt.X("place:Q", scale=alt.Scale(domain=[-0.7, len(rows) - 0.3], nice=False), axis=None)
y = axis_y("low", "Height of join in spreads", -0.6, TOP, grid=False)


def part(records, last):
    table = pd.DataFrame(records, columns=["rule", "place", "low", last])
    return alt.Chart(table).transform_filter("datum.rule == rule").encode(x, y)


stems, bars = part(stems, "high"), part(bars, "end")
kept = stems.transform_filter("datum.low <= level").transform_calculate(
    high="min(datum.high, level)"
)
crossed = stems.transform_filter("datum.low <= level && level < datum.high")
knife = alt.Chart(pd.DataFrame({"low": [0]})).transform_calculate(low="level")

chart = alt.layer(
    stems.mark_rule(color=GREY, strokeWidth=1).encode(y2="high"),
    bars.mark_rule(color=GREY, strokeWidth=1).encode(x2="end"),
    kept.mark_rule(color=BLUE, strokeWidth=2.5).encode(y2="high"),
    bars.transform_filter("datum.low <= level")
    .mark_rule(color=BLUE, strokeWidth=2.5)
    .encode(x2="end"),
    knife.mark_rule(color=ORANGE, strokeDash=[5, 4], strokeWidth=2).encode(y),
    crossed.transform_calculate(low="level").mark_circle(color=ORANGE, size=70, opacity=1),
    part(tips, "letter").mark_text(dy=11, color=INK).encode(text="letter"),
    readout("Stop at {level:.2f}. Groups: {datum.n}", crossed.transform_aggregate(n="count()")),
).add_params(level, rule)
