"""What the command reports when something is wrong."""

from dataclasses import dataclass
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
