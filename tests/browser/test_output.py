"""How the kernel's outputs sit in a real page."""

import pytest

from tests.support.courses import build_course
from tests.support.server import serve

LESSON = """
---
description: One of each kind of output.
---
# Outputs

```python run id="table"
import numpy as np, pandas as pd
pd.DataFrame(np.arange(10500).reshape(300, 35)).rename(columns={0: "<age>"})
```

```python run id="plot" alt="A rising line."
import matplotlib.pyplot as plt
plt.plot([1, 2, 4], "k", label="guess")
plt.legend()
plt.xlabel("hours")
```

```python run id="wide" alt="Three rising lines."
for axes in plt.subplots(1, 3, figsize=(11, 3))[1]:
    axes.plot([1, 2])
```

```python run id="trouble" warns="UserWarning" raises="NameError"
import warnings
print("word " * 100)
warnings.warn("thin ice")
slope = 3
2 * slop
```
"""


@pytest.fixture(scope="module")
def address():
    return serve(build_course({"docs/chapter/outputs.md": LESSON})) + "chapter/outputs/"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_outputs_are_legible_on_a_phone(new_page, axe, address, scheme):
    page = new_page(viewport={"width": 360, "height": 740}, color_scheme=scheme)
    page.goto(address)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    table = page.get_by_role("group", name="Table, 300 rows × 35 columns")
    assert table.evaluate("box => box.scrollWidth > box.clientWidth")
    assert table.get_by_role("columnheader").first.inner_text() == "<age>"

    label = page.get_by_role("img", name="A rising line.").get_by_text("hours")
    ink = page.locator(".output-text").evaluate("text => getComputedStyle(text).color")
    assert label.evaluate("text => getComputedStyle(text).fill") == ink
    assert label.bounding_box()["height"] >= 10
    axe(page)
