"""A course as the parser hands it to everything else."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal


@dataclass
class Code:
    """Python, with the file and line that each of its lines came from."""

    text: str
    origins: list[tuple[Path, int]]

    def origin(self, line: int | None) -> tuple[Path, int]:
        return self.origins[min(max((line or 1) - 1, 0), len(self.origins) - 1)]


@dataclass
class Mark:
    """`[[dial]]`"""

    line: int
    term: str
    text: str
    ahead: bool


@dataclass
class Claim:
    """`{{4.48 = expression}}`"""

    line: int
    shown: str
    expression: str
    sentence: str


@dataclass
class Given:
    """`{{0.25}}`: a number that no code produced."""

    shown: str


@dataclass
class Slot:
    """`{{name}}` in a drill: a value that changes with the variant."""

    line: int
    expression: str
    in_code: bool = False


@dataclass
class Maths:
    line: int
    latex: str
    display: bool


@dataclass
class CodeSpan:
    parts: list[str | Slot]


Inline = str | Mark | Claim | Given | Slot | Maths | CodeSpan


@dataclass
class Prose:
    line: int
    source: str
    parts: list[Inline]


@dataclass
class Listing:
    """A fence that the reader sees and cannot run."""

    line: int
    language: str
    code: Code
    # Whether the build runs it, as it does an aside.
    checked: bool = False


@dataclass
class Cell:
    line: int
    id: str
    code: Code
    raises: str = ""
    warns: str = ""
    varies: bool = False
    inputs: list[str] = field(default_factory=list)
    alt: str = ""

    @property
    def steppable(self) -> bool:
        """Whether it is plain Python with a loop, where stepping through is worth offering."""
        if self.raises or self.inputs:
            return False
        loops = re.search(r"^\s*(for|while) .*:", self.code.text, re.MULTILINE)
        libraries = re.search(r"\b(np|pd|plt|sklearn|scipy)\.|\.fit\(|\w_\b", self.code.text)
        return bool(loops and not libraries)


@dataclass
class Aside:
    """Code that only the build runs: it works out numbers for the prose, or a table."""

    line: int
    code: Code
    table: bool


@dataclass
class Panel:
    line: int
    kind: str
    title: Prose
    body: list[Node]


@dataclass
class Slip:
    line: int
    expression: str
    reply: list[Node]


@dataclass
class Drill:
    line: int
    id: str
    code: Code
    question: list[Node]
    steps: list[Node]
    slips: list[Slip]
    places: int | None = None
    unit: str = ""

    @cached_property
    def slots(self) -> list[Slot]:
        """Each distinct slot, in the order that a variant lists their values."""
        found = (part for part in inlines([self]) if isinstance(part, Slot))
        return list({(slot.expression, slot.in_code): slot for slot in found}.values())

    def slot_index(self, slot: Slot) -> int:
        keys = [(known.expression, known.in_code) for known in self.slots]
        return keys.index((slot.expression, slot.in_code))


@dataclass
class Mistake:
    line: int
    code: Code
    message: str


@dataclass
class Exercise:
    line: int
    id: str
    task: list[Node]
    setup: Code | None
    starter: Code
    solution: Code
    checks: Code
    hints: list[list[Node]]
    mistakes: list[Mistake]

    @property
    def spec(self) -> dict[str, object]:
        """What the grader is given, at build time and in the browser."""
        return {
            "setup": self.setup.text if self.setup else "",
            "starter": self.starter.text,
            "solution": self.solution.text,
            "checks": self.checks.text,
            "mistakes": [{"code": m.code.text, "message": m.message} for m in self.mistakes],
        }


@dataclass
class Option:
    text: Prose
    why: Prose
    right: bool


@dataclass
class Question:
    line: int
    id: str
    prompt: list[Node]
    options: list[Option]


@dataclass
class Quiz:
    line: int
    questions: list[Question]


@dataclass
class Figure:
    line: int
    id: str
    source: Path
    alt: str
    caption: Prose


@dataclass
class Generated:
    """A part that a template makes from the whole course, such as the glossary."""

    line: int
    name: str


Node = (
    Prose | Listing | Cell | Aside | Panel | Drill | Exercise | Quiz | Question | Figure | Generated
)


def walk(nodes: list[Node]) -> Iterator[Node]:
    """Every node and all that it holds, in reading order."""
    for node in nodes:
        yield node
        match node:
            case Panel():
                yield from walk([node.title, *node.body])
            case Drill():
                replies = [part for slip in node.slips for part in slip.reply]
                yield from walk([*node.question, *node.steps, *replies])
            case Exercise():
                yield from walk([*node.task, *(part for hint in node.hints for part in hint)])
            case Quiz():
                yield from walk([*node.questions])
            case Question():
                texts = [text for option in node.options for text in (option.text, option.why)]
                yield from walk([*node.prompt, *texts])
            case Figure():
                yield node.caption


def inlines(nodes: list[Node]) -> Iterator[Inline]:
    for node in walk(nodes):
        if isinstance(node, Prose):
            for part in node.parts:
                yield part
                if isinstance(part, CodeSpan):
                    yield from part.parts


@dataclass
class Term:
    line: int
    plain: str
    # Empty when the plain term is the standard one.
    standard: list[str]
    means: str
    # The address of the lesson that introduces it.
    lesson: str

    @property
    def slug(self) -> str:
        return re.sub(r"\W+", "-", self.plain.lower()).strip("-")


Kind = Literal["lesson", "recap", "project", "chapter", "page"]
WORDS_A_MINUTE = 180


@dataclass
class Page:
    file: Path
    # `chapter/lesson`, with no slash at either end; empty for the home page.
    address: str
    kind: Kind
    title: str
    description: str
    level: str
    # Addresses to read first.
    needs: list[str]
    terms: list[Term]
    # The front matter that is Material's business, such as `hide`.
    meta: dict[str, object]
    nodes: list[Node]

    @property
    def plain_title(self) -> str:
        return self.title.replace("`", "")

    @property
    def taught(self) -> bool:
        return self.kind in ("lesson", "recap", "project")

    def find[T](self, kind: type[T]) -> list[T]:
        return [node for node in walk(self.nodes) if isinstance(node, kind)]

    @cached_property
    def marks(self) -> list[Mark]:
        return [part for part in inlines(self.nodes) if isinstance(part, Mark)]

    @cached_property
    def code(self) -> list[Code]:
        """All of its Python, seen by the reader or not."""
        found: list[Code | None] = []
        for node in walk(self.nodes):
            if isinstance(node, Cell | Aside | Listing | Drill):
                found.append(node.code)
            elif isinstance(node, Exercise):
                found += [node.setup, node.starter, node.solution, node.checks]
                found += [mistake.code for mistake in node.mistakes]
        return [code for code in found if code]

    @property
    def included(self) -> set[Path]:
        """The snippets that its code includes."""
        return {file for code in self.code for file, _ in code.origins} - {self.file}

    @property
    def snippets(self) -> set[Path]:
        return self.included | {figure.source for figure in self.find(Figure)}

    @property
    def minutes(self) -> int:
        """Time to read it, with half a minute for each cell. Practice is extra."""
        read = [node for node in self.nodes if isinstance(node, Prose | Panel)]
        words = sum(len(part.split()) for part in inlines([*read]) if isinstance(part, str))
        return max(1, round(words / WORDS_A_MINUTE + len(self.find(Cell)) / 2))

    @property
    def practice(self) -> dict[str, list[str]]:
        """The ids of the things to do, by kind."""
        return {
            "drill": [node.id for node in self.find(Drill)],
            "exercise": [node.id for node in self.find(Exercise)],
            "question": [node.id for node in self.find(Question)],
        }


@dataclass
class Chapter:
    # As in the navigation, with its number.
    title: str
    opening: Page | None
    # Lessons, then the recap; or the projects.
    pages: list[Page]

    @property
    def lessons(self) -> list[Page]:
        return [page for page in self.pages if page.kind == "lesson"]


@dataclass
class Course:
    # By address, in the order of the navigation.
    pages: dict[str, Page]
    chapters: list[Chapter]
    # By lower-case plain term.
    terms: dict[str, Term]
    # docs/data/sources.yml
    data: dict[str, dict[str, str]]

    def chapter_of(self, page: Page) -> Chapter | None:
        folder = page.address.split("/")[0]
        return next((c for c in self.chapters if c.pages[0].address.split("/")[0] == folder), None)

    def term_for(self, mark: Mark) -> Term | None:
        """The term that a mark names; a regular plural names its singular."""
        name = " ".join(mark.term.lower().split())
        singulars = (name, name.removesuffix("s"), name.removesuffix("es"), name[:-3] + "y")
        forms = singulars if name.endswith("ies") else singulars[:3]
        return next((self.terms[form] for form in forms if form in self.terms), None)

    def terms_marked_in(self, page: Page) -> list[Term]:
        found = (self.term_for(mark) for mark in page.marks)
        return list({term.plain: term for term in found if term}.values())

    @cached_property
    def uses(self) -> dict[str, list[Page]]:
        """For each plain term, the lessons that mark it besides the one that introduces it."""
        uses: dict[str, list[Page]] = {term.plain: [] for term in self.terms.values()}
        for page in self.pages.values():
            for term in self.terms_marked_in(page):
                if page.taught and page.address != term.lesson:
                    uses[term.plain].append(page)
        return uses
