"""A small course of cells, and a reader's way of working them."""

import re
from functools import cache
from itertools import count

from playwright.sync_api import expect

from tests.support.courses import build_course

RUNS = count()
SETTLED = re.compile("done|error|stopped")
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


def lesson(title, *blocks):
    links = "[Free](free.md) [Chain](chain.md) [Tasks](tasks.md) [Science](science.md)"
    return "\n\n".join([f"---\ndescription: {title}.\n---", f"# {title}", links, *blocks]) + "\n"


def fence(name, code, options=""):
    return f'```python run id="{name}" {options}'.strip() + f"\n{code}\n```"


TOTAL = """total = 0
for mark in marks:
    total = total + mark
print("total", total)"""

DOUBLE = """//// exercise | double
Make `doubled`, each of the marks times `factor`.

```python setup
factor = 2
```

```python starter
doubled = ...
```

```python solution
doubled = [unfindable * factor for unfindable in marks]
```

```python checks
variables("doubled")
variables("doubled", given={"factor": 5})
```

/// hint
Take each mark in turn.
///

/// hint
A list comprehension fits on one line.
///

/// mistake
That repeats the list.

```python
doubled = marks * factor
```
///
////"""

SCIENCE = """import pandas as pd
from sklearn.linear_model import LinearRegression

cars = pd.read_csv("data/cars.csv")
model = LinearRegression().fit(cars[["weight"]], cars["mpg"])
print(round(model.intercept_, 2))"""

MARKS = fence("marks", "marks = [3, 4, 5]")
FILES = {
    "docs/cells/free.md": lesson("Free", fence("free", "6 * 7"), fence("after", '"after"')),
    "docs/cells/chain.md": lesson(
        "Chain",
        MARKS,
        fence("meant", "1 / 0", 'raises="ZeroDivisionError"'),
        fence("asks", 'name = input("Name? ")', 'inputs="Ada"'),
        fence("total", TOTAL),
        fence("last", "print(name, total)"),
    ),
    "docs/cells/tasks.md": lesson("Tasks", MARKS, DOUBLE, fence("after", "print(marks)")),
    "docs/cells/science.md": lesson("Science", fence("fit", SCIENCE)),
    "docs/lab.md": "# Lab\n\n/// generated | lab\n///\n",
    "docs/playground.md": "# Playground\n\n" + fence("playground", "1 + 1") + "\n",
}


@cache
def cell_course():
    """The folder of the built course."""
    return build_course(FILES)


def turn_to(page, title):
    """Follows a link to another lesson, which does not reload."""
    page.locator("article p").get_by_role("link", name=title, exact=True).click()
    expect(page.locator("article h1")).to_contain_text(title)


class Cell:
    def __init__(self, page, name):
        self.page = page
        self.root = page.locator(f'[data-cell="{name}"]')
        self.code = self.root.locator("[data-code]")
        self.editor = self.code.locator(".cm-content")
        self.output = self.root.locator("[data-output]")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def open(self):
        expect(self.button("Run")).to_be_visible()
        self.code.click()
        expect(self.editor).to_be_focused()

    def write(self, code):
        self.open()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.press("Delete")
        self.page.keyboard.insert_text(code)

    def text(self):
        return "\n".join(self.editor.locator(".cm-line").all_text_contents())

    def reaches(self, state):
        expect(self.root).to_have_attribute("data-state", state)

    def start(self, code=None):
        if code is not None:
            self.write(code)
        self.press("Run")

    def run(self, code=None, state="done"):
        """Runs it to its end, and gives the text of its output."""
        self.start(code)
        self.reaches(SETTLED)
        said = self.output.inner_text().strip()
        assert self.root.get_attribute("data-state") == state, said
        return said

    def start_endless(self, code="while True: pass"):
        """Returns once Python is inside that code."""
        sign = f"begun {next(RUNS)}."  # The last run's output stays until this one has some.
        self.start(f'print("{sign}", flush=True)\n{code}')
        expect(self.output).to_contain_text(sign)

    def answer(self, prompt, text):
        field = self.root.get_by_label(prompt)
        expect(field).to_be_focused()
        self.reaches("input")
        field.fill(text)
        field.press("Enter")

    def check(self, code=None):
        if code is not None:
            self.write(code)
        self.press("Check")
        self.reaches(SETTLED)
        return self.root.get_attribute("data-verdict")
