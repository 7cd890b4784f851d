"""The boxes that a chart cuts among the penguins, at each depth."""

import altair as alt
import pandas as pd
from sklearn.model_selection import ShuffleSplit, cross_val_score
from sklearn.tree import DecisionTreeClassifier

from course.figures.kit import BLUE, GREEN, INK, ORANGE, axis_x, axis_y, readout, slider

columns = {"bill_length_mm": "bill", "flipper_length_mm": "flipper"}
birds = pd.read_csv("data/penguins.csv").rename(columns=columns)
birds = birds[["bill", "flipper", "species"]].dropna()
X, answers = birds[["bill", "flipper"]].to_numpy(), birds["species"].to_numpy(dtype=str)
splits = ShuffleSplit(20, test_size=0.3, random_state=0)


def boxes(fitted, node, edges):
    tree = fitted.tree_
    if tree.children_left[node] < 0:
        return [edges | {"species": str(fitted.classes_[tree.value[node].argmax()])}]
    name, limit = ["bill", "flipper"][tree.feature[node]], tree.threshold[node]
    below = boxes(fitted, tree.children_left[node], edges | {f"{name}_end": limit})
    return below + boxes(fitted, tree.children_right[node], edges | {name: limit})


whole = {"bill": 30, "bill_end": 62, "flipper": 168, "flipper_end": 235}
rows = []
for most in range(1, 8):
    fitted = DecisionTreeClassifier(max_depth=most, random_state=0).fit(X, answers)
    facts = {
        "most": most,
        "leaves": fitted.get_n_leaves(),
        "own": fitted.score(X, answers),
        "held": cross_val_score(fitted, X, answers, cv=splits).mean(),
    }
    rows += [box | facts for box in boxes(fitted, 0, whole)]

deepest = slider("deepest", 1, 7, start=2, label="Depth")
x = axis_x("bill", "Bill length in mm", 30, 62, grid=False)
y = axis_y("flipper", "Flipper length in mm", 168, 235, grid=False)
names = ["Adelie", "Chinstrap", "Gentoo"]
palette = alt.Scale(domain=names, range=[BLUE, ORANGE, GREEN])
colour = alt.Color("species:N", scale=palette, legend=None)
labels = pd.DataFrame({"bill": [35.5, 54, 56.5], "flipper": [170.5, 175, 232.5], "species": names})
leaves = alt.Chart(pd.DataFrame(rows)).transform_filter("datum.most == deepest")
words = "{datum.leaves} leaves\nOwn birds {datum.own:.0%}, held-out birds {datum.held:.0%}"

chart = (
    alt.layer(
        leaves.mark_rect(fillOpacity=0.16, stroke=INK, strokeWidth=0.8).encode(
            x, y, colour, x2="bill_end", y2="flipper_end"
        ),
        alt.Chart(birds)
        .mark_point(filled=True, size=22, opacity=0.9)
        .encode(x, y, colour, alt.Shape("species:N", legend=None)),
        alt.Chart(labels).mark_text(color=INK).encode(x, y, text="species:N"),
        readout(words, leaves),
    )
    .add_params(deepest)
    .properties(height=350)
)
