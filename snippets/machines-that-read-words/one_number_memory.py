"""A memory of one number hears two commands, with a dial that the reader turns."""

import altair as alt
import numpy as np
import pandas as pd

from course.figures.kit import BLUE, GREY, axis_x, axis_y, choice, readout

sentence = ["on", *["um"] * 7, "off", *["um"] * 7]
push = {"on": 2, "off": -2, "um": 0}
dials = [tenths / 10 for tenths in range(31)]

rows = []
for value in dials:
    memories = [0.0]
    for word in sentence:
        memories.append(np.tanh(push[word] + value * memories[-1]))
    for place, word in enumerate(sentence, start=1):
        rows.append((value, place, word, memories[place], memories[-1]))

dial = choice("dial", dials, start=0.5, label="Memory dial")
table = pd.DataFrame(rows, columns=["value", "place", "word", "memory", "last"])
chosen = alt.Chart(table).transform_filter("datum.value == dial")
x = axis_x("place", "Words heard", 0, 17, values=[1, 5, 9, 13, 16])
y = axis_y("memory", "Memory", -1.1, 1.3, values=[-1, 0, 1])

line = chosen.mark_line(color=BLUE, point=True).encode(x, y)
commands = chosen.transform_filter("datum.word != 'um'")
rules = commands.mark_rule(color=GREY, strokeDash=[3, 3]).encode(x)
labels = commands.mark_text(align="left", dx=5, y=8).encode(x, text="word:N")
words = readout("memory at the end = {datum.last:.3f}", chosen)

chart = alt.layer(rules, line, labels, words).add_params(dial)
