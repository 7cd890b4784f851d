"""Rewrites the reader's syntax tree.

Values are wrapped, and the operations stay in the reader's frame: `f(a * b)` becomes
`result(callee(f)(result(operand(a) * operand(b))))`. Each top-level statement and each function
body is compiled twice, wrapped and as written, and the choice is made when it runs.
"""

import ast
from typing import Any

from kernel.arithmetic import calls

PLAIN = "__desktop_plain__"
CHOOSE = "__desktop_choose__"
OPERAND = "__desktop_operand__"
COUNTED = "__desktop_counted__"
RESULT = "__desktop_result__"
COMPARED = "__desktop_compared__"
CALLEE = "__desktop_callee__"
TYPED = "__desktop_typed__"
NAMED = "__desktop_named__"

_GROWING = (ast.Mult, ast.Pow, ast.MatMult, ast.LShift)
_NO_ARRAY_BUILTINS = {
    *("bool", "dict", "enumerate", "float", "int", "isinstance", "len", "list", "print"),
    *("range", "set", "sorted", "str", "super", "tuple", "zip"),
}
_MAY_TAKE_LONG = (ast.For, ast.While, ast.comprehension, ast.Call)
_LEFT_AS_WRITTEN = {"annotation", "returns", "pattern", "type_params"}


def module(tree: ast.Module) -> ast.Module:
    """A last expression stays an expression."""
    plain, wrapped = _Plain(), _Wrapped()
    body: list[ast.stmt] = []
    for statement in tree.body:
        if isinstance(statement, ast.Import | ast.ImportFrom) or _is_text(statement):
            body.append(statement)
            continue
        test = _helper(CHOOSE, ast.Constant(_names(statement)), statement)  # type: ignore[arg-type]
        choice: ast.stmt
        if isinstance(statement, ast.Expr) and statement is tree.body[-1]:
            shown = _wrap(RESULT, wrapped.visit(statement.value))
            choice = ast.Expr(ast.IfExp(test, plain.visit(statement.value), shown))
        else:
            choice = ast.If(test, [plain.visit(statement)], [wrapped.visit(statement)])
        body.append(ast.copy_location(choice, statement))
    return ast.fix_missing_locations(ast.Module(body, []))


class _Plain(ast.NodeVisitor):
    """Copies a tree, giving each function both its bodies."""

    def generic_visit(self, node: ast.AST, **ready: object) -> Any:
        fields = dict(ast.iter_fields(node))
        for name, value in fields.items():
            if name in ready or name in _LEFT_AS_WRITTEN:
                continue
            if isinstance(value, ast.AST):
                fields[name] = self.visit(value)
            elif isinstance(value, list):
                fields[name] = [self.visit(v) if isinstance(v, ast.AST) else v for v in value]
        return ast.copy_location(type(node)(**fields | ready), node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> ast.AST:
        """A name may not be declared after its use, so each scope declares once, at its top."""
        return ast.copy_location(ast.Pass(), node)

    visit_Nonlocal = visit_Global

    def visit_ClassDef(self, node: ast.ClassDef) -> Any:
        return self.generic_visit(node, body=[*_opening(node), *map(self.visit, _rest(node))])

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> Any:
        body = _opening(node)
        if rest := _rest(node):
            both = ([*map(way.visit, rest)] for way in (_Plain(), _Wrapped()))
            body.append(ast.copy_location(ast.If(ast.Name(PLAIN, ast.Load()), *both), rest[0]))
        return self.generic_visit(node, body=body)

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> Any:
        both = (way.visit(node.body) for way in (_Plain(), _Wrapped()))
        body = ast.copy_location(ast.IfExp(ast.Name(PLAIN, ast.Load()), *both), node.body)
        return self.generic_visit(node, body=body)


class _Wrapped(_Plain):
    def visit_Call(self, node: ast.Call) -> Any:
        call = self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id in _NO_ARRAY_BUILTINS:
            return call
        method = node.func.attr if isinstance(node.func, ast.Attribute) else None
        if method is None or method in calls.MENDED:
            call.func = _wrap(CALLEE, call.func)
        keywords = {keyword.arg for keyword in node.keywords}
        if method == "astype" or "dtype" in keywords or any(map(_names_int, node.args)):
            call.func = _wrap(TYPED, call.func)
            call = ast.copy_location(ast.Call(call, [], []), node)
        return _wrap(RESULT, call)

    def visit_BinOp(self, node: ast.BinOp) -> Any:
        operation = self.generic_visit(node)
        if _is_float(node) or _is_literal(node):
            return operation
        # A mask and a plain int make NumPy's default integer.
        makes_int = isinstance(node.op, ast.Add | ast.Sub | ast.Mult)
        if makes_int and (_is_literal(node.left) or _is_literal(node.right)):
            operation.left = _operand(operation.left, COUNTED)
            operation.right = _operand(operation.right, COUNTED)
            return operation
        if isinstance(node.op, _GROWING):
            operation.left, operation.right = _operand(operation.left), _operand(operation.right)
        return _wrap(RESULT, operation) if makes_int else operation

    def visit_AugAssign(self, node: ast.AugAssign) -> Any:
        statement = self.generic_visit(node)
        statement.value = _operand(statement.value)
        return statement

    def visit_Compare(self, node: ast.Compare) -> Any:
        comparison = self.generic_visit(node)
        if isinstance(node.ops[0], ast.Eq | ast.NotEq) and _names_int(node.comparators[0]):
            comparison.left = _wrap(COMPARED, comparison.left)
        return comparison

    def visit_Subscript(self, node: ast.Subscript) -> Any:
        item = self.generic_visit(node)
        builds = isinstance(node.ctx, ast.Load) and _last_name(node.value) in calls.INDEX_TRICKS
        return _wrap(RESULT, item) if builds else item

    def visit_Attribute(self, node: ast.Attribute | ast.Name) -> Any:
        value = self.generic_visit(node)
        is_type = isinstance(node.ctx, ast.Load) and _last_name(node) in calls.TYPE_NAMES
        if not is_type:
            return value
        wrapped = _wrap(NAMED, value)
        wrapped.args.append(ast.Constant(_last_name(node)))
        return wrapped

    visit_Name = visit_Attribute


def _helper(name: str, argument: ast.expr, place: ast.AST) -> ast.Call:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), [argument], []), place)


