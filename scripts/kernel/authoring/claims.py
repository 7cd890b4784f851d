"""The values behind the numbers in a page's sentences."""

from fractions import Fraction

from kernel.authoring.asides import evaluate
from kernel.authoring.values import plain
from kernel.errors import summarise
from kernel.session import Json, Session


def claims(session: Session, expressions: list[str]) -> Json:
    return {"results": [_result(session, expression) for expression in expressions]}


def _result(session: Session, expression: str) -> Json:
    try:
        value = plain(evaluate(session, expression))
        items = value if isinstance(value, list) else [value]
        if not all(isinstance(item, int | float | str | Fraction) for item in items):
            raise TypeError("a claim needs a number, a name, True, or a flat list")
    except BaseException as error:
        return {"error": summarise(error)}
    return {"values": [float(item) if isinstance(item, Fraction) else item for item in items]}
