"""Arrays, tables and models."""

import re
import sys

from kernel.explanations.mishap import Mishap, Rule, did_you_mean, listed

_TOO_BIG = (
    "That needs more memory than Python has in a browser, which is 4 GB at the very most. Each "
    "number takes 8 bytes, so check the shape, or work on fewer rows."
)


def _label(mishap: Mishap) -> str | None:
    if not (pandas := sys.modules.get("pandas")) or not mishap.exception.args:
        return None
    key = mishap.exception.args[0]
    # A group keeps its table in `obj`. Asking a half-made one for it would recurse without end.
    objects = [getattr(each, "__dict__", {}).get("obj", each) for each in mishap.library_objects()]
    table = next(
        (each for each in objects if isinstance(each, pandas.DataFrame | pandas.Series)), None
    )
    if table is None:
        return None
    if isinstance(key, int):
        return (
            f"pandas looked for the label `{key}`, and there is none. To pick a row by its "
            f"position, use `.iloc[{key}]`."
        )
    if isinstance(table, pandas.Series):
        guess = did_you_mean(key, table.index[:1000], repr)
        return f"Nothing here has the label `{key!r}`.{guess}"
    if isinstance(key, tuple):
        return (
            "Several columns need a list inside the brackets, as in `table[['a', 'b']]`. For rows "
            "and columns by position, use `.iloc[rows, columns]`."
        )
    if isinstance(key, str) and (
        several := re.search(r"\['(.*?)'[],]|Column not found: (.*)", key)
    ):
        key = several[1] or several[2]
    if key in table.columns:
        return (
            f"`{key!r}` is a column, but pandas looked for a row of that name. Use "
            f"`table[{key!r}]` to pick it, or `drop(columns={key!r})` to drop it."
        )
    return (
        f"There is no column `{key!r}`.{did_you_mean(key, table.columns, repr)} "
        f"The columns are {listed(table.columns)}."
    )


RULES: list[Rule] = [
    ("MemoryError", "", _TOO_BIG),
    ("ValueError", "array is too big|Maximum allowed (?:size|dimension) exceeded", _TOO_BIG),
    ("KeyError", "", _label),
    (
        "AttributeError",
        "no attribute '_validate_params'",
        "The model was never made. That takes round brackets, as in `LinearRegression()`.",
    ),
    (
        "NotFittedError",
        "",
        "The model has not seen any data yet. Call its `fit` first, on this very object.",
    ),
    (
        "ValueError",
        "Expected 2D array|Expected a 2-dimensional container",
        "scikit-learn wants a table: one row for each example, one column for each measurement. "
        "For one column, use `table[['name']]` or `x.reshape(-1, 1)`. For one example, use two "
        "pairs of brackets: `[[3, 5]]`.",
    ),
    (
        "ValueError",
        r"Input (?:\w+ )?contains NaN",
        "Some values are missing (NaN). Count them with `table.isna().sum()`, then drop those "
        "rows with `dropna()` or fill them with `fillna(...)`.",
    ),
    (
        "ValueError",
        "contains infinity",
        "Some values are infinite. Look for a division by zero, or the logarithm of zero.",
    ),
    (
        "ValueError",
        "could not convert string to float: (.*)",
        "`{0}` is text, where a number is needed. If it comes from a table, leave that column "
        "out, or turn it into numbers with `pd.get_dummies`.",
    ),
    (
        "TypeError",
        "Cannot perform reduction .* string|Could not convert .* to numeric|dtype 'str' does not",
        "This needs numbers, and a column holds text. Pick the columns that you want first, or "
        "pass `numeric_only=True`.",
    ),
    (
        "ValueError",
        r"inconsistent numbers of samples: \[(.*)\]",
        "These must have the same number of rows, but have {0}. Check that training rows go with "
        "training answers, and the order of the names given to `train_test_split`.",
    ),
    (
        "ValueError",
        r"X has (\d+) features, but \w+ is expecting (\d+)",
        "The model was fitted on {1} columns and has now been given {0}. Give it the same "
        "columns, in the same order.",
    ),
    (
        "ValueError",
        "feature names should match",
        "These are not the columns that the model was fitted on. Give it the same ones, in the "
        "same order.",
    ),
    (
        "ValueError",
        "Unknown label type|mix of .*continuous|continuous is not supported",
        "This is for answers that are classes, and it was given measurements. To guess a number, "
        "use a regressor and a score such as `mean_squared_error`.",
    ),
    (
        "InvalidParameterError",
        r"The '(\w+)' parameter",
        "`{0}` was given a value that it cannot take. The message lists those that it can.",
    ),
    (
        "ValueError",
        r"broadcast together with shapes (\S+) (\S+)",
        "Arrays of shapes `{0}` and `{1}` cannot be paired item by item. Reading from the right, "
        "each pair of sizes must be equal, or one of them 1.",
    ),
    (
        "ValueError",
        "mismatch in its core dimension|not aligned",
        "In `A @ B`, `A` must have as many columns as `B` has rows. Print each `.shape`: one of "
        "them may need `.T`, or the two may need to change places.",
    ),
    (
        "ValueError",
        r"cannot reshape array of size (\d+)",
        "The sizes of the new shape must multiply to {0}. Write `-1` for one of them, and NumPy "
        "works it out.",
    ),
    (
        "ValueError",
        "inhomogeneous shape|All arrays must be of the same length|does not match length of index",
        "The rows or columns are not all the same length. Count the items in each.",
    ),
    (
        "ValueError",
        "truth value of",
        "`if`, `and` and `or` need one yes or no, and this has one for every item. Join "
        "comparisons with `&` or `|`, each in brackets: `(a > 1) & (b < 2)`. Or ask `.any()` or "
        "`.all()`.",
    ),
    (
        "ValueError",
        "x and y must (?:have same first dimension|be the same size)",
        "A plot needs one y for each x. Print the `.shape` or `len` of both.",
    ),
    (
        "IndexError",
        "too many indices",
        "The array has fewer dimensions than the brackets ask for. A flat array takes `x[i]`; "
        "only a table takes `x[i, j]`.",
    ),
    (
        "IndexError",
        "only integers, slices",
        "An array is indexed by whole numbers, not by decimals or column names. Use `//` or "
        "`int(...)` for a position; names work only in a pandas table.",
    ),
    (
        "InvalidIndexError",
        "slice",
        "A pandas table is not indexed like an array. Use `.iloc[rows, columns]`.",
    ),
    (
        "UFuncTypeError",
        "Cannot cast ufunc",
        "This array holds whole numbers, so a decimal cannot be stored in it. Make it with "
        "decimals from the start, as in `np.array([0, 0], dtype=float)`.",
    ),
    (
        "LinAlgError",
        "[Ss]ingular",
        "This matrix has no inverse: one of its columns can be made from the others. Drop the "
        "repeated column, or use `np.linalg.lstsq`.",
    ),
]
