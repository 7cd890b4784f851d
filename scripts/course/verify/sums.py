"""Works out the arithmetic that prose spells out, such as 30 + 6 × 3 = 48."""

import ast
import math
import operator
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from course.faults import Faults
from course.model import Claim, CodeSpan, Drill, Given, Mark, Maths, Prose, Slot
from course.numerals import DIGITS, NUMERAL, numerals_in

UNKNOWN = "x"
RUN = re.compile(rf"(?:{DIGITS}|[ −+×÷/()²³√=≈%-])+")
SPELLING = str.maketrans(
    {"−": "-", "×": "*", "÷": "/", "²": "**2", "³": "**3", ",": "", "%": "e-2"}
)
OPERATORS: dict[type[ast.AST], Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
# What may stand just before a sum and make it part of something longer: `2h + 3`, `log 2`.
CONTINUES = re.compile(r"(\b(log|ln|exp|of|times|plus|minus) +|[\w^|′'⁰-⁹]|[·^*] *)$")


@dataclass
class Sum:
    text: str
    offset: int
    # What the left side comes to.
    value: float
    right: bool


def spoken(prose: Prose, drill: Drill | None = None, values: Sequence[str] = ()) -> str:
    """The prose as a reader sees it, with code and maths blanked out."""
    pieces = []
    for part in prose.parts:
        match part:
            case str():
                pieces.append(part.replace("**", ""))
            case Claim() | Given():
                pieces.append(part.shown)
            case Mark():
                pieces.append(part.text)
            case Slot():
                pieces.append(values[drill.slot_index(part)] if drill else UNKNOWN)
            case Maths():
                pieces.append(UNKNOWN + "\n" * part.latex.count("\n"))
            case CodeSpan():
                pieces.append(UNKNOWN)
    return "".join(pieces)


def check_sums(
    prose: Prose, faults: Faults, drill: Drill | None = None, values: Sequence[str] = ()
) -> bool:
    text = spoken(prose, drill, values)
    wrong = [found for found in sums_in(text) if not found.right]
    for found in wrong:
        line = prose.line + text.count("\n", 0, found.offset)
        problem = f"“{found.text}” does not add up: the left side is {found.value:.8g}."
        faults.add(line, problem, "Correct it, show more decimals, or write ≈ if it is rounded.")
    return not wrong


def sums_in(text: str) -> Iterator[Sum]:
    # A sum may run over a line break, but not into the next paragraph or list item.
    text = re.sub(r"(?<!\n)\n(?![\n|]| *([-*]|\d+\.) )", " ", text)
    text = re.sub(r"(?m)^( *)- ", r"\1* ", text).replace("* ", "• ")
    for run in RUN.finditer(text):
        if "=" not in run[0] and "≈" not in run[0]:
            continue
        sides = re.split("([=≈])", run[0])
        start = run.end() - len(run[0].lstrip())
        if CONTINUES.search(text[max(0, start - 10) : start]) or re.match(" *[−+-] ", sides[0]):
            sides[0] = ""
        if not run[0].endswith(" ") and re.match(r"[\w^⁰-⁹⁻]", text[run.end() : run.end() + 1]):
            sides[-1] = ""
        sides[0], sides[-1] = _balanced(sides[0]), _balanced(sides[-1])
        for at in range(0, len(sides) - 2, 2):
            if found := _sum(*(side.strip() for side in sides[at : at + 3]), offset=start):
                yield found


def _balanced(side: str) -> str:
    """Without the brackets that belong to the sentence."""
    side = re.sub(r"[ (]+$|^[ )]+", "", side)
    while side.count("(") > side.count(")") and side.startswith("("):
        side = side[1:]
    while side.count(")") > side.count("(") and side.endswith(")"):
        side = side[:-1]
    return side


def _sum(left: str, sign: str, right: str, *, offset: int) -> Sum | None:
    value, stated = _value(left), _value(right)
    if value is None or stated is None or (NUMERAL.fullmatch(left) and NUMERAL.fullmatch(right)):
        return None
    if NUMERAL.fullmatch(left):
        value, stated, left, right = stated, value, right, left
    step = min((numeral.step for numeral in numerals_in(right)), default=1)
    # Decimals may be rounded. A whole number after `=` is exact.
    slack = step / 2 if step < 1 else 0
    if sign == "≈":
        slack = max(step, 0.02 * abs(value))
    right_enough = abs(value - stated) <= slack + 1e-9 * max(1, abs(value))
    return Sum(f"{left} {sign} {right}", offset, value, right_enough)


def _value(side: str) -> float | None:
    source = re.sub(r"√([\d.]+)", r"√(\1)", side.translate(SPELLING)).replace("√", "root")
    try:
        return _evaluate(ast.parse(source, mode="eval").body)
    except (SyntaxError, ValueError, KeyError, ArithmeticError):
        return None


def _evaluate(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=int() | float() as number):
            return float(number)
        case ast.BinOp():
            return OPERATORS[type(node.op)](_evaluate(node.left), _evaluate(node.right))
        case ast.UnaryOp():
            return OPERATORS[type(node.op)](_evaluate(node.operand))
        case ast.Call(func=ast.Name(), args=[inside]):
            return math.sqrt(_evaluate(inside))
    raise ValueError("not arithmetic")
