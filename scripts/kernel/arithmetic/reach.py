"""Decides whether code that mentions some names could come to hold a NumPy value."""

import gc
import sys
from collections.abc import Iterable, Iterator
from itertools import compress
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType
from typing import Any

from kernel.source import is_readers

MOST_OBJECTS = 20_000  # Beyond this many containers, looking would cost more than it saves.

_ATOMS = {bool, bytes, complex, float, int, range, str, type(None)}
_LIBRARIES = {"matplotlib", "mpl_toolkits", "numpy", "pandas", "scipy", "sklearn"}
_BACK_DOORS = {
    *("__import__", "__main__", "builtins", "eval", "exec", "gc", "globals", "importlib"),
    *("locals", "modules", "pickle", "vars"),
}
_RISKY = _LIBRARIES | _BACK_DOORS


class _Reached(Exception):
    pass


def reaches_numpy(names: Iterable[str], namespace: dict[str, Any]) -> bool:
    """Follows the names through containers, instances and the reader's own functions."""
    seen: set[int] = set()
    try:
        level = _values(names, namespace)
        while level:
            if _ATOMS.issuperset(map(type, level)):
                break
            holders = [*compress(level, (type(value) not in _ATOMS for value in level))]
            if len(seen) + len(holders) > MOST_OBJECTS:
                return True
            level = []
            for holder in holders:
                if id(holder) not in seen:
                    seen.add(id(holder))
                    level += _held_by(holder)
    except _Reached:
        return True
    return False


def _values(names: Iterable[str], namespace: dict[str, Any]) -> list[Any]:
    names = list(names)
    if any(name.partition(".")[0] in _RISKY for name in names):
        raise _Reached
    return [namespace[name] for name in names if name in namespace]


def _held_by(value: Any) -> list[Any]:
    kind = type(value)
    if kind in (list, tuple, dict, set):
        return gc.get_referents(value)
    if kind is FunctionType and is_readers(value.__code__.co_filename):
        own = [value.__closure__, value.__defaults__, value.__kwdefaults__, value.__dict__]
        return own + _values(_mentioned(value.__code__), value.__globals__)
    if kind is ModuleType:
        _require_standard(value.__name__)
        return []
    if kind in (FunctionType, BuiltinFunctionType):
        _require_standard(value.__module__ or "builtins")
        return [getattr(value, "__self__", None), getattr(value, "__wrapped__", None)]
    if issubclass(kind, type):
        if value.__module__ == "__main__":
            return [*vars(value).values(), *value.__bases__]
        _require_standard(value.__module__)
        return []
    return [kind, *gc.get_referents(value)]


def _require_standard(module: str) -> None:
    if module.partition(".")[0] not in sys.stdlib_module_names:
        raise _Reached


def _mentioned(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _mentioned(constant)
