"""One house's price as a running total, with sliders for four of its columns."""

import altair as alt
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

from course.figures.kit import BLUE, GREY, INK, ORANGE, axis_x, readout, slider

houses = pd.read_csv("data/houses.csv")
X, y = houses.drop(columns="price"), houses["price"]
X_train, _, y_train, _ = train_test_split(X, y, test_size=0.1, random_state=1)
guesser = Ridge().fit(X_train, y_train)

controls = [
    slider("age", 0, 43.8, step=0.1, start=6.6, label="Age in years"),
    slider("metres", 30, 6480, step=10, start=90, label="Metres to station"),
    slider("stores", 0, 10, start=9),
    slider("longitude", 121.474, 121.566, step=0.001, start=121.543),
]

# The terms are Vega expressions, so that the sum keeps every digit of each dial.
values = ["age", "metres", "stores", str(X_train["latitude"].iloc[0]), "longitude"]
terms = [f"({guesser.intercept_:.9f})"]
terms += [f"({dial:.9f} * {value})" for dial, value in zip(guesser.coef_, values, strict=True)]
names = ["nudge", "age", "distance", "stores", "latitude", "longitude", "guess"]
totals = ["0"] + [" + ".join(terms[: count + 1]) for count in range(len(terms))]

steps = (
    alt.Chart(pd.DataFrame({"name": names, "place": range(len(names))}))
    .transform_calculate(
        start=f"[{', '.join([*totals[:-1], '0'])}][datum.place]",
        end=f"[{', '.join([*totals[1:], totals[-1]])}][datum.place]",
    )
    .transform_calculate(
        part="datum.end - datum.start",
        right="max(datum.start, datum.end, 0)",
        kind="datum.name == 'guess' ? 'guess' : datum.end < datum.start ? 'down' : 'up'",
    )
)

x = axis_x("start", "Running total", -70, 290, values=[0, 100, 200])
y = alt.Y("name:N", scale=alt.Scale(domain=names), title=None)
colours = alt.Scale(domain=["up", "down", "guess"], range=[BLUE, ORANGE, GREY])

bars = steps.mark_bar(size=18, cornerRadius=0).encode(
    x, y, x2="end:Q", color=alt.Color("kind:N", scale=colours, legend=None)
)
ends = steps.mark_tick(color=INK, opacity=1, size=22, thickness=1.5).encode(y, x="end:Q")
labels = steps.mark_text(align="left", dx=5).encode(
    y, x="right:Q", text=alt.Text("part:Q", format="+.2f")
)
guess = readout(f"guess = {{{totals[-1]}:.2f}}")

chart = alt.layer(bars, ends, labels, guess).add_params(*controls)
