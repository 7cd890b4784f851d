"""Faults and recordings, as the command prints them."""

import html
import os
import re
from pathlib import Path

from course.faults import Fault
from course.model import Cell, Drill, Page, Prose, walk
from course.record import Recording
from course.verify.sums import spoken


def short_path(file: Path) -> str:
    return (file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file).as_posix()


def describe_faults(faults: list[Fault]) -> str:
    entries = [f"{short_path(f.file)}:{f.line}: {f.problem}\n    {f.remedy}" for f in faults]
    return "\n".join([*entries, f"{len(faults)} fault{'' if len(faults) == 1 else 's'}."])


def print_faults(faults: list[Fault]) -> None:
    print(describe_faults(faults), flush=True)
    if os.environ.get("GITHUB_ACTIONS"):
        for fault in faults:
            file = _escaped(short_path(fault.file)).replace(":", "%3A").replace(",", "%2C")
            message = _escaped(f"{fault.problem}\n{fault.remedy}")
            print(f"::error file={file},line={fault.line}::{message}")


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def print_recording(page: Page, recording: Recording) -> None:
    """What the page's code gave, for an author who has no browser open."""
    for node in walk(page.nodes):
        place = f"{short_path(page.file)}:{node.line}"
        if isinstance(node, Cell) and node.id in recording.outputs:
            print(f"── {place} cell {node.id} ({recording.seconds[node.id]:.1f} s)")
            for output in recording.outputs[node.id]:
                print(as_text(output))
        elif isinstance(node, Drill) and node.id in recording.variants:
            variants = recording.variants[node.id]
            print(f"── {place} drill {node.id} ({len(variants)} variants)")
            for part in walk([*node.question, *node.steps] if variants else []):
                if isinstance(part, Prose):
                    print(spoken(part, node, variants[0]["slots"]))
            print("Answers:", *(next(iter(variant["answer"].values())) for variant in variants))
        elif node.line in recording.tables and not isinstance(node, Prose):
            print(f"── {place} table", *map(" | ".join, recording.tables[node.line]), sep="\n")


def as_text(output: str) -> str:
    if "data-plot" in output:
        return "[a plot]"
    spaced = re.sub(r"</t[dh]>\s*", "  ", output).replace("</tr>", "\n")
    return html.unescape(re.sub(r"<[^>]*>", "", spaced)).strip("\n")
