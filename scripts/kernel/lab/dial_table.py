"""The dials as a CSV file."""

import csv
import io
import math

import numpy as np

from kernel.lab.dials import ranked, raw_unit, verdict
from kernel.lab.fit import Fit


def dial_table(fit: Fit) -> str:
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    heads = "column reading per_spread band_low band_high raw raw_low raw_high raw_unit spread"
    writer.writerow([*heads.split(), "sign_flips", *(["odds_ratio"] if fit.design.bins else [])])
    for dial in ranked(fit):
        band = dial.size + np.array([0, -dial.reach, dial.reach])
        flips = dial.flips if math.isfinite(dial.error) else math.nan
        cells = [dial.term.name, verdict(dial), *band, *band / dial.spread, raw_unit(dial)]
        cells += [dial.spread, flips]
        if fit.design.bins:
            cells.append(math.exp(dial.raw) if dial.raw < 700 else math.nan)
        writer.writerow(map(_inert, cells))
    # The byte-order mark tells Excel that this is UTF-8.
    return "\ufeff" + file.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    if isinstance(cell, float):
        return float(f"{cell:.10g}") if math.isfinite(cell) else None
    return f"'{cell}" if str(cell).startswith(("=", "+", "-", "@")) else cell
