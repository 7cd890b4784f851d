"""What the lab takes on, and how it says no."""

from collections.abc import Callable

MEGABYTE = 1024 * 1024
MAX_BYTES = 50 * MEGABYTE
MAX_UNPACKED = 100 * MEGABYTE
MIN_ROWS = 10
MAX_ROWS = 200_000
MAX_COLUMNS = 200
MAX_CELLS = 5_000_000
MAX_DIALS = 200
# Room for a title, the column names and notes, so that a table of exactly MAX_ROWS gets through.
SPARE_ROWS = 100

# Takes what is being done, and the share of the whole job that is behind us.
Progress = Callable[[str, float], object]


class Refusal(Exception):
    """The lab cannot go on. The message gives the reader the cause and a remedy."""


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(f"This file is larger than the lab's limit of {MAX_BYTES // MEGABYTE} MB.")


def check_size(*, rows: int = 0, columns: int = 0, cells: int = 0, spare: int = SPARE_ROWS) -> None:
    for name, count, limit, room in (
        ("rows", rows, MAX_ROWS, spare),
        ("columns", columns, MAX_COLUMNS, 0),
        ("cells", cells or rows * columns, MAX_CELLS, spare * MAX_COLUMNS),
    ):
        if count > limit + room:
            raise Refusal(
                f"This sheet has too many {name}: the lab's limit is {limit:,}. "
                "Save a smaller part of it, and try that."
            )
