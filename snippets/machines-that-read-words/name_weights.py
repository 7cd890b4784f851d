"""One car's name as word counts, and as TF-IDF."""

import altair as alt
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer

from course.figures.kit import BLUE, axis_x, choice, readout, switch

names = pd.read_csv("data/cars.csv")["name"]
weigher = TfidfVectorizer(analyzer=str.split).fit(names)
offered = ["ford gran torino (sw)", "toyota corolla liftback", "vw rabbit custom"]

rows = []
for name in offered:
    values = weigher.transform([name]).toarray()[0]
    for place, token in enumerate(name.split()):
        holding = sum(token in other.split() for other in names)
        value = values[weigher.vocabulary_[token]]
        rows.append((name, place, f"{token}, in {holding} names", value))

car = choice("car", offered, start=offered[0], label="Name")
weigh = switch("weigh", start=True, label="Use TF-IDF")
chosen = (
    alt.Chart(pd.DataFrame(rows, columns=["name", "place", "label", "tf_idf"]))
    .transform_filter("datum.name == car")
    .transform_calculate(value="weigh ? datum.tf_idf : 1")
)
y = alt.Y("place:O", axis=None)
x = axis_x("value", "Number in the token's column", 0, 1, tickCount=5)

bars = chosen.mark_bar(color=BLUE, opacity=0.35).encode(x, y)
labels = chosen.mark_text(align="left", x=6).encode(y, text="label:N")
words = readout("{weigh ? 'TF-IDF' : 'Word counts'}")

chart = alt.layer(bars, labels, words).add_params(car, weigh).properties(height=210)
