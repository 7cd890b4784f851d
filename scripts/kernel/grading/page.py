"""The names that the cells above an exercise make, as published and untouched by the reader."""

import copy
from contextlib import suppress
from functools import cached_property
from types import FunctionType, ModuleType
from typing import Any

from kernel.execute import execute
from kernel.grading.names import globals_read, names_in
from kernel.grading.quiet import NoMoreInput, quietly
from kernel.session import Namespace, fresh_namespace


def copied(value: Any, memo: dict[int, Any] | None = None) -> Any:
    """A deep copy, or the value itself if it cannot be copied, like a generator or an open file."""
    try:
        return copy.deepcopy(value, memo)
    except Exception:
        return value


class PageNames:
    def __init__(self, earlier: list[str]) -> None:
        self.earlier = earlier
        self.made: set[str] = set()
        self.imports: dict[str, list[str]] = {}
        for names in map(names_in, earlier):
            self.made |= names.made
            for name, statement in names.imported.items():
                self.imports.setdefault(name, []).append(statement)

    @cached_property
    def pristine(self) -> Namespace:
        namespace = fresh_namespace()
        for index, code in enumerate(self.earlier, 1):
            with suppress(Exception, SystemExit, NoMoreInput), quietly(namespace):
                execute(code, namespace, f"number {index} above")
        return namespace

    def lend(self, wanted: set[str], withheld: set[str], namespace: Namespace) -> None:
        """Put copies of the wanted names in `namespace`. The cells run only if they must."""
        waiting, seen = sorted(wanted), set(withheld)
        memo: dict[int, Any] = {}
        while waiting:
            name = waiting.pop()
            if name in seen:
                continue
            seen.add(name)
            if name not in self.made:
                for statement in self.imports.get(name, []):
                    with suppress(ImportError):
                        execute(statement, namespace, "imports above")
            elif name in self.pristine:
                value = self.pristine[name]
                if isinstance(value, FunctionType) and value.__globals__ is self.pristine:
                    waiting += globals_read(value.__code__)
                    namespace[name] = _moved(value, namespace)
                else:
                    namespace[name] = (
                        value if isinstance(value, ModuleType) else copied(value, memo)
                    )


def _moved(function: FunctionType, namespace: Namespace) -> FunctionType:
    """The same function, reading and changing the copies instead of the originals."""
    defaults = copied(function.__defaults__)
    moved = FunctionType(function.__code__, namespace, None, defaults, function.__closure__)
    moved.__kwdefaults__ = copied(function.__kwdefaults__)
    return moved
