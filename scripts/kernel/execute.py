"""Runs a piece of the reader's code."""

import ast
import builtins
import sys
from types import ModuleType
from typing import Any

from kernel import libraries, source
from kernel.output.display import display
from kernel.session import Namespace

vars(builtins)["display"] = display


def execute(code: str, namespace: Namespace, name: str) -> Any:
    """Run `code`, and return the value of its last expression unless a `;` follows that."""
    libraries.prepare()
    filename = source.register(code, name)
    tree = ast.parse(code, filename)
    last = tree.body[-1] if tree.body else None
    shown = isinstance(last, ast.Expr) and not _ends_in_semicolon(code, last)
    ending = tree.body.pop().value if shown else ast.Constant(None, lineno=1, col_offset=0)  # type: ignore[attr-defined]
    statements = compile(tree, filename, "exec", dont_inherit=True)
    expression = compile(ast.Expression(ending), filename, "eval", dont_inherit=True)
    main, sys.modules["__main__"] = sys.modules["__main__"], _as_module(namespace)
    try:
        exec(statements, namespace)
        return eval(expression, namespace) if shown else None
    finally:
        sys.modules["__main__"] = main


def _ends_in_semicolon(code: str, last: ast.stmt) -> bool:
    line = code.encode().splitlines()[(last.end_lineno or 1) - 1]
    return line[last.end_col_offset :].lstrip().startswith(b";")


def _as_module(namespace: Namespace) -> ModuleType:
    """Pickle and doctest look for the reader's classes and functions in `__main__`."""

    class Main(ModuleType):
        __dict__ = namespace

        def __getattr__(self, name: str) -> Any:
            if name not in namespace:
                raise AttributeError(name)
            return namespace[name]

    return Main("__main__")
