"""`input()`, answered in the cell."""

import sys
from collections.abc import Iterable
from types import CodeType

from kernel import watch
from kernel.output.sheet import Sheet
from kernel.session import Session


class NeedsInput(BaseException):
    """Ends a run that cannot wait for its answer."""


class Asker:
    def __init__(self, session: Session, sheet: Sheet, answers: Iterable[str]) -> None:
        self.unanswered: str | None = None
        self._session, self._sheet, self._answers = session, sheet, iter(answers)
        self._names = {} if session.ask else dict(session.namespace)
        self._random = {} if session.ask else _random_states()

    def input(self, prompt: object = "", /) -> str:
        """Show the prompt, and return what is typed, as text."""
        answer = next(self._answers, None)
        if answer is None:
            self._sheet.flush()
            if self._session.ask is None:
                self.unanswered = str(prompt)
                watch.start(_keep_leaving)
                raise NeedsInput
            answer = self._session.ask(str(prompt))
        self._sheet.write("text", f"{prompt}{answer}\n")
        return answer

    def rewind(self) -> None:
        """The cell will run again from the top, and should meet the same names and dice."""
        self._session.namespace.clear()
        self._session.namespace.update(self._names)
        for name, state in self._random.items():
            getattr(sys.modules[name], _STATE_ACCESS[name][1])(state)


_STATE_ACCESS = {"random": ("getstate", "setstate"), "numpy.random": ("get_state", "set_state")}


def _random_states() -> dict[str, object]:
    import random  # noqa: F401  (the cell may be about to import it)

    return {
        name: getattr(sys.modules[name], getter)()
        for name, (getter, _) in _STATE_ACCESS.items()
        if name in sys.modules
    }


def _keep_leaving(_code: CodeType, _line: int) -> None:
    """A bare `except` in a loop that asks again would otherwise never end."""
    raise NeedsInput
