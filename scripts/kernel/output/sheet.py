"""The outputs of one run, in order, sent to the page as they come."""

import io
import sys
from collections.abc import Callable
from time import monotonic
from types import CodeType

from kernel import watch
from kernel.output.text import Text
from kernel.session import Json

MOST_OUTPUTS = 200
BURST = 120  # writes that may be sent at once
SENDS_A_SECOND = 20  # once a burst is spent


class Sheet:
    def __init__(self, emit: Callable[[Json], object]) -> None:
        self.outputs: list[str] = []
        self._emit = emit
        self._text: Text | None = None
        self._kind = ""
        self._unsent: list[str] = []
        self._next_send = 0.0
        self._flooded = False
        self._left_out = 0

    @property
    def full(self) -> bool:
        return len(self.outputs) >= MOST_OUTPUTS

    def write(self, kind: str, text: str) -> None:
        if self._text is None or (kind != self._kind and not self.full):
            self.flush()
            self._text, self._kind = Text(), kind
            self.outputs.append("")
        self._unsent.append(text)
        now = monotonic()
        if now >= self._next_send:
            self.flush()
            self._next_send = max(self._next_send, now - BURST / SENDS_A_SECOND)
            self._next_send += 1 / SENDS_A_SECOND
        elif not self._flooded:
            # There are no timers here, so the end of a flood is sent when the code moves on.
            self._flooded = True
            watch.start(self._flush_once)

    def add(self, render: Callable[[], str]) -> None:
        """Add an element. On a full sheet it is only counted, and never rendered."""
        if self.full:
            self._left_out += 1
        else:
            self.append(render())

    def append(self, html: str) -> None:
        """Add an element that must be seen, however full the sheet is."""
        self.flush()
        self._text = None
        self.outputs.append("")
        self._replace_last(html)

    def flush(self) -> None:
        if self._text and self._unsent:
            self._text.write("".join(self._unsent))
            self._unsent.clear()
            self._replace_last(self._text.html(self._kind))

    def finish(self) -> None:
        watch.stop()
        self.flush()
        if self._left_out:
            self.append(f'<p class="output-gap">… {self._left_out:,} more not shown …</p>')

    def _replace_last(self, html: str) -> None:
        if html != self.outputs[-1]:
            self.outputs[-1] = html
            self._emit({"index": len(self.outputs) - 1, "html": html})

    def _flush_once(self, _code: CodeType, _line: int) -> object:
        self.flush()
        return sys.monitoring.DISABLE


class Stream(io.TextIOBase):
    """`sys.stdout` or `sys.stderr`. One that outlives its run, as in a logger, follows the next."""

    encoding = "utf-8"

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.sheet: Sheet | None = None

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Later cells still need it."""

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if text and self.sheet:
            self.sheet.write(self.kind, text)
        return len(text)
