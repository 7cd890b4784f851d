"""Code that Python could not read."""

import re

from kernel.explanations.mishap import Mishap, Rule
from kernel.explanations.names import AVAILABLE

_LOOKALIKES = {"−": "-", "–": "-", "—": "-", "×": "*", "·": "*", "÷": "/", "²": "**2"}
_LOOKALIKES |= {"≤": "<=", "≥": ">=", "≠": "!="}

_LINES = {
    r"[!%]?(pip3?|conda|uv) +\w": f"Nothing is installed with `pip` here. {AVAILABLE} "
    "Delete this line and import what you need.",
    r"%matplotlib": "`%matplotlib` is a command for Jupyter, not Python. Plots appear here "
    "without it, so delete the line.",
    r"%": "A line that starts with `%` is a command for Jupyter, not Python. Delete it.",
    r"!": "A line that starts with `!` asks Jupyter to run a program, and there are no programs "
    "here but Python. Delete it.",
    r">>>": "`>>>` is Python's prompt, copied along with the code. Delete it from each line.",
    r"else +if\b": "Python spells `else if` as `elif`.",
    r"[^#'\"]*(&&|\|\|)": "Python writes `and` and `or`. For arrays and columns, use a single "
    "`&` or `|`, with brackets round each comparison.",
}


def _not_python(mishap: Mishap) -> str | None:
    return next((words for start, words in _LINES.items() if re.match(start, mishap.line)), None)


def _lookalike(mishap: Mishap) -> str | None:
    sign = mishap.message.split("'")[1]
    if sign not in _LOOKALIKES:
        return None
    return f"`{sign}` is a printer's sign, which Python does not know. Type `{_LOOKALIKES[sign]}`."


def _single_equals(mishap: Mishap) -> str | None:
    in_test = re.match(r"(if|elif|while)\b[^:]*[^=!<>]=[^=]", mishap.line)
    if "'=='" in mishap.message and not (
        in_test or re.search(r"[\[(][^\])]*=|\]\s*=.*\]", mishap.line)
    ):
        return (
            "The left of `=` must be a name, with no spaces or signs in it. To compare, use `==`."
        )
    if in_test or "==" in mishap.message:
        return "One `=` stores a value. To ask whether two things are equal, use two: `==`."
    return None


RULES: list[Rule] = [
    ("SyntaxError", "", _not_python),
    (
        "SyntaxError",
        "invalid character '([“”‘’„])'",
        "`{0}` is a curly quote, as a word processor or a phone types it. Python needs straight "
        "quotes: `\"` or `'`.",
    ),
    ("SyntaxError", "invalid character '", _lookalike),
    (
        "SyntaxError",
        "invalid non-printable character",
        "An invisible character came in with pasted text. Type this line again by hand.",
    ),
    (
        "IndentationError",
        "expected an indented block",
        "After a line that ends in `:`, the lines that belong to it must start four spaces "
        "further in.",
    ),
    (
        "IndentationError",
        "unexpected indent",
        "This line starts further in than the one before. Only a line that ends in `:` opens an "
        "indented block, so remove the extra spaces.",
    ),
    (
        "IndentationError",
        "",
        "The lines of a block must start in exactly the same place. Line this one up with those "
        "above it, using spaces and no tabs.",
    ),
    (
        "SyntaxError",
        "expected ':'",
        "A line that starts with `if`, `else`, `for`, `while` or `def` must end with a colon.",
    ),
    (
        "SyntaxError",
        "'(.)' was never closed",
        "This `{0}` has no partner. Count the opening and closing brackets from here on.",
    ),
    (
        "SyntaxError",
        "(?:unmatched|closing parenthesis) '(.)'",
        "This `{0}` does not pair with an opening bracket of its own kind.",
    ),
    (
        "SyntaxError",
        "unterminated .*string",
        "A quote opens some text here, and nothing closes it. End the text with the same kind of "
        "quote.",
    ),
    ("SyntaxError", "Missing parentheses in call to 'print'", "Write `print(...)`, with brackets."),
    ("SyntaxError", "", _single_equals),
    (
        "SyntaxError",
        "forgot a comma|invalid decimal literal",
        "Two things stand side by side with nothing between them. Items need commas, and "
        "multiplying needs `*`, as in `2 * x`.",
    ),
    (
        "SyntaxError",
        "'return' outside function",
        "`return` belongs inside a `def`. Indent it to match the rest of the function.",
    ),
]
