"""`input()`, answered in the cell."""

from collections.abc import Iterable

from kernel import watch
from kernel.output.sheet import Sheet
from kernel.process import Checkpoint
from kernel.session import Session


class NeedsInput(BaseException):
    """Ends a run that cannot wait for its answer."""


class Asker:
    def __init__(self, session: Session, sheet: Sheet, answers: Iterable[str]) -> None:
        self.unanswered: str | None = None
        self._session, self._sheet, self._answers = session, sheet, iter(answers)
        self._start = None if session.ask else Checkpoint(session.namespace)

    def input(self, prompt: object = "", /) -> str:
        """Show the prompt, and return what is typed, as text."""
        answer = next(self._answers, None)
        if answer is None:
            self._sheet.flush()
            if self._session.ask is None:
                self.unanswered = str(prompt)
                watch.leave(NeedsInput)
            answer = self._session.ask(str(prompt))
        self._sheet.write("text", f"{prompt}{answer}\n")
        return answer

    def rewind(self) -> None:
        """The cell will run again from the top, and should meet the same names and dice."""
        if self._start:
            self._start.restore()
