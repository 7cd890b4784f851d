"""The `check` operation: one grader for the build and the browser."""

import ast
import json
from dataclasses import dataclass
from functools import cached_property

from kernel.execute import execute
from kernel.grading import verdict
from kernel.grading.cases import CHECKS, Case, Cases
from kernel.grading.judge import Failure, alike, judge
from kernel.grading.names import names_in, needed_by
from kernel.grading.page import PageNames
from kernel.grading.quiet import quietly
from kernel.grading.running import CODE, SETUP, Outcome, Side
from kernel.session import Json, Session, fresh_namespace
from kernel.source import register


@dataclass
class Grader:
    exercise: Json
    page: PageNames

    @cached_property
    def cases(self) -> list[Case]:
        setup, checks = self.exercise["setup"], self.exercise["checks"]
        cases, namespace = Cases(), fresh_namespace()
        with quietly(namespace):
            self.page.lend(needed_by(setup, checks) - cases.helpers.keys(), set(), namespace)
            execute(setup, namespace, SETUP)
            namespace.update(cases.helpers)
            execute(checks, namespace, CHECKS)
        # A program asks its questions even when only its function or variables are under test.
        inputs = next((case.inputs for case in cases.listed if case.inputs), ())
        for case in cases.listed:
            if case.kind != "program":
                case.inputs = case.inputs or inputs
        return cases.listed

    @cached_property
    def inspected(self) -> set[str]:
        """Whatever an `expect` may read as `v.name` or `v["name"]`."""
        if all(case.kind != "expect" for case in self.cases):
            return set()
        nodes = list(ast.walk(ast.parse(self.exercise["checks"])))
        readers = {node.arg for node in nodes if isinstance(node, ast.arg)}
        return {
            node.attr if isinstance(node, ast.Attribute) else ast.unparse(node.slice).strip("'")
            for node in nodes
            if isinstance(node, ast.Attribute | ast.Subscript)
            and ast.unparse(node.value) in readers
        }

    @cached_property
    def tested(self) -> set[str]:
        solution = names_in(self.exercise["solution"])
        named = {name for case in self.cases for name in case.names}
        return named | (self.inspected & solution.made - solution.needed)

    def side(self, code: str) -> Side:
        return Side(code, self.exercise["setup"], self.page, self.tested, self.inspected)

    @cached_property
    def solution(self) -> Side:
        return self.side(self.exercise["solution"])

    @cached_property
    def mistakes(self) -> list[Side]:
        return [self.side(mistake["code"]) for mistake in self.exercise["mistakes"]]

    def outcome(self, side: Side, case: Case) -> Outcome:
        return side.outcome(case, self.solution)

    def works(self) -> bool:
        """The build has proved that it does, but a reader's cell can spoil the files it reads."""
        try:
            outcomes = [self.outcome(self.solution, case) for case in self.cases]
        except Exception:
            return False
        return not any(outcome.error or outcome.missing for outcome in outcomes)

    def first_failure(self, side: Side) -> Failure | None:
        for index, case in enumerate(self.cases):
            wanted, got = self.outcome(self.solution, case), self.outcome(side, case)
            if failure := judge(case, wanted, got, side.code):
                failure.passed = index
                failure.unmoved = self._unmoved(side, index)
                return failure
        return None

    def _unmoved(self, side: Side, index: int) -> bool:
        """Whether it passed a case and gives that same answer to all, as a typed-in answer does."""
        case = self.cases[index]
        kin = [c for c in self.cases if (c.kind, c.names) == (case.kind, case.names)]
        if case.kind == "expect" or kin[0] is case:
            return False
        return all(alike(case, self.outcome(side, kin[0]), self.outcome(side, c)) for c in kin)

    def foreseen(self, side: Side) -> int | None:
        """The first mistake that gives the same results on every case."""
        for index, mistake in enumerate(self.mistakes):
            pairs = ((c, self.outcome(mistake, c), self.outcome(side, c)) for c in self.cases)
            if all(alike(*pair) for pair in pairs):
                return index
        return None


def grader_for(session: Session, exercise: Json, earlier: list[str]) -> Grader:
    """The page's names and the solution's results are worked out once for each page."""
    kept = session.kept.setdefault(__name__, {})
    cells, key = tuple(earlier), json.dumps([exercise, earlier])
    if key not in kept:
        kept[key] = Grader(exercise, kept.setdefault(cells, PageNames(earlier)))
    grader: Grader = kept[key]
    return grader


def check(session: Session, exercise: Json, code: str, earlier: list[str]) -> Json:
    if not code.strip():
        return {"passed": False, "html": verdict.empty()}
    grader = grader_for(session, exercise, earlier)
    if not grader.works():
        del session.kept[__name__]
        return {"passed": False, "html": verdict.broken()}
    side = grader.side(code)
    failure = grader.first_failure(side)
    if failure is None:
        return {"passed": True, "html": verdict.passed(len(grader.cases))}
    mistake = grader.foreseen(side)
    message = "" if mistake is None else exercise["mistakes"][mistake]["message"]
    # The mistakes have run under the same name since, and the traceback must quote the reader.
    register(code, CODE)
    return {"passed": False, "html": verdict.failed(failure, len(grader.cases), message)}
