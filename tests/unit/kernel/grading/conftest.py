import html
import re
from dataclasses import dataclass
from textwrap import dedent

import pytest

from kernel.grading.grade import check
from kernel.grading.prove import prove
from kernel.session import Session


@dataclass
class Verdict:
    passed: bool
    html: str

    @property
    def text(self):
        spaced = re.sub(r"</(p|dt|dd|pre)>", " ", self.html)
        return " ".join(html.unescape(re.sub(r"<[^>]+>", "", spaced)).split())


class Exercise:
    def __init__(self, solution, checks, setup="", starter="", mistakes=(), earlier=()):
        self.session, self.earlier = Session(), [dedent(cell) for cell in earlier]
        parts = {"setup": setup, "starter": starter, "solution": solution, "checks": checks}
        self.spec = {name: dedent(code).strip() for name, code in parts.items()}
        self.spec["mistakes"] = [{"code": code, "message": text} for code, text in mistakes]

    def check(self, code):
        return Verdict(**check(self.session, self.spec, dedent(code).strip(), self.earlier))

    def prove(self):
        return prove(self.session, self.spec, self.earlier)["faults"]


@pytest.fixture(scope="session")
def exercise():
    return Exercise
