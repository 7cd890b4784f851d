"""Which names a piece of code makes, and which it needs from elsewhere."""

import ast
import dis
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from types import CodeType


@dataclass
class Names:
    # Read before the code has made them.
    needed: set[str] = field(default_factory=set)
    # Made at the top level, other than by an import.
    made: set[str] = field(default_factory=set)
    # For each imported name, a statement that imports it alone.
    imported: dict[str, str] = field(default_factory=dict)


def globals_read(code: CodeType) -> set[str]:
    """The global names that a function, or anything inside it, reads."""
    steps = dis.get_instructions(code)
    own = {step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")}
    return own.union(*(globals_read(part) for part in code.co_consts if isinstance(part, CodeType)))


def _imports(tree: ast.Module) -> Iterator[tuple[str, str]]:
    for node in tree.body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = f"from {node.module} import" if isinstance(node, ast.ImportFrom) else "import"
            for alias in node.names:
                yield alias.asname or alias.name.split(".")[0], f"{start} {ast.unparse(alias)}"


@lru_cache(maxsize=256)
def names_in(source: str) -> Names:
    """Code that does not compile has no names: running it is what reports the error."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
            code = compile(tree, "<names>", "exec")
    except (SyntaxError, ValueError, RecursionError):
        return Names()
    names = Names(imported=dict(_imports(tree)))
    bound: set[str] = set()
    importing = False
    for step in dis.get_instructions(code):
        if step.opname == "STORE_NAME":
            bound.add(step.argval)
            if not (importing and step.argval in names.imported):
                names.made.add(step.argval)
        elif step.opname == "LOAD_NAME":
            names.needed |= {step.argval} - bound
        elif isinstance(step.argval, CodeType):
            names.needed |= globals_read(step.argval) - bound
        elif step.opname in ("STORE_GLOBAL", "LOAD_GLOBAL"):
            # The top level uses these for a name that some function declares `global`.
            storing = step.opname == "STORE_GLOBAL"
            (names.made if storing else names.needed).update({step.argval} - bound)
            bound.add(step.argval)
        if step.opname not in ("EXTENDED_ARG", "SWAP", "POP_TOP"):
            importing = step.opname in ("IMPORT_NAME", "IMPORT_FROM")
    return names


def needed_by(*sources: str) -> set[str]:
    """What pieces of code that run one after another need from elsewhere."""
    needed: set[str] = set()
    bound: set[str] = set()
    for names in map(names_in, sources):
        needed |= names.needed - bound
        bound |= names.made | names.imported.keys()
    return needed
