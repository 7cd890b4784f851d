"""Code fences, and the snippets that they include."""

import ast
import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from course.faults import Faults, nearest
from course.model import Aside, Cell, Code, Listing
from course.parse.source import read_text
from course.parse.tree import Fence

INCLUDE = re.compile(r'--8<--\s+"([^":]+)(?::(\w+))?"')
ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
CELL_OPTIONS = ("id", "raises", "warns", "varies", "inputs", "alt")
ROLES = ("run", "aside", "table", "fragment")


@dataclass
class Context:
    """What is needed to read one page."""

    faults: Faults
    snippets: Path
    taught: bool


def read_id(value: str, line: int, faults: Faults, example: str) -> str:
    if not value:
        faults.add(line, "This needs an id, which is the key of saved work.", f"Write {example}.")
    elif not ID.fullmatch(value):
        remedy = "Use lower-case letters, digits and hyphens, such as `first-try`."
        faults.add(line, f"`{value}` cannot be an id.", remedy)
    return value


def find_snippet(name: str, line: int, context: Context) -> Path | None:
    file = context.snippets / name
    if file.is_file() and file.resolve().is_relative_to(context.snippets.resolve()):
        return file
    known = [p.relative_to(context.snippets).as_posix() for p in context.snippets.rglob("*.py")]
    remedy = nearest(name, known, "Give its path below snippets/, such as `chapter/name.py`.")
    context.faults.add(line, f"There is no snippet `{name}`.", remedy)
    return None


def read_code(fence: Fence, context: Context) -> Code:
    """A fence's code, with each `--8<-- "file.py:name"` line replaced by what it names."""
    rows: list[tuple[str, Path, int]] = []
    for number, text in fence.lines:
        if include := INCLUDE.fullmatch(text):
            rows += _included(include[1], include[2], number, context)
        else:
            rows.append((text, context.faults.file, number))
    origins = [(file, number) for _, file, number in rows] or [(context.faults.file, fence.line)]
    return Code("\n".join(text for text, _, _ in rows).rstrip(), origins)


def _included(
    name: str, part: str | None, line: int, context: Context
) -> list[tuple[str, Path, int]]:
    file = find_snippet(name, line, context)
    if not file:
        return []
    faults = Faults(file, context.faults.found)
    source = read_text(file, faults)
    try:
        module = ast.parse(source)
    except SyntaxError as error:
        faults.add(error.lineno or 1, f"SyntaxError: {error.msg}", "Mend the snippet.")
        return []
    # The file's own docstring is for contributors.
    body = module.body[1:] if ast.get_docstring(module) else module.body
    if part:
        named = {n.name: n for n in body if isinstance(n, ast.FunctionDef | ast.ClassDef)}
        if part not in named:
            context.faults.add(line, f"`{name}` does not define `{part}`.", nearest(part, named))
            return []
        body = [named[part]]
    if not body:
        context.faults.add(line, f"`{name}` has no code.", "Write the snippet, or drop this line.")
        return []
    first = min(node.lineno for node in [body[0], *getattr(body[0], "decorator_list", [])])
    last = body[-1].end_lineno or first
    rows = source.split("\n")
    return [(rows[number - 1], file, number) for number in range(first, last + 1)]


def read_fence(fence: Fence, context: Context) -> Cell | Aside | Listing:
    faults = context.faults
    try:
        language, *words = shlex.split(fence.info) or ["text"]
    except ValueError:
        faults.add(fence.line, "A quote on this fence is not closed.", 'Write name="value".')
        language, words = "text", []
    if fence.indented and context.taught:
        remedy = "Start the fence and its code at the margin. A list cannot hold code."
        faults.add(fence.line, "This code fence is indented.", remedy)
    if language != "python":
        if language in ROLES:
            faults.add(fence.line, "This fence has no language.", f"Write ```python {language}.")
        elif set(words) & set(ROLES):
            faults.add(fence.line, f"`{language}` cannot be run.", "Open the fence with `python`.")
        text = "\n".join(line.text for line in fence.lines)
        return Listing(fence.line, language, Code(text, [(faults.file, fence.line)]))
    code = read_code(fence, context)
    role, *options = words or [""]
    if role == "run":
        return _cell(fence.line, code, options, faults)
    if role and role not in ROLES:
        remedy = nearest(role, ROLES, 'A cell opens with ```python run id="name".')
        faults.add(fence.line, f"`{role}` is not a kind of fence here.", remedy)
    elif options:
        faults.add(fence.line, f"A `{role}` fence takes no options.", f"Remove `{options[0]}`.")
    if role in ("aside", "table"):
        return Aside(fence.line, code, table=role == "table")
    return Listing(fence.line, language, code, checked=context.taught and not role)


def _cell(line: int, code: Code, words: list[str], faults: Faults) -> Cell:
    options = {name: value for name, _, value in (word.partition("=") for word in words)}
    for name, value in options.items():
        if name not in CELL_OPTIONS:
            faults.add(line, f"`{name}` is not a cell option.", nearest(name, CELL_OPTIONS))
        elif not value and name not in ("varies", "id"):
            faults.add(line, f"`{name}` needs a value.", f'Write {name}="…".')
    return Cell(
        line,
        read_id(options.get("id", ""), line, faults, '```python run id="some-name"'),
        code,
        raises=options.get("raises", ""),
        warns=options.get("warns", ""),
        varies="varies" in options,
        inputs=options["inputs"].split("|") if "inputs" in options else [],
        alt=options.get("alt", ""),
    )
