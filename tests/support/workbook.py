"""A two-lesson course with every kind of practice, and what a reader does in it."""

from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from tests.support.courses import REAL, build_course

SAMPLES = Path(__file__).parent.parent / "samples"
STICKS = "lines/sticks/"
MISSES = "lines/misses/"

SECOND_LESSON = """
    ---
    description: A second lesson.
    level: beginner
    ---

    # Misses

    ```python run id="sum"
    print(1 + 1)
    ```

    //// exercise | miss
    Write `miss`.

    ```python starter
    def miss(guess, answer):
        return 0
    ```

    ```python solution
    def miss(guess, answer):
        return answer - guess
    ```

    ```python checks
    call("miss", 3, 5)
    call("miss", 4, 1)
    ```
    ////
"""


@cache
def workbook():
    """The folder of the built site."""
    return build_course(
        {
            "docs/index.md": "# Home\n\n/// generated | continue\n///\n",
            "docs/lines/sticks.md": (SAMPLES / "sticks.md").read_bytes(),
            "docs/lines/misses.md": SECOND_LESSON,
            "docs/progress.md": (REAL.docs / "progress.md").read_bytes(),
        }
    )


def visit(page, url):
    page.goto(url)
    return page


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def answer_drill(page, name, text):
    drill = page.locator(f"[data-drill={name}]")
    drill.get_by_label("Your answer").fill(text)
    button(drill, "Check").click()
    return drill


def answer_question(page, name, option):
    question = page.locator(f"[data-question={name}]")
    question.get_by_label(option).check()
    button(question, "Check").click()
    return question


def type_code(page, name, code):
    cell = page.locator(f"[data-cell={name}]")
    cell.locator("[data-code]").click()
    expect(cell.locator(".cm-content")).to_be_focused()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)
    return cell


def pass_exercise(page, name, code):
    cell = type_code(page, name, code)
    button(cell, "Check").click()
    expect(cell).to_have_attribute("data-verdict", "pass")
