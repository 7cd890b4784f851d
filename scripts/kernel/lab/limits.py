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

# Takes what is being done, and the share of the whole job that is behind us.
Progress = Callable[[str, float], object]


class Refusal(Exception):
    """The lab cannot go on. The message gives the reader the cause and a remedy."""


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(f"This file is larger than the lab's limit of {MAX_BYTES // MEGABYTE} MB.")


def check_size(*, lines: int = 1, columns: int = 0, cells: int = 0) -> None:
    """`lines` counts the column names, which are not a row of data."""
    for name, count, limit in (
        ("rows", lines - 1, MAX_ROWS),
        ("columns", columns, MAX_COLUMNS),
        ("cells", cells or (lines - 1) * columns, MAX_CELLS),
    ):
        if count > limit:
            raise Refusal(
                f"This sheet has too many {name}: the lab's limit is {limit:,}, counting empty "
                "ones. Save a smaller part of it, and try that."
            )
