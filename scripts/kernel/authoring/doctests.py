"""Runs a snippet's doctests as a reader's cell would run them."""

import ast
import contextlib
import doctest
import io

from kernel.authoring.asides import quietly
from kernel.errors import summarise
from kernel.execute import execute
from kernel.session import Json, Namespace, Session, fresh_namespace

FLAGS = doctest.NORMALIZE_WHITESPACE


def run(_session: Session, code: str) -> Json:
    """How many examples there are, and the line, wanted and got of each that fails."""
    namespace = fresh_namespace()
    try:
        with quietly():
            execute(code, namespace, "snippet")
        groups = _examples(code)
    except BaseException as error:
        return {"error": summarise(error)}
    failures = []
    for first_line, examples in groups:
        names = dict(namespace)
        for example in examples:
            wanted, got = example.exc_msg or example.want, _output(example.source, names)
            # doctest.DocTestRunner compiles its own way, which would skip the desktop arithmetic.
            if not doctest.OutputChecker().check_output(wanted, got, FLAGS):
                failures.append({"line": first_line + example.lineno, "wanted": wanted, "got": got})
    return {"examples": sum(len(examples) for _, examples in groups), "failures": failures}


def _examples(code: str) -> list[tuple[int, list[doctest.Example]]]:
    parser = doctest.DocTestParser()
    return [
        (node.body[0].lineno, parser.get_examples(text))
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef)
        and (text := ast.get_docstring(node, clean=False))
    ]


def _output(source: str, names: Namespace) -> str:
    printed = io.StringIO()
    try:
        with quietly(), contextlib.redirect_stdout(printed):
            value = execute(source, names, "doctest")
    except Exception as error:
        return f"{type(error).__name__}: {error}\n"
    return printed.getvalue() + ("" if value is None else f"{value!r}\n")
