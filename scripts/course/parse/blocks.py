"""Turns the tree into the model's nodes: panels, drills, exercises, quizzes and figures."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from course import model
from course.faults import nearest
from course.model import Node
from course.parse.fences import Context, find_snippet, read_code, read_fence, read_id
from course.parse.inline import read_prose
from course.parse.layout import check_layout
from course.parse.source import Line
from course.parse.tree import Block, Fence, Part, Text

PANELS = ("pencil", "tripwire", "note")
OPTIONS = {"drill": ("places", "unit"), "figure": ("alt",)}
BELONGS_IN = {
    "steps": "drill",
    "slip": "drill",
    "hint": "exercise",
    "mistake": "exercise",
    "question": "quiz",
}
EXERCISE_FENCES = ("setup", "starter", "solution", "checks")
OPTION = re.compile(r"[-*] \[([ xX]?)\] +(.*)")


@dataclass
class Reader:
    context: Context
    in_drill: bool = False

    def fault(self, line: int, problem: str, remedy: str) -> None:
        self.context.faults.add(line, problem, remedy)

    def prose(self, lines: list[Line]) -> model.Prose:
        return read_prose(lines, self.context.faults, self.in_drill)

    def nodes(self, parts: Sequence[Part]) -> list[Node]:
        return [node for part in parts if (node := self.node(part))]

    def node(self, part: Part) -> Node | None:
        if isinstance(part, Text):
            check_layout(part.lines, self.context.faults)
            return self.prose(part.lines)
        if isinstance(part, Fence):
            return read_fence(part, self.context)
        readers: dict[str, Callable[[Block], Node | None]] = {
            **dict.fromkeys(PANELS, self.panel),
            "drill": replace(self, in_drill=True).drill,
            "exercise": self.exercise,
            "quiz": self.quiz,
            "figure": self.figure,
            "example": self.example,
            "generated": lambda block: model.Generated(block.line, block.argument),
        }
        if part.name in BELONGS_IN:
            outer = BELONGS_IN[part.name]
            remedy = f"Move it between `//// {outer}` and its closing `////`."
            self.fault(part.line, f"A `{part.name}` block belongs in a `{outer}` block.", remedy)
        elif part.name not in readers:
            remedy = nearest(part.name, [*readers, *BELONGS_IN])
            self.fault(part.line, f"There is no `{part.name}` block.", remedy)
        else:
            allowed = OPTIONS.get(part.name, ())
            for name in part.options.keys() - set(allowed):
                problem = f"`{name}` is not an option of `{part.name}`."
                self.fault(part.line + 1, problem, nearest(str(name), allowed))
            self.stray_options(part, allowed)
            return readers[part.name](part)
        return None

    def stray_options(self, block: Block, allowed: Sequence[str]) -> None:
        """An option that is out of place would be shown as prose."""
        for number, text in (n for p in block.children if isinstance(p, Text) for n in p.lines):
            name, colon, _ = text.strip().partition(":")
            if colon and name in allowed:
                remedy = f"Put it straight below line {block.line}, indented four spaces."
                self.fault(number, f"The option `{name}` is out of place.", remedy)

    def id(self, block: Block) -> str:
        example = f"`{block.slashes} {block.name} | some-name`"
        return read_id(block.argument, block.line, self.context.faults, example)

    def panel(self, block: Block) -> Node:
        title = self.prose([Line(block.line, block.argument)])
        return model.Panel(block.line, block.name, title, self.nodes(block.children))

    def example(self, block: Block) -> Node:
        text = "\n".join(line.text for line in block.lines).strip()
        source = model.Code(text, [(self.context.faults.file, block.line)])
        body = [model.Listing(block.line, "text", source), *self.nodes(block.children)]
        return model.Panel(block.line, "example", model.Prose(block.line, "", []), body)

    def figure(self, block: Block) -> Node | None:
        source = find_snippet(block.argument, block.line, self.context)
        alt = str(block.options.get("alt") or "").strip()
        caption = block.children[0] if len(block.children) == 1 else None
        if not alt:
            remedy = "On the next line, indented four spaces, write `alt: what the picture shows`."
            self.fault(block.line, "This figure has no alt text.", remedy)
        if not isinstance(caption, Text):
            remedy = "After the options and a blank line, write one paragraph."
            self.fault(block.line, "This figure has no caption.", remedy)
        if not source or not isinstance(caption, Text):
            return None
        name = source.stem.replace("_", "-")
        return model.Figure(block.line, name, source, alt, self.prose(caption.lines))

    def drill(self, block: Block) -> Node | None:
        fences = [p for p in block.children if isinstance(p, Fence) and p.info == "python drill"]
        steps, slips = _named(block, "steps"), _named(block, "slip")
        places = block.options.get("places")
        if places is not None and (not isinstance(places, int) or places < 0):
            self.fault(block.line + 1, "`places` is not a whole number.", "Write `places: 2`.")
        for slip in slips:
            if not slip.argument or not slip.children:
                remedy = "Write `/// slip | expression`, and the reply below it."
                self.fault(slip.line, "A slip needs its wrong answer and a reply.", remedy)
        if len(fences) != 1:
            remedy = "Add a ```python drill fence that defines `drill(pick)`."
            self.fault(block.line, "A drill needs exactly one function for its numbers.", remedy)
        if len(steps) != 1:
            remedy = "Add a `/// steps` block that ends on {{answer}}."
            self.fault(block.line, "A drill needs exactly one set of worked steps.", remedy)
        if len(fences) != 1 or len(steps) != 1:
            return None
        return model.Drill(
            block.line,
            self.id(block),
            read_code(fences[0], self.context),
            self.nodes([p for p in block.children if p not in [*fences, *steps, *slips]]),
            self.nodes(steps[0].children),
            [model.Slip(s.line, s.argument, self.nodes(s.children)) for s in slips if s.argument],
            places if isinstance(places, int) else None,
            str(block.options.get("unit", "")),
        )

    def exercise(self, block: Block) -> Node | None:
        hints, mistakes = _named(block, "hint"), _named(block, "mistake")
        code: dict[str, model.Code] = {}
        task: list[Part] = []
        for part in block.children:
            role = part.info.removeprefix("python ") if isinstance(part, Fence) else ""
            if isinstance(part, Fence) and role in EXERCISE_FENCES:
                if role in code:
                    self.fault(part.line, f"This is a second `{role}`.", "Join the two.")
                code[role] = read_code(part, self.context)
            elif part not in [*hints, *mistakes]:
                task.append(part)
        missing = [role for role in EXERCISE_FENCES[1:] if role not in code]
        others = {part.info: part.line for part in task if isinstance(part, Fence)}
        for role in missing:
            problem = f"This exercise has no {role}."
            if close := get_close_matches(f"python {role}", others, n=1, cutoff=0.8):
                self.fault(others[close[0]], problem, f"Did you mean ```python {role} here?")
            else:
                self.fault(block.line, problem, f"Add a ```python {role} fence.")
        if missing:
            return None
        return model.Exercise(
            block.line,
            self.id(block),
            self.nodes(task),
            code.get("setup"),
            code["starter"],
            code["solution"],
            code["checks"],
            [self.nodes(hint.children) for hint in hints],
            [mistake for inner in mistakes if (mistake := self.mistake(inner))],
        )

    def mistake(self, block: Block) -> model.Mistake | None:
        fences = [part for part in block.children if isinstance(part, Fence)]
        lines = [line for p in block.children if isinstance(p, Text) for line in p.lines]
        message = " ".join(" ".join([block.argument, *(line.text for line in lines)]).split())
        if len(fences) != 1 or not message:
            remedy = "Give it one ```python fence with the wrong code, and the message as text."
            self.fault(block.line, "This mistake is incomplete.", remedy)
            return None
        return model.Mistake(block.line, read_code(fences[0], self.context), message)

    def quiz(self, block: Block) -> Node:
        questions = _named(block, "question")
        if not questions or len(questions) != len(block.children):
            remedy = "Put each question in a `/// question | id` block, with nothing between them."
            self.fault(block.line, "A quiz holds questions and nothing else.", remedy)
        return model.Quiz(block.line, [self.question(question) for question in questions])

    def question(self, block: Block) -> model.Question:
        *prompt, last = block.children or [Text([])]
        lines = last.lines if isinstance(last, Text) else []
        starts = [at for at, line in enumerate(lines) if OPTION.match(line.text)]
        if starts and starts[0]:
            prompt.append(Text(lines[: starts[0]]))
        ends = [*starts[1:], len(lines)]
        options = [self.option(lines[start:end]) for start, end in zip(starts, ends, strict=False)]
        if len(options) < 2 or sum(option.right for option in options) != 1:
            remedy = "End it with a list: `- [x]` for the right option, `- [ ]` for each wrong one."
            self.fault(block.line, "A question needs options, with exactly one right.", remedy)
        return model.Question(block.line, self.id(block), self.nodes(prompt), options)

    def option(self, lines: list[Line]) -> model.Option:
        first, *rest = [Line(number, text.strip()) for number, text in lines if text]
        split = next((at for at, line in enumerate(rest) if line.text.startswith(">")), len(rest))
        box, _, label = first.text.partition("]")
        text = [Line(first.number, label.strip()), *rest[:split]]
        why = [Line(number, text.removeprefix(">").strip()) for number, text in rest[split:]]
        if not why:
            remedy = "Below it, write `  > ` and why it is right or wrong."
            self.fault(first.number, "This option has no explanation.", remedy)
        return model.Option(
            self.prose(text), self.prose(why or [Line(first.number, "")]), "x" in box.lower()
        )


def _named(block: Block, name: str) -> list[Block]:
    return [part for part in block.children if isinstance(part, Block) and part.name == name]
