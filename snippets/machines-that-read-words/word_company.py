"""The tokens whose company in the car names is most like that of a chosen token."""

import altair as alt
import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics.pairwise import cosine_similarity

from course.figures.kit import BLUE, axis_x, choice, readout

counter = CountVectorizer(analyzer=str.split)
counts = counter.fit_transform(pd.read_csv("data/cars.csv")["name"]).toarray()
tokens = list(counter.get_feature_names_out())
company = counts.T @ counts
np.fill_diagonal(company, 0)
alike = pd.DataFrame(cosine_similarity(company).round(6), index=tokens, columns=tokens)

offered = ["vw", "civic", "corolla", "maxda", "chevroelt", "toyouta"]
rows = []
for token in offered:
    closest = alike[token].drop(token).sort_values(ascending=False, kind="stable").head(6)
    names = int(counts[:, tokens.index(token)].sum())
    rows += [(token, names, rank, *pair) for rank, pair in enumerate(closest.items())]

asked = choice("asked", offered, start="civic", label="Token")
table = pd.DataFrame(rows, columns=["token", "names", "rank", "other", "cosine"])
chosen = alt.Chart(table).transform_filter("datum.token == asked")
x = axis_x("cosine", "Cosine similarity of their company", 0, 1, tickCount=5)
y = alt.Y("rank:O", axis=None)

bars = chosen.mark_bar(color=BLUE, opacity=0.35).encode(x, y)
labels = chosen.mark_text(align="left", x=6).encode(y, text="other:N")
words = readout("{asked}: seen in {datum.names} {datum.names == 1 ? 'name' : 'names'}", chosen)

chart = alt.layer(bars, labels, words).add_params(asked).properties(height=250)
