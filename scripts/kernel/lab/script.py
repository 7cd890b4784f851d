"""Writes a scikit-learn script that gives the report's numbers from the reader's own file.

Whatever comes from the sheet goes in through repr, so it can only ever be a string.
"""

import math

import numpy as np

from kernel.lab import script_parts as parts
from kernel.lab.cells import is_blank
from kernel.lab.design import FOLDS, Design, Term
from kernel.lab.fit import NO_LEASH, Fit
from kernel.lab.grid import Grid
from kernel.lab.plan import Reading


def script(fit: Fit, grid: Grid, file: str) -> str:
    design = fit.design
    readings = [design.answer, *(term.reading for term in design.terms)]
    dressed = any(reading.numbers and reading.numbers.dressed for reading in readings)
    dated = any(reading.kind == "dates" for reading in readings)
    first, last = int(design.rows[0]), int(design.rows[-1])
    dropped = np.setdiff1d(np.arange(first, last + 1), design.rows).tolist()
    settings = f'C={1 if fit.separable else f"{NO_LEASH:g}"}, solver="newton-cholesky", tol=1e-8'
    bands = (
        ""
        if fit.separable
        else parts.BANDS.format(reach=parts.BIN_REACH if design.bins else parts.STICK_REACH)
    )
    if not fit.beats_baseline:
        bands += 'print("The guesser does not beat the baseline: these dials could be noise.")\n'
    elif bandless := [dial.term.name for dial in fit.dials if math.isinf(dial.error)]:
        endless = [dial.term.name for dial in fit.dials if math.isnan(dial.size)]
        if endless:
            bands += f"dials.loc[{endless!r}] = np.nan  # These grow without end.\n"
        elif not fit.separable:
            bands += f'dials.loc[{bandless!r}, ["low", "high"]] = np.nan  # Too few rows.\n'
    return parts.SCRIPT.format(
        imports="\nimport re\nfrom unicodedata import normalize\n" if dressed else "",
        stats="" if fit.separable else "from scipy import stats\n",
        helpers=parts.NUMBER * dressed + parts.DAYS * dated,
        model="LogisticRegression" if design.bins else "LinearRegression",
        settings=settings if design.bins else "",
        folds="StratifiedKFold" if design.bins else "KFold",
        fold_count=FOLDS,
        read=_read(grid, file),
        first=first,
        last=last,
        drop=f".drop({dropped})  # No data, or no answer." if dropped else "",
        y=_answer(design),
        columns="\n".join(f"    {term.name!r}: {_term(term)}," for term in design.terms),
        scores=parts.BIN_SCORES if design.bins else parts.STICK_SCORES,
        bands=bands,
    )


def _read(grid: Grid, file: str) -> str:
    if grid.sheet:
        return (
            f"pd.read_excel(\n    {file!r}, sheet_name={grid.sheet!r},\n"
            '    header=None, dtype=object, na_filter=False,\n).fillna("")'
        )
    return (
        f"pd.read_csv(\n    {file!r}, sep={grid.separator!r}, encoding={grid.encoding!r}, "
        f"names=range({grid.cells.shape[1]}),\n"
        "    dtype=object, na_filter=False, skip_blank_lines=False, skipinitialspace=True,\n)"
    )


def _numbers(reading: Reading) -> str:
    assert reading.numbers
    cells = f"sheet[{reading.column.place}]"
    if blanks := reading.column.distinct[np.isnan(reading.numbers.values)].tolist():
        errors = [""] if any(str(blank).startswith("#") for blank in blanks) else []
        cells += f".mask({cells}.isin({blanks + errors!r}))"
    if reading.kind == "dates":
        return f"days({cells}, dayfirst={reading.style == 'day'})"
    if reading.numbers.dressed:
        cells += f".map(lambda cell: number(cell, {reading.style!r}))"
    return f"{cells}.astype(float)"


def _holds(reading: Reading, places: list[int]) -> str:
    spellings = [str(cell) for cell in reading.column.distinct[places]]
    # pandas reads a workbook's error cells, such as #N/A, as empty.
    if any(is_blank(cell) for cell in spellings) and "" not in spellings:
        spellings.append("")
    return f"sheet[{reading.column.place}].astype(str).isin({spellings!r})"


def _term(term: Term) -> str:
    if term.words:
        return f"{_holds(term.reading, term.places)}.astype(float)"
    return _numbers(term.reading)


def _answer(design: Design) -> str:
    answer = design.answer
    if not answer.numbers:
        cells = _holds(answer, answer.words[int(design.top)].places)
    else:
        cells = _numbers(answer) + (f".eq({design.top!r})" if design.bins else "")
    return f"{cells}  # {answer.name!r}"
