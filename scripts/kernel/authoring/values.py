"""Values as they are written in a sentence."""

import re
from fractions import Fraction
from typing import Any

MOST_DECIMALS = 6


def plain(value: Any) -> Any:
    """NumPy and pandas values as Python's own."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple | range):
        return [plain(item) for item in value]
    return value


def without_noise(number: float) -> float:
    """0.30000000000000004 is 0.3, and a number that never ends is refused."""
    short = round(number, MOST_DECIMALS)
    if not abs(number - short) <= 1e-12 * max(1, abs(number)):
        raise ValueError(f"{number!r} has too many decimals to show: round it, or give a format")
    return short + 0.0


def show(value: Any, spec: str = "") -> str:
    """`spec` is a format such as `.2f`. `()` in it puts brackets round a negative number."""
    value = plain(value)
    if isinstance(value, list):
        return ", ".join(show(item, spec) for item in value)
    form = spec.replace("()", "")
    if isinstance(value, bool) or not isinstance(value, int | float | Fraction):
        text = format(value, form)
    elif form:
        # Halves round away from zero, as they do on paper.
        text = format(value * (1 + 1e-14) if isinstance(value, float) else value, form)
        text = re.sub(r"^-(?=[0.]+%?$)", "", text)
    elif isinstance(value, Fraction):
        text = str(value)
    else:
        grouping = "," if abs(value) >= 10_000 else ""
        text = f"{without_noise(value):{grouping}.{MOST_DECIMALS}f}".rstrip("0").rstrip(".")
    text = re.sub(r"(?<![\w.])-(?=\d)", "−", text)
    return f"({text})" if "()" in spec and text.startswith("−") else text
