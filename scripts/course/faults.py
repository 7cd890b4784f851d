"""What the command reports when something is wrong."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path


class SetupError(Exception):
    """The machine lacks something. The message says what, and what to do."""


@dataclass(frozen=True, order=True)
class Fault:
    """An authoring mistake."""

    file: Path
    line: int
    problem: str
    remedy: str


@dataclass
class Faults:
    """Gathers one file's faults, so that a single run reports them all."""

    file: Path
    found: list[Fault]

    def add(self, line: int, problem: str, remedy: str) -> None:
        self.found.append(Fault(self.file, line, problem, remedy))


def nearest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A remedy for an unknown name: the close match if there is one, else `otherwise` or a list."""
    names = sorted(known)
    close = get_close_matches(name, names, n=1)
    if close:
        return f"Did you mean `{close[0]}`? {otherwise}".strip()
    return otherwise or f"Use one of: {', '.join(names) or 'none here'}."
