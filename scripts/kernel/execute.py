"""Runs a piece of the reader's code."""

import ast
import builtins
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, ModuleType
from typing import Any

from kernel import arithmetic, libraries, source
from kernel.output.display import display
from kernel.session import Namespace

vars(builtins)["display"] = display


def execute(code: str, namespace: Namespace, name: str) -> Any:
    """Run `code`, and return the value of its last expression unless a `;` follows that."""
    libraries.prepare()
    filename = source.register(code, name)
    tree = ast.parse(code, filename)
    # The reader's syntax errors and warnings come from the code as they wrote it.
    compile(tree, filename, "exec", dont_inherit=True)
    last = tree.body[-1] if tree.body else None
    shown = isinstance(last, ast.Expr) and not _ends_in_semicolon(code, last)
    with arithmetic.desktop(tree) as tree, _as_main(namespace):
        statements, ending = _compile(tree, filename, shown)
        exec(statements, namespace)
        return eval(ending, namespace) if ending else None


def _compile(tree: ast.Module, filename: str, shown: bool) -> tuple[CodeType, CodeType | None]:
    ending = None
    with warnings.catch_warnings(action="ignore"):
        if shown and isinstance(last := tree.body.pop(), ast.Expr):
            ending = compile(ast.Expression(last.value), filename, "eval", dont_inherit=True)
        return compile(tree, filename, "exec", dont_inherit=True), ending


def _ends_in_semicolon(code: str, last: ast.stmt) -> bool:
    line = code.encode().splitlines()[(last.end_lineno or 1) - 1]
    return line[last.end_col_offset :].lstrip().startswith(b";")


@contextmanager
def _as_main(namespace: Namespace) -> Iterator[None]:
    """Pickle and doctest look for the reader's classes and functions in `__main__`."""

    class Main(ModuleType):
        __dict__ = namespace

        def __getattr__(self, name: str) -> Any:
            if name not in namespace:
                raise AttributeError(name)
            return namespace[name]

    before, sys.modules["__main__"] = sys.modules["__main__"], Main("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = before
