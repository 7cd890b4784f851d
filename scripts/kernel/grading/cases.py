"""The helpers that an exercise's `checks` use to list its cases."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from kernel.grading.compare import Tolerance
from kernel.grading.page import copied
from kernel.session import Namespace
from kernel.source import cell_name

CHECKS = "exercise checks"


@dataclass
class Case:
    kind: Literal["call", "variables", "program", "expect"]
    # The function or the variables under test.
    names: tuple[str, ...] = ()
    arguments: tuple[Any, ...] = ()
    keywords: Namespace = field(default_factory=dict)
    given: Namespace = field(default_factory=dict)
    inputs: tuple[str, ...] = ()
    test: Callable[..., object] = bool
    message: str = ""
    tolerance: Tolerance = field(default_factory=Tolerance)
    line: int = 1


def _line_in_checks() -> int:
    frame = inspect.currentframe()
    while frame and cell_name(frame.f_code.co_filename) != CHECKS:
        frame = frame.f_back
    return frame.f_lineno if frame else 1


def _names(*names: object) -> tuple[str, ...]:
    if not names or not all(isinstance(name, str) and name.isidentifier() for name in names):
        raise TypeError('give each name under test in quotes, like "slope"')
    return tuple(map(str, names))


def _listed(value: Any) -> Any:
    """An iterator would be used up by the first side to read it."""
    return list(value) if isinstance(value, Iterator) else value


class Cases:
    """Each public method is a helper. Values are copied as they are when it is called."""

    def __init__(self) -> None:
        self.listed: list[Case] = []
        self._tolerance = Tolerance()

    @property
    def helpers(self) -> Namespace:
        helpers = (self.call, self.variables, self.program, self.expect, self.tolerance)
        return {helper.__name__: helper for helper in helpers}

    def _add(self, case: Case, given: Namespace | None, inputs: Iterable[object] = ()) -> None:
        case.given = copied(dict(given or {}))
        case.inputs = tuple(map(str, inputs))
        case.tolerance, case.line = self._tolerance, _line_in_checks()
        self.listed.append(case)

    def call(self, name: str, /, *arguments: Any, **keywords: Any) -> None:
        arguments = tuple(map(_listed, arguments))
        keywords = {key: _listed(value) for key, value in keywords.items()}
        self._add(Case("call", _names(name), copied(arguments), copied(keywords)), None)

    def variables(
        self, *names: str, given: Namespace | None = None, inputs: Iterable[object] = ()
    ) -> None:
        self._add(Case("variables", _names(*names)), given, inputs)

    def program(self, *inputs: object, given: Namespace | None = None) -> None:
        self._add(Case("program"), given, inputs)

    def expect(
        self,
        test: Callable[..., object],
        message: str,
        *,
        given: Namespace | None = None,
        inputs: Iterable[object] = (),
    ) -> None:
        if not callable(test):
            raise TypeError("expect takes a function of the reader's names, like `lambda v: ...`")
        self._add(Case("expect", test=test, message=message), given, inputs)

    def tolerance(self, absolute: float = 0, *, relative: float = 0) -> None:
        self._tolerance = Tolerance(absolute, relative)
