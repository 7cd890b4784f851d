"""Numbers as a sentence writes them."""

import re
from dataclasses import dataclass

DIGITS = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?"
NUMERAL = re.compile(rf"(?<![\w.])([−-]?)({DIGITS})(%| per cent)?")
WORDS = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
).split()


@dataclass(frozen=True)
class Numeral:
    value: float
    # What its last digit is worth.
    step: float

    def stands_for(self, exact: float) -> bool:
        return abs(exact - self.value) <= self.step / 2 + 1e-12 * abs(self.value)


def numerals_in(text: str) -> list[Numeral]:
    """The numbers in digits or, if there are none, those spelt out."""
    found = []
    for sign, digits, per_cent in NUMERAL.findall(text):
        scale = 0.01 if per_cent else 1
        size = float(digits.replace(",", "")) * scale
        found.append(Numeral(-size if sign else size, scale * 10 ** -len(digits.partition(".")[2])))
    words = re.findall(r"[a-z]+", text.lower())
    return found or [Numeral(WORDS.index(word), 1) for word in words if word in WORDS]
