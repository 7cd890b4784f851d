"""No exact-looking number stands in a lesson with nothing behind it."""

import re

from course.faults import Faults
from course.model import Claim, Given, Page, Prose, Slot
from course.verify.sums import check_sums, spoken, sums_in

# Two decimals or more: such a number was almost surely copied from some output.
EXACT = re.compile(r"(?<![\w./])\d[\d,]*\.\d{2,}(?!\.?\w)")


def check_numbers(page: Page, faults: Faults) -> None:
    if not page.taught:
        return
    proses = page.find(Prose)
    backing = [code.text for code in page.code]
    for prose in proses:
        # A drill's sums are checked once its values are known.
        if not any(isinstance(part, Slot) for part in prose.parts):
            check_sums(prose, faults)
        backing += [part.shown for part in prose.parts if isinstance(part, Claim | Given)]
        backing += [found.text for found in sums_in(spoken(prose))]
    backed = {_value(number) for number in re.findall(r"\d[\d,]*\.\d+", " ".join(backing))}
    backed |= {float(number) for number in re.findall(r"\d+\.\d+", " ".join(backing))}

    for prose in proses:
        text = " ".join(part for part in prose.parts if isinstance(part, str))
        for number in dict.fromkeys(EXACT.findall(text)):
            if _value(number) not in backed:
                line = prose.line + prose.source.count("\n", 0, prose.source.find(number))
                remedy = (
                    f"Tie it to code: {{{{{number} = expression}}}}. "
                    f"If you chose it and no code gives it, write {{{{{number}}}}}."
                )
                faults.add(line, f"Nothing checks the number {number}.", remedy)


def _value(number: str) -> float:
    return float(number.replace(",", ""))
