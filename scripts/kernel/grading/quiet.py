"""Runs code without its output, plots, warnings or questions reaching the page."""

import io
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass

from kernel.session import Namespace

MOST_PRINTED = 100_000


class NoMoreInput(BaseException):
    """Not an Exception, so that a loop which asks again after any error still ends."""


class Printed(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, MOST_PRINTED - self.tell())])
        return len(text)


@dataclass
class Heard:
    printed: Printed
    warnings: list[warnings.WarningMessage]


def _open_plots() -> set[int]:
    pyplot = sys.modules.get("matplotlib.pyplot")
    return set(pyplot.get_fignums()) if pyplot else set()


@contextmanager
def quietly(namespace: Namespace, inputs: Sequence[str] = ()) -> Iterator[Heard]:
    waiting = list(inputs)

    def answer(_prompt: object = "") -> str:
        if not waiting:
            raise NoMoreInput
        return waiting.pop(0)

    namespace["input"] = answer
    printed, plots = Printed(), _open_plots()
    with ExitStack() as stack:
        stack.enter_context(redirect_stdout(printed))
        stack.enter_context(redirect_stderr(Printed()))
        caught = stack.enter_context(warnings.catch_warnings(record=True, action="default"))
        if numpy := sys.modules.get("numpy"):
            # Another cell may have changed how arrays print, or made NumPy's warnings errors.
            stack.enter_context(numpy.errstate(all="warn", under="ignore"))
            stack.enter_context(numpy.printoptions(precision=8, threshold=1000, formatter=None))
        try:
            yield Heard(printed, caught)
        finally:
            for number in _open_plots() - plots:
                sys.modules["matplotlib.pyplot"].close(number)
