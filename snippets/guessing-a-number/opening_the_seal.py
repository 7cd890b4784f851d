"""Guess against truth for two guessers, on either pile."""

import altair as alt
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

from course.figures.kit import BLUE, GREY, ORANGE, axis_x, axis_y, choice, readout

houses = pd.read_csv("data/houses.csv")
X, y = houses.drop(columns="price"), houses["price"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
guessers = {"stick": LinearRegression(), "questions": DecisionTreeRegressor(random_state=0)}

parts = []
for name, guesser in guessers.items():
    guesser.fit(X_train, y_train)
    for pile, rows, prices in [("working", X_train, y_train), ("sealed", X_test, y_test)]:
        guesses = guesser.predict(rows)
        parts.append(pd.DataFrame({"who": name, "on": pile, "price": prices, "guess": guesses}))

pile = choice("pile", ["working", "sealed"], start="sealed")
x = axis_x("price", "True price", 0, 120, tickCount=6)
y = axis_y("guess", "Guess", 0, 120, tickCount=3)
everything = alt.Chart(pd.concat(parts))
perfect = alt.Chart(pd.DataFrame({"price": [0, 120], "guess": [0, 120]}))

panels = []
for name, colour in [("stick", BLUE), ("questions", ORANGE)]:
    shown = everything.transform_filter(f"datum.who == '{name}' && datum.on == pile")
    scored = shown.transform_calculate(square="pow(datum.price - datum.guess, 2)")
    panels.append(
        alt.layer(
            perfect.mark_line(color=GREY, strokeDash=[5, 4], strokeWidth=1).encode(x, y),
            shown.mark_circle(color=colour, size=22, opacity=0.7, clip=True).encode(x, y),
            readout(
                f"{name.capitalize()}: {{datum.cost:.0f}} per {{pile}} row",
                scored.transform_aggregate(cost="mean(square)"),
            ),
        )
    )

chart = alt.vconcat(*panels).add_params(pile)
