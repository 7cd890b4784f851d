"""Prose that Markdown would accept, but not show as its author meant."""

import re
from itertools import groupby

from course.faults import Faults
from course.parse.source import Line

LIST_ITEM = re.compile(r"([-*]|1\.) ")
TABLE_RULE = re.compile(r"\|( *:?-+:? *\|)+")
# Lists, quotations, HTML and displayed maths have rules of their own.
NOT_A_PARAGRAPH = re.compile(r"([-*+:]|\d+\.) |[ ><]|\$\$")


def check_layout(lines: list[Line], faults: Faults) -> None:
    for filled, run in groupby(lines, lambda line: bool(line.text)):
        if filled:
            _check_paragraph([line for line in run if not line.text.startswith("#")], faults)


def _check_paragraph(lines: list[Line], faults: Faults) -> None:
    remedy = "Put a blank line before it."
    for at, (number, text) in enumerate(lines):
        if at and LIST_ITEM.match(text) and not _is_special(lines[:at]):
            faults.add(number, "This list would run into the paragraph above.", remedy)
        elif at > 1 and TABLE_RULE.fullmatch(text) and not _is_special(lines[:at]):
            faults.add(number - 1, "This table would run into the paragraph above.", remedy)


def _is_special(lines: list[Line]) -> bool:
    return any(NOT_A_PARAGRAPH.match(line.text) for line in lines)
