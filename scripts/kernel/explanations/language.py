"""Slips in plain Python."""

import builtins
import re

from kernel.explanations.mishap import Mishap, Rule


def _not_callable(mishap: Mishap) -> str:
    for name in re.findall(r"(?<![\w.])(\w+)\(", mishap.line):
        if hasattr(builtins, name) and not callable(mishap.names.get(name, print)):
            return (
                f"`{name}` was given a value of your own, which hides Python's `{name}`. "
                f"Rename yours, and run `del {name}` once."
            )
    return (
        "Round brackets call a function, and this is not one. Use `[...]` to pick an item, `*` to "
        "multiply, and no brackets at all after a value such as `.shape`."
    )


RULES: list[Rule] = [
    (
        "TypeError",
        r"for \^|bitwise_xor|'r?xor'",
        "In Python, `^` does not raise to a power. Write `**`, as in `x ** 2`.",
    ),
    (
        "TypeError",
        "'NoneType'",
        "One of these values is `None`. That is what a function gives back when it has no "
        "`return`; printing a value does not return it.",
    ),
    ("TypeError", "object is not callable", _not_callable),
    (
        "TypeError",
        "'(?:function|method|builtin_function_or_method)'",
        "A function is being used as if it were its result. Call it with round brackets, as in "
        "`x.mean()`.",
    ),
    (
        "TypeError",
        "concatenate str|'str' and '(?:int|float)'|'(?:int|float)' and 'str'",
        "One side is text and the other is a number. Turn text into a number with `float(...)`, "
        "or a number into text with `str(...)`. `input()` always gives text.",
    ),
    (
        "TypeError",
        "unsupported operand.*'list'|multiply sequence|concatenate list",
        "A plain list does not do arithmetic item by item. Make it an array with `np.array(...)`, "
        "or use a loop. If the value is text, convert it with `float(...)`.",
    ),
    (
        "TypeError",
        "indices must be integers.*float|'(?:numpy.)?float\\d*' object cannot be interpreted",
        "A position or a count must be a whole number. `/` always gives a decimal, so use `//` or "
        "`int(...)`.",
    ),
    (
        "TypeError",
        r"'(?:numpy\.)?(?:int|float)\d*' object is not (?:iterable|subscriptable)|has no len",
        "This is a single value, where a list of them is needed. To repeat something `n` times, "
        "loop over `range(n)`.",
    ),
    (
        "TypeError",
        r"missing \d+ required positional arguments?: (.*)",
        "The call gives no value for {0}. If this is a model, check that it was made with "
        "brackets, as in `LinearRegression()`.",
    ),
    (
        "TypeError",
        r"takes .* positional arguments? but",
        "The call gives more values than the function takes. Compare it with the `def` line.",
    ),
    (
        "ValueError",
        "values to unpack",
        "There must be exactly as many names on the left as there are values on the right.",
    ),
    (
        "ValueError",
        r"invalid literal for int\(\) with base 10: (.*)",
        "`int` needs a whole number written in digits, and was given `{0}`. For a decimal, use "
        "`float`.",
    ),
    (
        "ValueError",
        "math domain error|expected a (?:positive|nonnegative) input",
        "A logarithm needs a number above zero, and a square root one that is not negative.",
    ),
    (
        "IndexError",
        "out of range|out of bounds|out-of-bounds",
        "That position is past the end. Counting starts at 0, so the last is the length less 1.",
    ),
    (
        "ZeroDivisionError",
        "",
        "The number being divided by is zero. Look for an empty list, or a count or spread of 0.",
    ),
    (
        "OverflowError",
        "range|too large|not representable",
        "A number has grown too large to hold. In a training loop, the usual cause is a step "
        "that is too big.",
    ),
    (
        "RecursionError",
        "",
        "A function keeps calling itself and never stops. It needs a case that returns without "
        "another call, and each call must get closer to that case.",
    ),
    (
        "SystemExit",
        "",
        "The code asked Python to stop here. Nothing is lost, and you can run it again.",
    ),
]
