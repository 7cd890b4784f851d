"""Search and the glossary's filters, from a keystroke to the next painted frame."""

import random
import re
from pydoc_data.topics import topics
from statistics import median
from time import perf_counter

import yaml
from playwright.sync_api import sync_playwright

from tests.bench import Table
from tests.support import chromium
from tests.support.courses import REAL, build_course
from tests.support.server import serve

CHAPTERS, LESSONS_EACH, TERMS_EACH = 11, 5, 4
SECTIONS_EACH, WORDS_EACH = 6, 300
# Common words, short prefixes, a slip and a word that is nowhere: each is slow in its own way.
QUERIES = ["the object", "expression statement", "co", "atribute refrence", "zzyzx function"]

TYPE = """async (field, query) => {
  const times = [];
  for (let length = 1; length <= query.length; length++) {
    const start = performance.now();
    field.value = query.slice(0, length);
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    times.push(performance.now() - start);
  }
  return times;
}"""


def full_size_course():
    """Python's own manual supplies English with a natural spread of words."""
    words = re.findall(r"[a-z]+", " ".join(topics.values()).lower())
    pick = random.Random(0)
    names = pick.sample(sorted({word for word in words if len(word) > 5}), 900)

    def passage(length):
        start = pick.randrange(len(words) - length)
        return " ".join(words[start : start + length])

    files = {"docs/glossary.md": (REAL.docs / "glossary.md").read_text(encoding="utf-8")}
    known = []
    for number in range(CHAPTERS * LESSONS_EACH):
        terms = {
            f"{names.pop()} rule": {"standard": [names.pop(), names.pop()], "means": passage(20)}
            for _ in range(TERMS_EACH)
        }
        marked = [*terms, *pick.sample(known, min(10, len(known)))]
        known += terms
        files[f"docs/chapter-{number // LESSONS_EACH}/lesson-{number}.md"] = "\n\n".join(
            [
                f"---\n{yaml.safe_dump({'description': passage(20), 'terms': terms})}---",
                f"# {passage(4)}",
                " ".join(f"[[{term}]]" for term in marked),
                *(f"## {passage(5)}\n\n{passage(WORDS_EACH)}" for _ in range(SECTIONS_EACH)),
            ]
        )
    return build_course(files)


def tables(rounds):
    root = serve(full_size_course())
    jobs = [
        ("search", "chapter-5/lesson-25/", "[data-open-search]", ".search :text('Type to')"),
        ("vocabulary panel", "chapter-5/lesson-25/", "[data-open-vocabulary]", ".vocabulary dfn"),
        ("glossary", "glossary/", "[value=plain]", "[data-entry]"),
        ("glossary, standard to plain", "glossary/", "[value=standard]", "[data-standard-entry]"),
    ]
    rows = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**chromium.launch_options()).new_page()
        for name, address, opener, ready in jobs:
            page.goto(root + address)
            start = perf_counter()
            page.click(opener)
            page.wait_for_selector(ready)
            opened = (perf_counter() - start) * 1000
            field = page.get_by_role("searchbox")
            runs = [
                [time for query in QUERIES for time in field.evaluate(TYPE, query)]
                for _ in range(rounds)
            ]
            keys = [median(times) for times in zip(*runs, strict=True)]
            rows.append([name, *(f"{ms:.0f} ms" for ms in (opened, median(keys), max(keys)))])
    lessons = CHAPTERS * LESSONS_EACH
    yield Table(
        "Keystrokes",
        ["Where", "First opening", "Median keystroke", "Slowest keystroke"],
        rows,
        f"A generated course: {lessons} lessons of {SECTIONS_EACH * WORDS_EACH} words, and "
        f"{lessons * TERMS_EACH} terms. The target is 100 ms a keystroke.",
    )
