"""Two guessers' scores on five folds of the houses, for twelve shuffles."""

import altair as alt
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from course.figures.kit import BLUE, GREY, ORANGE, axis_x, readout, slider

houses = pd.read_csv("data/houses.csv")
X, _, y, _ = train_test_split(
    houses.drop(columns="price").to_numpy(), houses["price"].to_numpy(), random_state=0
)
guessers = {
    "stick": LinearRegression(),
    "closest": make_pipeline(StandardScaler(), KNeighborsRegressor(7)),
}
names = ["average", "fold 1", "fold 2", "fold 3", "fold 4", "fold 5"]

tables = []
for number in range(12):
    folds = KFold(5, shuffle=True, random_state=number)
    table = {"number": number, "name": names}
    for name, guesser in guessers.items():
        misses = -cross_val_score(guesser, X, y, cv=folds, scoring="neg_root_mean_squared_error")
        table[name] = [misses.mean(), *misses]
    tables.append(pd.DataFrame(table))

seed = slider("seed", 0, 11, start=0, label="Seed of the shuffle")
rows = alt.Chart(pd.concat(tables)).transform_filter("datum.number == seed")
average = rows.transform_filter("datum.name == 'average'")
place = alt.Y("name:N", scale=alt.Scale(domain=names[1:] + names[:1]), title=None)
size = alt.condition("datum.name == 'average'", alt.value(200), alt.value(70))


def miss(field):
    return axis_x(field, "Root-squared miss", 4, 16)


chart = alt.layer(
    rows.mark_rule(color=GREY).encode(miss("stick"), place, x2="closest"),
    rows.mark_square(color=BLUE, opacity=1).encode(miss("stick"), place, size=size),
    rows.mark_circle(color=ORANGE, opacity=1).encode(miss("closest"), place, size=size),
    readout("● closest rows {datum.closest:.1f}", average, color=ORANGE),
    readout("■ stick {datum.stick:.1f}", average, align="right", color=BLUE),
)
chart = chart.add_params(seed).properties(height=250)