def _wrap(name: str, value: ast.expr) -> ast.Call:
    if isinstance(value, ast.Call) and _last_name(value.func) == name:
        return value
    return _helper(name, value, value)


def _operand(value: ast.expr, helper: str = OPERAND) -> ast.expr:
    if _is_float(value) or _is_literal(value):
        return value
    if isinstance(value, ast.Call) and _last_name(value.func) == RESULT:
        value = value.args[0]
    return _wrap(helper, value)


def _is_float(node: ast.expr) -> bool:
    match node:
        case ast.BinOp(left, operator, right):
            return isinstance(operator, ast.Div) or _is_float(right) or _is_float(left)
        case ast.UnaryOp(ast.USub(), operand):
            return _is_float(operand)
    return isinstance(node, ast.Constant) and isinstance(node.value, float)


def _is_literal(node: ast.expr) -> bool:
    match node:
        case ast.BinOp(left, _, right):
            return _is_literal(right) and _is_literal(left)
        case ast.UnaryOp(_, operand):
            return _is_literal(operand)
    return isinstance(node, ast.Constant) and not isinstance(node.value, bool)


def _names_int(node: ast.expr) -> bool:
    if isinstance(node, ast.Constant):
        return node.value in calls.TYPE_WORDS
    return isinstance(node, ast.Name) and node.id == "int"


def _last_name(node: ast.expr) -> str | None:
    return getattr(node, "id", None) or getattr(node, "attr", None)


def _is_text(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


_Scope = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def _rest(scope: _Scope) -> list[ast.stmt]:
    return scope.body[1:] if _is_text(scope.body[0]) else scope.body


def _opening(scope: _Scope) -> list[ast.stmt]:
    """The docstring, then every `global` and `nonlocal` of the scope."""
    opening = scope.body[:1] if _is_text(scope.body[0]) else []
    waiting: list[ast.AST] = [*scope.body]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Global | ast.Nonlocal):
            opening.append(node)
        elif not isinstance(node, _Scope):
            waiting.extend(ast.iter_child_nodes(node))
    return opening


def _names(statement: ast.stmt) -> tuple[str, ...] | None:
    """The names and modules that a statement mentions, or None if it is too quick to matter."""
    nodes = list(ast.walk(statement))
    if isinstance(statement, _Scope) or not any(isinstance(n, _MAY_TAKE_LONG) for n in nodes):
        return None
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    names |= {node.name for node in nodes if isinstance(node, ast.alias)}
    names |= {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}
    return tuple(names)
