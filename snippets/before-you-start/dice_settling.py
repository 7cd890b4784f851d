"""How often each total of two dice came up, beside its chance."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, INK, axis_x, axis_y, choice, readout, slider

counts = [20, 50, 100, 300, 1000, 10000, 100000]
totals = np.arange(2, 13)
chances = (6 - abs(totals - 7)) / 36

rows = []
for run in range(5):
    thrown = np.random.default_rng(run).integers(1, 7, size=(counts[-1], 2)).sum(axis=1)
    for count in counts:
        for total, chance in zip(totals, chances, strict=True):
            rows.append((run, count, total, (thrown[:count] == total).mean(), chance))

throws = choice("throws", counts, start=50)
seed = slider("seed", 0, 4, start=0)
table = pd.DataFrame(rows, columns=["run", "count", "total", "share", "chance"])
chosen = alt.Chart(table).transform_filter("datum.count == throws && datum.run == seed")
x = axis_x("total", "Total of two dice", 1.3, 12.7, tickCount=11, grid=False)
title = "Share of the throws"

bars = chosen.mark_bar(color=BLUE, size=19, opacity=0.75).encode(
    x, axis_y("share", title, 0, 0.4, format=".0%")
)
dots = chosen.mark_circle(color=INK, opacity=1, size=45).encode(
    x, axis_y("chance", title, 0, 0.4, format=".0%")
)
sevens = chosen.transform_filter("datum.total == 7")
words = readout("{throws:,d} throws: {datum.share:.1%} were sevens", sevens)

chart = alt.layer(bars, dots, words).add_params(throws, seed)
