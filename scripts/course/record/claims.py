"""Is what a sentence shows still what the code gives?"""

import re

from course.faults import Faults
from course.model import Claim
from course.numerals import numerals_in
from course.record.recording import Json, describe


def judge_claim(claim: Claim, result: Json, faults: Faults) -> None:
    sentence = f"“{claim.sentence}”"
    if "error" in result:
        problem = f"`{claim.expression}` raised {describe(result['error'])}, in {sentence}"
        faults.add(claim.line, problem, "Mend it. It can use the names of this page's code.")
    elif not agrees(claim.shown, result["values"]):
        gives = ", ".join(f"{v:.8g}" if isinstance(v, float) else str(v) for v in result["values"])
        problem = f"{sentence} says {claim.shown}, but `{claim.expression}` gives {gives}."
        faults.add(claim.line, problem, "Correct the sentence, and read those round it again.")


def agrees(shown: str, values: list[bool | float | str]) -> bool:
    """Truths must hold, names must be shown in order, and numbers must round to those shown."""
    if not values:
        return False
    if all(isinstance(value, bool) for value in values):
        return all(values)
    if all(isinstance(value, str) for value in values):
        names = r"\b.*\b".join(re.escape(_words(str(value))) for value in values)
        return bool(re.search(rf"(?<!\w){names}(?!\w)", _words(shown)))
    numerals = numerals_in(shown)
    return len(numerals) == len(values) and all(
        not isinstance(value, str) and numeral.stands_for(value)
        for numeral, value in zip(numerals, values, strict=True)
    )


def _words(text: str) -> str:
    return " ".join(text.lower().replace("_", " ").split())
