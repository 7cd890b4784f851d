"""Code that sees a page's names, while the page never sees the code's."""

import contextlib
import io
import warnings
from collections.abc import Iterator
from typing import Any

from kernel.authoring.values import show
from kernel.errors import summarise
from kernel.execute import execute
from kernel.session import Json, Namespace, Session


def shadow(session: Session) -> Namespace:
    """The page's names and the asides' together. The later binding of a name wins."""
    kept: tuple[Namespace, Namespace] = session.kept.setdefault(__name__, ({}, {}))
    names, seen = kept
    for name, value in session.namespace.items():
        if name not in seen or seen[name] is not value:
            names[name] = seen[name] = value
    return names


@contextlib.contextmanager
def quietly() -> Iterator[None]:
    """Nothing printed here reaches a page, and a warning is a fault."""
    with warnings.catch_warnings(), contextlib.redirect_stdout(io.StringIO()):
        warnings.simplefilter("error")
        warnings.filterwarnings("ignore", module="threadpoolctl|joblib")
        yield


def evaluate(session: Session, code: str) -> Any:
    with quietly():
        return execute(code, shadow(session), "aside")


def aside(session: Session, code: str) -> Json:
    try:
        evaluate(session, code)
    except BaseException as error:
        return {"error": summarise(error)}
    return {}


def table(session: Session, code: str) -> Json:
    """The code's last value, a dict of columns or a DataFrame, as rows of text."""
    try:
        columns = evaluate(session, code)
        if not hasattr(columns, "items"):
            raise TypeError("the last line must give a dict of columns, or a DataFrame")
        cells = [[show(name), *map(show, column)] for name, column in columns.items()]
        if len({len(column) for column in cells}) != 1:
            raise ValueError("the columns must all have the same length")
    except BaseException as error:
        return {"error": summarise(error)}
    return {"rows": list(zip(*cells, strict=True))}
