"""From opening a page to a cell's result: the built site beside stock Pyodide on a bare page."""

import html
import shutil
import sys
from statistics import median

from course.runtime.library import wheel_files
from course.runtime.wheels import pyodide_folder
from tests.bench import Table
from tests.bench._host import PAGES, body_of
from tests.bench._visits import visits
from tests.support.courses import REAL, build_course, scratch_folder

SKLEARN = """\
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import StandardScaler

cars = pd.read_csv("data/cars.csv")
X = StandardScaler().fit_transform(cars[["weight", "horsepower", "year"]])
print(LinearRegression().fit(X, cars["mpg"]).coef_.round(1))"""
# Each cell's code, and something that only its right result contains.
CELLS = {
    "plain": ("print(sum(n * n for n in range(100)))", "328350"),
    "NumPy": ("import numpy as np\n\nprint(np.linspace(0, 9, 10).dot(np.ones(10)))", "45.0"),
    "scikit-learn": (SKLEARN, "[-5.5 -0.2  2.8]"),
    "plot": ("import matplotlib.pyplot as plt\n\nplt.plot([1, 3, 2])\nplt.title('Rise')", "<svg"),
}
LINK_MEGABITS = 50
LOOPBACK, LINK = "loopback", f"{LINK_MEGABITS} Mbit/s"
# How many times sooner than stock the result should come.
TARGETS = {
    ("Chromium", "plain", LOOPBACK, "return"): 3,
    ("Chromium", "NumPy", LOOPBACK, "return"): 3,
    ("Chromium", "plot", LOOPBACK, "return"): 4,
    ("Chromium", "scikit-learn", LOOPBACK, "return"): 8,
    ("Chromium", "scikit-learn", LOOPBACK, "first"): 4,
    ("Chromium", "scikit-learn", LINK, "first"): 2,
    ("Firefox", "scikit-learn", LOOPBACK, "return"): 4,
    ("WebKit", "scikit-learn", LOOPBACK, "return"): 4,
}
SETTINGS = [
    *(("Chromium", cell, link) for link in (LOOPBACK, LINK) for cell in CELLS),
    ("Firefox", "scikit-learn", LOOPBACK),
    ("WebKit", "scikit-learn", LOOPBACK),
]


def build_sites():
    """One folder that holds ours/ and stock/, each with a page for each cell."""
    root = scratch_folder()
    lessons = {
        f"docs/bench/{name.lower()}.md": (
            f"---\ndescription: One cell.\n---\n\n# The {name} cell\n\n"
            f'```python run id="cell"{' alt="A line"' * (name == "plot")}\n{code}\n```\n'
        )
        for name, (code, _) in CELLS.items()
    }
    build_course(lessons).rename(root / "ours")
    stock = shutil.copytree(pyodide_folder(), root / "stock")
    for file in (*wheel_files(), PAGES / "stock.js", REAL.data / "cars.csv"):
        shutil.copy(file, stock)
    page = (PAGES / "stock.html").read_text(encoding="utf-8")
    for name, (code, _) in CELLS.items():
        (stock / f"{name}.html").write_text(page.replace("@CODE@", html.escape(code)), "utf-8")
    # Compressing must not count against whoever asks first.
    for file in root.rglob("*.*"):
        if file.is_file():
            body_of(file)
    return root


def measure(root, browser, cell, link, rounds):
    """{visit: {site: [Visit]}}. A case with a target is timed `rounds` times, any other once."""
    wanted = {
        kind: rounds if (browser, cell, link, kind) in TARGETS else 1
        for kind in ("first", "return")
    }
    found = {kind: {"stock": [], "ours": []} for kind in wanted}
    paths = {"stock": f"/stock/{cell}.html", "ours": f"/ours/bench/{cell.lower()}/"}
    megabits = LINK_MEGABITS if link == LINK else None
    for profile in range(wanted["first"]):
        print(f"{browser}, {cell}, {link}…", file=sys.stderr, flush=True)
        for site, path in paths.items():
            count = 1 + (wanted["return"] if profile == 0 else 0)
            made = visits(browser, root, path, count, megabits)
            for visit in made:
                assert CELLS[cell][1] in visit.output, (site, cell, visit.output)
                assert site == "stock" or visit.start == "fast", "The fast start was not used."
            found["first"][site] += made[:1]
            found["return"][site] += made[1:]
    return found


def tables(rounds):
    root = build_sites()
    times, sizes = [], []
    for browser, cell, link in SETTINGS:
        for kind, sites in measure(root, browser, cell, link, rounds).items():
            stock, ours = _medians(sites, "seconds")
            target = TARGETS.get((browser, cell, link, kind))
            verdict = (
                f"{target}x: {'met' if stock / ours >= target else 'MISSED'}" if target else ""
            )
            figures = [f"{stock:.2f}", f"{ours:.2f}", f"{stock / ours:.1f}x", verdict]
            times.append([browser, cell, link, kind, *figures])
            if link == LOOPBACK:
                sizes.append([browser, cell, kind, *_size(sites, "bytes"), *_size(sites, "memory")])
    yield Table(
        "Seconds from opening the page to the result",
        ["Browser", "Cell", "Link", "Visit", "Stock", "Ours", "Sooner by", "Target"],
        times,
        f"A row with a target is the median of {rounds}; the others are single timings.",
    )
    yield Table(
        "Megabytes downloaded, and peak memory above the idle browser's",
        ["Browser", "Cell", "Visit", "Stock", "Ours", "Ratio", "Stock memory", "Ours", "Ratio"],
        sizes,
        "The target is a ratio of at most 1.25, for memory and for scikit-learn's first download.",
    )


def _medians(sites, field):
    return [median(getattr(visit, field) for visit in made) for made in sites.values()]


def _size(sites, field):
    stock, ours = (value / 1e6 for value in _medians(sites, field))
    return f"{stock:.1f}", f"{ours:.1f}", f"{ours / stock:.2f}" if stock > 0.1 else ""
