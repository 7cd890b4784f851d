"""Makes a drill's variants from the author's function."""

import math
import random
import re
from typing import Any

from kernel.authoring.asides import quietly
from kernel.authoring.values import plain, show, without_noise
from kernel.errors import summarise
from kernel.execute import execute
from kernel.session import Json, Namespace, Session, fresh_namespace

VARIANTS = 8
DRAWS = 120
FORMATTED = re.compile(r"(.+?):([+,]*(?:\.\d+[f%])?(?:\(\))?)")


class PartError(Exception):
    """A slot or a slip failed. The arguments are its kind and index."""


def drill(
    _session: Session, code: str, slots: list[Json], slips: list[str], places: int | None
) -> Json:
    try:
        with quietly():
            return {"variants": _variants(code, slots, slips, places)}
    except PartError as error:
        return {"error": summarise(error.__cause__ or error), "part": error.args}
    except BaseException as error:
        return {"error": summarise(error)}


def _variants(code: str, slots: list[Json], slips: list[str], places: int | None) -> list[Json]:
    namespace = fresh_namespace()
    execute(code, namespace, "drill")
    if not callable(namespace.get("drill")):
        raise NameError("the fence must define `drill(pick)`")
    generator = random.Random(0)
    variants: list[Json] = []

    def pick(*choices: Any) -> Any:
        """The first choice for the variant on the page, and any of them after that."""
        return generator.choice(choices) if draw else choices[0]

    for draw in range(DRAWS):
        names = namespace["drill"](pick)
        if names is None:
            continue
        if not isinstance(names, dict) or "answer" not in names:
            raise TypeError("`drill` must set `answer` and end with `return locals()`")
        # "Another one" should have another answer, while there are others to be had.
        repeats = any(_answer(names["answer"], places) == other["answer"] for other in variants)
        if repeats and draw < DRAWS / 4:
            continue
        variant = _variant({**namespace, **names}, slots, slips, places)
        if all(variant["slots"] != other["slots"] for other in variants):
            variants.append(variant)
        if len(variants) == VARIANTS:
            break
    return variants


def _variant(names: Namespace, slots: list[Json], slips: list[str], places: int | None) -> Json:
    answer = _answer(names["answer"], places)
    variant: Json = {"slots": [], "answer": answer, "slips": []}
    try:
        for index, slot in enumerate(slots):
            part = ("slot", index)
            variant["slots"].append(_slot(slot["expression"], slot["in_code"], names, places))
        for index, slip in enumerate(slips):
            part = ("slip", index)
            value = execute(slip, names, "slip")
            wrong = None if value is None else _answer(value, 10)
            variant["slips"].append(None if _alike(wrong, answer, places) else wrong)
    except Exception as error:
        raise PartError(*part) from error
    return variant


def _slot(expression: str, in_code: bool, names: Namespace, places: int | None) -> str:
    formatted = FORMATTED.fullmatch(expression)
    source, spec = formatted.groups() if formatted else (expression, "")
    value = execute(source, names, "slot")
    if in_code:
        return format(plain(value), spec)
    if source == "answer" and not spec and places is not None:
        spec = f".{places}f"
    return show(min(value) if isinstance(value, set) else value, spec)


def _answer(value: Any, places: int | None) -> Json:
    """A name, a set of names that are all right, a number, or a list of numbers."""
    value = plain(value)
    if isinstance(value, str | set):
        return {"names": sorted(map(str, value)) if isinstance(value, set) else [value]}
    items = value if isinstance(value, list) else [value]
    if not items or any(isinstance(item, bool | str | list) for item in items):
        raise TypeError(f"an answer is a number, a list of numbers or a name, not {value!r}")
    numbers = [float(item) for item in items]
    if not all(map(math.isfinite, numbers)):
        raise ValueError(f"{value!r} is not an answer that a reader can type")
    if places is not None:
        return {"numbers": [round(number, 10) for number in numbers]}
    try:
        return {"numbers": [without_noise(number) for number in numbers]}
    except ValueError:
        raise ValueError(f"the answer {value!r} does not end: add the option `places: 2`") from None


def _alike(slip: Json | None, answer: Json, places: int | None) -> bool:
    """Whether a slip would pass as the answer, with these numbers."""
    if slip is None or slip.keys() != answer.keys():
        return False
    if "names" in slip:
        return bool(set(slip["names"]) & set(answer["names"]))
    near = 1e-9 if places is None else 10**-places
    return len(slip["numbers"]) == len(answer["numbers"]) and all(
        abs(a - b) < near for a, b in zip(slip["numbers"], answer["numbers"], strict=True)
    )
