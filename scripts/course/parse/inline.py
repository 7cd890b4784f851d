"""Terms, numbers and maths inside prose."""

import re

from course.faults import Faults
from course.model import Claim, CodeSpan, Given, Inline, Mark, Maths, Prose, Slot
from course.parse.source import Line

# Anything up to the end of the paragraph.
_WITHIN = r"(?:[^\n]|\n(?!\n))+?"
TOKEN = re.compile(
    rf"""
      (?P<comment><!--.*?-->)
    | \\(?P<escaped>[\[{{$`])
    | (?<!`)(?P<ticks>`+)(?!`)(?P<code>{_WITHIN})(?<!`)(?P=ticks)(?!`)
    | \[\[(?P<ahead>>?)(?P<term>[^\[\]|]+)(?:\|(?P<text>[^\[\]]+))?\]\]
    | \{{\{{(?P<braces>{_WITHIN})\}}\}}(?!\}})
    | \$\$(?P<display>{_WITHIN})\$\$
    | (?<![\w$])\$(?!\s)(?P<maths>[^$\n]+)(?<!\s)\$(?!\w)
    | (?P<unclosed>\[\[|\{{\{{|\$\$)
    """,
    re.VERBOSE | re.DOTALL,
)
BRACES = re.compile(r"\{\{(.+?)\}\}")
NUMBER = re.compile(r"[−+-]?\d[\d,]*(\.\d+)?%?")
SENTENCE_END = re.compile(r"[.?!]\s|\n\n|\n(?=[|*-])")


def read_prose(lines: list[Line], faults: Faults, in_drill: bool = False) -> Prose:
    source = "\n".join(line.text for line in lines).rstrip()
    parts: list[Inline] = []
    done = row = 0
    for token in TOKEN.finditer(source):
        row += source.count("\n", done, token.start())
        parts += [source[done : token.start()], _part(token, lines[row].number, faults, in_drill)]
        row += token[0].count("\n")
        done = token.end()
    parts.append(source[done:])
    return Prose(lines[0].number, source, [part for part in parts if part != ""])


def _part(token: re.Match[str], line: int, faults: Faults, in_drill: bool) -> Inline:
    if token["comment"]:
        return ""
    if token["escaped"]:
        return "$" if token["escaped"] == "$" else token[0]
    if token["code"]:
        code = token["code"].replace("\n", " ").strip()
        pieces = BRACES.split(code) if in_drill else [code]
        return CodeSpan([Slot(line, p.strip(), True) if n % 2 else p for n, p in enumerate(pieces)])
    if token["term"]:
        term = " ".join(token["term"].split())
        return Mark(line, term, " ".join((token["text"] or term).split()), bool(token["ahead"]))
    if token["braces"]:
        return _braces(token, line, faults, in_drill)
    if token["unclosed"]:
        remedy = f"Close it, put the text in `backticks` if it is code, or write \\{token[0]}."
        faults.add(line, f"`{token[0]}` is not closed in this paragraph.", remedy)
        return token[0]
    latex = token["display"] or token["maths"]
    if in_drill and re.search(r"(?<![\w}])\{\{\w", latex):
        faults.add(line, "A drill's values cannot go inside maths.", "Write the sum as plain text.")
    return Maths(line, latex.strip(), bool(token["display"]))


def _braces(token: re.Match[str], line: int, faults: Faults, in_drill: bool) -> Inline:
    inside = re.sub(r"\s*\n\s*", " ", token["braces"]).strip()
    shown, tied, expression = inside.partition(" = ")
    if tied:
        return Claim(line, shown.strip(), expression.strip(), _sentence(token))
    if NUMBER.fullmatch(inside):
        return Given(inside)
    if in_drill:
        return Slot(line, inside)
    if "=" in inside:
        problem = f"`{{{{{inside}}}}}` needs a space on each side of its `=`."
        faults.add(line, problem, "Write it like {{4.48 = abs(dial)}}.")
        return Given(inside.partition("=")[0])
    remedy = "Write what the reader sees, then ` = `, then the code: {{4.48 = abs(dial)}}."
    faults.add(line, f"`{{{{{inside}}}}}` does not say what to show.", remedy)
    return inside


def _sentence(token: re.Match[str]) -> str:
    """The sentence round a claim, as the reader sees it."""
    before = token.string[max(0, token.start() - 400) : token.start()]
    after = token.string[token.end() : token.end() + 400]
    end = SENTENCE_END.search(after)
    sentence = SENTENCE_END.split(before)[-1] + token[0] + after[: end.start() + 1 if end else None]
    return BRACES.sub(lambda claim: claim[1].split(" = ")[0].strip(), " ".join(sentence.split()))
