"""An exception as the reader sees it: their own lines, the message, and what it means."""

import linecache
import re
import traceback
from html import escape
from itertools import groupby

from kernel.output.text import Text
from kernel.session import Json, Namespace
from kernel.source import cell_name, is_readers

_FRAMES_AT_EACH_END = 5


def summarise(exception: BaseException) -> Json:
    """`line` is in the code that was run, even if the fault lies in a function that it called."""
    frames = _frames(exception)
    lines = [frame.lineno for frame in frames if frame.filename == frames[0].filename]
    return {
        "type": _type_name(exception),
        "message": _message(exception),
        "line": lines[-1] if lines else None,
    }


def error_html(exception: BaseException, namespace: Namespace) -> str:
    frames = _frames(exception)
    places = []
    for html, same in groupby(_frame_html(frame, frames[0].filename) for frame in frames):
        repeats = len(list(same)) - 1
        places.append(html)
        if repeats:
            # How deep Python can go depends on the browser, so a count would not be repeatable.
            count = "many" if isinstance(exception, RecursionError) else repeats
            places.append(_gap(f"and {count} more like it"))
    if len(places) > 2 * _FRAMES_AT_EACH_END + 1:
        ending = [] if isinstance(exception, RecursionError) else places[-_FRAMES_AT_EACH_END:]
        places[_FRAMES_AT_EACH_END:] = [_gap("more calls"), *ending]
    headline = ": ".join(filter(None, [_type_name(exception), _message(exception)]))
    parts = [*places, Text(headline).html("message"), _help_html(exception, namespace)]
    return f'<div class="output-error">{"".join(parts)}</div>'


def _help_html(exception: BaseException, namespace: Namespace) -> str:
    from kernel.explanations import explain

    if not (words := explain(exception, namespace)):
        return ""
    marked = re.sub("`([^`]+)`", r"<code>\1</code>", escape(words, quote=False))
    return f'<p class="output-help">{marked}</p>'


def _frames(exception: BaseException) -> list[traceback.FrameSummary]:
    frames = []
    entry = exception.__traceback__
    while entry:
        code = entry.tb_frame.f_code
        if is_readers(code.co_filename):
            _, last, start, end = list(code.co_positions())[entry.tb_lasti // 2]
            frames.append(_frame(code.co_filename, code.co_name, entry.tb_lineno, last, start, end))
        entry = entry.tb_next
    if isinstance(exception, SyntaxError) and is_readers(exception.filename):
        filename, line = str(exception.filename), exception.lineno or 1
        text = linecache.getline(filename, line)
        first = max((exception.offset or 1) - 1, 0)
        after = max((exception.end_offset or 0) - 1, first + 1)
        start, end = len(text[:first].encode()), len(text[:after].encode())
        frames.append(_frame(filename, "<module>", line, line, start, end))
    return frames


def _frame(
    filename: str, name: str, line: int, last: int | None, start: int | None, end: int | None
) -> traceback.FrameSummary:
    return traceback.FrameSummary(filename, line, name, end_lineno=last, colno=start, end_colno=end)


def _frame_html(frame: traceback.FrameSummary, running: str) -> str:
    place = f"Line {frame.lineno}"
    if frame.filename != running:
        place += f" of the cell “{cell_name(frame.filename)}”"
    if not frame.name.startswith("<"):
        place += f", in {frame.name}"
    line = linecache.getline(frame.filename, frame.lineno or 0).rstrip().encode()
    end = frame.end_colno if frame.end_lineno == frame.lineno else None
    start, end = frame.colno or 0, end or len(line)  # Columns count bytes.
    before, fault, after = (
        escape(part.decode(errors="replace"), quote=False)
        for part in (line[:start].lstrip(), line[start:end], line[end:])
    )
    if fault.strip() and (before or after):
        fault = f"<mark>{fault}</mark>"
    return (
        f'<p class="output-place">{escape(place)}</p>'
        f'<pre class="output-source"><samp>{before}{fault}{after}</samp></pre>'
    )


def _gap(words: str) -> str:
    return f'<p class="output-gap">… {words} …</p>'


def _type_name(exception: BaseException) -> str:
    """NumPy raises private subclasses, such as `_ArrayMemoryError`."""
    return next(kind.__name__ for kind in type(exception).__mro__ if kind.__name__[0] != "_")


def _message(exception: BaseException) -> str:
    if isinstance(exception, SyntaxError):
        return str(exception.msg)
    try:
        return str(exception).strip()
    except Exception:
        return "(the message could not be made)"
