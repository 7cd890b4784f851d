"""Turns NumPy's 32-bit default integer into the desktop's 64-bit one.

Pyodide has two 32-bit integers: C's `long`, which is NumPy's default, and C's `int`. Only the first
is widened. A reader who asks for `int32` by name is given the second, which is left alone.
"""

import sys
from sys import getrefcount
from typing import Any

WIDER = {"l": "int64", "L": "uint64"}
LONGEST_UNPACKED = 12  # Functions return a few arrays together; a longer list is data.

np: Any = None  # NumPy, once it is imported, and only where its integers are narrow
_array: Any = None
_float: Any = None
_never_narrow: set[type] = {bool, float, int, str, type(None)}


def adopt(numpy: Any) -> None:
    global np, _array, _float
    np, _array, _float = numpy, numpy.ndarray, numpy.dtype(float)
    # As on a desktop, an array of int64 prints without its dtype, and one of int32 with it.
    printing = numpy._core.arrayprint
    implied = printing.dtype_is_implied
    printing.dtype_is_implied = lambda dtype: (
        numpy.dtype(dtype).char in "lq" if numpy.dtype(dtype).kind == "i" else implied(dtype)
    )


def holds_floats(value: Any) -> bool:
    """The helpers below repeat this test in line, since they run for every operation."""
    return type(value) is _array and value.dtype is _float


def operand(value: Any) -> Any:
    """The value that an operator should see."""
    if (type(value) is _array and value.dtype is _float) or type(value) in _never_narrow:
        return value
    return _widened(value)


def counted(value: Any) -> Any:
    """The value that a whole number is added to or multiplied by. A mask counts as integers."""
    if (type(value) is _array and value.dtype is _float) or type(value) in _never_narrow:
        return value
    return _widened(value, WIDER | {"?": "int64"})


def result(value: Any) -> Any:
    """The value that the reader should be given by a call or an operator."""
    if (type(value) is _array and value.dtype is _float) or type(value) in _never_narrow:
        return value
    return _widened_if_new(value, getrefcount(value) == 1) if np else value


def compared(value: Any) -> Any:
    """The left side of `dtype == int`."""
    if np and isinstance(value, np.dtype) and value.kind == "i":
        return {4: np.dtype("int64"), 8: np.dtype(int)}.get(value.itemsize, value)
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(value, pandas.Series) and value.dtype == object:
        return value.map(compared).astype(object)
    return value


def _widened_if_new(value: Any, new: bool) -> Any:
    """Widening copies, so what is held elsewhere too stays as it is: a write must reach it."""
    kind = type(value)
    if issubclass(kind, np.generic):
        return _widened(value)
    if not new:
        return value
    if issubclass(kind, _array):
        shares = isinstance(value.base, _array) and getrefcount(value.base) > 2
        return value if shares else _widened(value)
    if issubclass(kind, tuple | list) and len(value) <= LONGEST_UNPACKED:
        if _never_narrow.issuperset(map(type, value)):
            return value
        items = [_widened_item(value, index) for index in range(len(value))]
        if kind in (tuple, list):
            return kind(items)
        return value._make(items) if kind.__module__.startswith("numpy") else value
    if kind.__name__ == "Bunch" and kind.__module__.startswith("sklearn"):
        value.update({key: _widened(item) for key, item in dict.items(value)})
    return _widened(value)


def _widened_item(container: Any, index: int) -> Any:
    new = getrefcount(container[index]) == 2
    return _widened_if_new(container[index], new)


def _widened(value: Any, wider: dict[str, str] = WIDER) -> Any:
    if np is None:
        return value
    kind, pandas = type(value), sys.modules.get("pandas")
    if issubclass(kind, _array | np.generic) or (pandas and issubclass(kind, pandas.Series)):
        if dtype := wider.get(getattr(value.dtype, "char", "")):
            return value.astype(dtype)
        if issubclass(kind, np.number):
            _never_narrow.add(kind)
    elif pandas and issubclass(kind, pandas.DataFrame):
        chars = [getattr(dtype, "char", "") for dtype in value.dtypes]
        if not wider.keys().isdisjoint(chars):
            value = value.copy()
            for place, char in enumerate(chars):
                if char in wider:
                    value.isetitem(place, value.iloc[:, place].astype(wider[char]))
    return value
