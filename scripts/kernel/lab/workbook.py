"""One sheet of an xlsx workbook as a grid of cells."""

import io
from itertools import islice
from typing import Any
from zipfile import ZipFile

import pandas as pd
from openpyxl import load_workbook

from kernel.lab.grid import NOT_A_SHEET, Grid
from kernel.lab.limits import MAX_UNPACKED, MIN_ROWS, Progress, Refusal, check_size


def read_workbook(data: bytes, sheet: str, progress: Progress) -> Grid:
    """With several tables and none chosen, the grid has their names and no cells."""
    try:
        return _read(data, sheet, progress)
    except (Refusal, MemoryError):
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl each have their own.
        raise Refusal(f"This workbook is damaged, or is of another kind. {NOT_A_SHEET}") from error


def _read(data: bytes, name: str, progress: Progress) -> Grid:
    _check_archive(ZipFile(io.BytesIO(data)))
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    heights = {sheet.title: sheet.max_row for sheet in book.worksheets}
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # Some programs declare the wrong size.
    names = list(heights)
    if name not in names:
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        depths = {sheet.title: _depth(sheet) for sheet in visible}
        if not any(depths.values()):
            raise Refusal("This workbook has no table in it: no row has more than one cell.")
        # A sheet of notes is too short to be meant.
        likely = [title for title, depth in depths.items() if depth == max(depths.values())]
        if len(likely) > 1:
            return Grid(pd.DataFrame(), sheets=names)
        name = likely[0]

    rows: dict[int, list[object]] = {}
    widest = 0
    for number, values in enumerate(book[name].iter_rows(values_only=True), 1):
        row = [_cell(value) for value in values]
        while row and row[-1] == "":
            row.pop()
        if row:
            rows[number] = row
            widest = max(widest, len(row))
            check_size(rows=number, columns=widest)
        if number % 1000 == 0:
            progress(f"Reading row {number:,}", number / max(heights[name] or 0, number + 1000) / 2)
    if not rows:
        return Grid(pd.DataFrame([[""]]), sheet=name, sheets=names)
    padded = [row + [""] * (widest - len(row)) for row in rows.values()]
    return Grid(pd.DataFrame(padded, index=list(rows), dtype=object), sheet=name, sheets=names)


def _depth(sheet: Any) -> int:
    """How many rows have two cells or more, counting no further than a table needs."""
    rows = sheet.iter_rows(values_only=True)
    return len(list(islice((row for row in rows if len(row) - row.count(None) > 1), MIN_ROWS)))


def _cell(value: object) -> object:
    """Numbers stay numbers, so that nobody is asked what 1.234 means."""
    if type(value) is float:
        return int(value) if value.is_integer() else value
    return "" if value is None else value if type(value) is int else str(value)


def _check_archive(archive: ZipFile) -> None:
    """Counting tags takes a moment, where parsing them may take a minute."""
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
        raise Refusal(
            f"Unpacked, this workbook is larger than the lab's limit of {MAX_UNPACKED >> 20} MB. "
            "Save the one sheet as CSV, and try that."
        )
    for part in archive.namelist():
        if part.startswith("xl/worksheets/"):
            xml = archive.read(part)
            check_size(rows=xml.count(b"</c></row>"), cells=xml.count(b"</c>"))
