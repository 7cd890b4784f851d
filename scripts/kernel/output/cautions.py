"""Warnings: each once a run, and none about the platform's insides."""

import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

from kernel.output.sheet import Sheet
from kernel.session import Json
from kernel.source import readers_frames

MOST_WARNINGS = 20
_INSIDE_FILES = re.compile(r"threadpoolctl|joblib|font_manager|[/\\]_?pyodide[/\\]")
_INSIDE_WORDS = re.compile(r"JsProxy|joblib will operate|numpy\.\w+ size changed")


def about_the_platform(filename: str, message: str) -> bool:
    return bool(_INSIDE_FILES.search(filename) or _INSIDE_WORDS.search(message))


@contextmanager
def shown_on(sheet: Sheet) -> Iterator[list[Json]]:
    seen: list[Json] = []

    def show(message: Warning | str, category: type[Warning], filename: str, *_: object) -> None:
        warning = {"type": category.__name__, "message": str(message).strip()}
        if about_the_platform(filename, warning["message"]):
            return
        if warning not in seen and len(seen) < MOST_WARNINGS:
            seen.append(warning)
            sheet.append(_html(warning))

    # Entering makes Python forget what it has warned of. The reader's own filters must
    # outlast the run, so the run is not inside.
    with warnings.catch_warnings():
        pass
    before, warnings.showwarning = warnings.showwarning, show  # type: ignore[assignment]
    try:
        yield seen
    finally:
        warnings.showwarning = before


def _html(warning: Json) -> str:
    frame = next(readers_frames(sys._getframe()), None)
    place = f" (line {frame.f_lineno})" if frame else ""
    return (
        f'<div class="output-warning"><strong>{escape(warning["type"])}</strong>{place}: '
        f"{escape(warning['message'], quote=False)}</div>"
    )
