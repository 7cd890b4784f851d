"""A call before each further line of the reader's code that is now running."""

import sys
from collections.abc import Callable
from types import CodeType
from typing import NoReturn

from kernel.source import readers_frames

_TOOL = 4  # One of the two ids that CPython keeps for no standard tool.
_watched: list[CodeType] = []


def start(callback: Callable[[CodeType, int], object]) -> None:
    """A callback that returns `sys.monitoring.DISABLE` hears of each line only once."""
    if sys.monitoring.get_tool(_TOOL) is None:
        sys.monitoring.use_tool_id(_TOOL, "kernel")
    stop()
    sys.monitoring.register_callback(_TOOL, sys.monitoring.events.LINE, callback)
    for frame in readers_frames(sys._getframe()):
        sys.monitoring.set_local_events(_TOOL, frame.f_code, sys.monitoring.events.LINE)
        _watched.append(frame.f_code)


def leave(signal: type[BaseException]) -> NoReturn:
    """End the reader's code. It is raised again at each line, so a bare `except` cannot hold on."""

    def again(_code: CodeType, _line: int) -> None:
        raise signal

    start(again)
    raise signal


def stop() -> None:
    while _watched:
        sys.monitoring.set_local_events(_TOOL, _watched.pop(), 0)
