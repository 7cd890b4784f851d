"""A Markdown file or a notebook, as numbered lines of lesson syntax."""

import json
import re
import shlex
from pathlib import Path
from typing import Any, NamedTuple

from course.faults import Faults

CELL_OPTION = re.compile(r"#\|\s*([\w-]+)\s*(?::\s*(.*?))?\s*$")
LARGEST_BYTES = 5_000_000


class Line(NamedTuple):
    number: int
    text: str


def read_text(file: Path, faults: Faults) -> str:
    if file.stat().st_size > LARGEST_BYTES:
        faults.add(1, "The file is over 5 MB.", "Split it, or move its data to docs/data/.")
        return ""
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        faults.add(line, "The file is not UTF-8.", "Save it again with the UTF-8 encoding.")
        return ""


def read_lines(file: Path, faults: Faults) -> list[Line]:
    text = read_text(file, faults)
    if file.suffix == ".ipynb":
        return _notebook_lines(text, faults)
    rows = text.expandtabs(4).split("\n")
    return [Line(number, row.rstrip()) for number, row in enumerate(rows, 1)]


def _notebook_lines(text: str, faults: Faults) -> list[Line]:
    try:
        cells = [{**cell, "source": "".join(cell["source"])} for cell in json.loads(text)["cells"]]
    except (ValueError, KeyError, TypeError) as error:
        line = getattr(error, "lineno", 1)
        faults.add(line, "This is not a readable notebook.", "Save it again from Jupyter.")
        return []
    # Jupyter writes each line of a cell on its own line of the file, after the "source" key.
    starts = [n + 1 for n, row in enumerate(text.split("\n"), 1) if re.match(r'\s*"source":', row)]
    if len(starts) != len(cells):
        starts = [1] * len(cells)
    lines: list[Line] = []
    for cell, start in zip(cells, starts, strict=True):
        rows = [Line(start + n, row.rstrip()) for n, row in enumerate(cell["source"].split("\n"))]
        if cell.get("outputs"):
            remedy = "Clear all outputs in Jupyter and save. The build records them."
            faults.add(start, "This cell was saved with its output.", remedy)
        if cell.get("cell_type") == "markdown":
            lines += [*rows, Line(rows[-1].number, "")]
        elif cell.get("cell_type") == "code" and cell["source"].strip():
            lines += _code_cell(cell, rows)
    return lines


def _code_cell(cell: dict[str, Any], rows: list[Line]) -> list[Line]:
    """A code cell as a runnable fence. Leading `#| name: value` comments are its options."""
    start, end = rows[0].number, rows[-1].number
    options = {"id": re.sub(r"[\W_]+", "-", cell.get("id", "").lower())}
    while rows and (option := CELL_OPTION.match(rows[0].text)):
        options[option[1]] = option[2]
        rows = rows[1:]
    if "jupyter-only" in options:
        return []
    words = [name if v is None else f"{name}={shlex.quote(v)}" for name, v in options.items()]
    fence = "~" * 8
    opening = Line(start, f"{fence}python run {' '.join(words)}")
    return [opening, *rows, Line(end, fence), Line(end, "")]
