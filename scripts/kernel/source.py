"""Tells the reader's code from everyone else's."""

import linecache
from collections.abc import Iterator
from types import FrameType

_PREFIX = "<cell "


def register(code: str, name: str) -> str:
    """Give `code` a file name under which tracebacks and `inspect` find its lines."""
    filename = f"{_PREFIX}{name}>"
    lines = [f"{line}\n" for line in code.split("\n")]
    linecache.cache[filename] = (len(code), None, lines, filename)
    return filename


def is_readers(filename: str | None) -> bool:
    return filename is not None and filename.startswith(_PREFIX)


def cell_name(filename: str) -> str:
    return filename[len(_PREFIX) : -1]


def readers_frames(frame: FrameType | None) -> Iterator[FrameType]:
    """The reader's frames on the stack, innermost first."""
    while frame:
        if is_readers(frame.f_code.co_filename):
            yield frame
        frame = frame.f_back
