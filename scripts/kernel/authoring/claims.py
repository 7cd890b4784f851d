"""The values behind the numbers in a page's sentences."""

from fractions import Fraction

from kernel.authoring.asides import evaluate
from kernel.authoring.values import plain
from kernel.errors import summarise
from kernel.session import Json, Session


def claims(session: Session, expressions: list[str]) -> Json:
    results = [_result(session, expression) for expression in expressions]
    for expression, result in zip(expressions, results, strict=True):
        if result.get("error", {}).get("type") == "NameError":
            session.kept.setdefault(__name__, []).append(expression)
    return {"results": results}


def late_claims(session: Session) -> Json:
    """Tries again, at the foot of the page, the claims that stand above their code."""
    return {
        expression: _result(session, expression) for expression in session.kept.get(__name__, [])
    }


def _result(session: Session, expression: str) -> Json:
    try:
        value = plain(evaluate(session, expression))
        items = value if isinstance(value, list) else [value]
        if not all(isinstance(item, int | float | str | Fraction) for item in items):
            raise TypeError("a claim needs a number, a name, True, or a flat list")
    except BaseException as error:
        return {"error": summarise(error)}
    return {"values": [float(item) if isinstance(item, Fraction) else item for item in items]}
