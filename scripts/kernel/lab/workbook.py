"""One sheet of an xlsx workbook as a grid of cells."""

import io
from zipfile import ZipFile

import pandas as pd
from openpyxl import load_workbook

from kernel.lab.grid import NOT_A_SHEET, Grid
from kernel.lab.limits import MAX_UNPACKED, Progress, Refusal, check_size


def read_workbook(data: bytes, sheet: str, progress: Progress) -> Grid:
    """With several sheets and none chosen, the grid has their names and no cells."""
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
    filled = [s for s in book.worksheets if any(any(row) for row in s.iter_rows(values_only=True))]
    filled.sort(key=lambda sheet: sheet.sheet_state != "visible")
    names = [sheet.title for sheet in filled]
    if not names:
        raise Refusal("This workbook is empty.")
    if name not in names:
        if sum(sheet.sheet_state == "visible" for sheet in filled) > 1:
            return Grid(pd.DataFrame(), sheets=names)
        name = names[0]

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
    padded = [row + [""] * (widest - len(row)) for row in rows.values()]
    return Grid(pd.DataFrame(padded, index=list(rows), dtype=object), sheet=name, sheets=names)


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
