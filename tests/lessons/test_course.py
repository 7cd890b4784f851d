"""The course as a whole keeps its standards."""

from collections import Counter

import nbformat
import pytest
from nbclient import NotebookClient

from course.model import Cell, Drill, Exercise, Figure, Question, Quiz, Slot, inlines
from course.parse import load_course
from course.record import Recording
from course.render import Renderer
from kernel.lab.lessons import LESSONS
from tests.support.courses import REAL

COURSE = load_course(REAL)[0]
PAGES = [page for page in COURSE.pages.values() if page.taught]


def length(option):
    parts = (part for part in inlines([option.text]) if not isinstance(part, Slot))
    fields = ("shown", "text", "latex")
    return sum(
        len(p if isinstance(p, str) else next((getattr(p, f) for f in fields if hasattr(p, f)), ""))
        for p in parts
    )


def test_the_right_option_is_not_given_away_by_its_length():
    questions = [question for page in PAGES for question in page.find(Question)]
    longest = [
        question
        for question in questions
        # On a tie the wrong option wins: the length gives nothing away.
        if max(question.options, key=lambda option: (length(option), not option.right)).right
    ]
    # Never being the longest would be a clue too.
    assert 0.15 <= len(longest) / len(questions) <= 0.35


def test_the_right_option_is_spread_evenly_over_the_places():
    places = Counter(
        [option.right for option in options].index(True)
        for page in PAGES
        for quiz in page.find(Quiz)
        for _, options in Renderer(page, COURSE, Recording()).arranged(quiz)
        if len(options) == 4
    )
    assert all(0.2 <= places[place] / places.total() <= 0.3 for place in range(4)), places


def test_the_course_has_its_practice():
    def count(kind):
        return sum(len(page.find(kind)) for page in PAGES)

    lessons = sum(page.kind == "lesson" for page in PAGES)
    assert count(Drill) >= 88 and count(Exercise) >= 55 and count(Question) >= 220
    assert lessons >= 44 and count(Figure) >= 26 and len(COURSE.terms) >= 170


def test_the_lab_links_to_lessons_by_their_titles():
    assert {(address, COURSE.pages[address].title) for address, _ in LESSONS.values()} == set(
        LESSONS.values()
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "project", [p for p in PAGES if p.file.suffix == ".ipynb"], ids=lambda page: page.address
)
def test_a_project_runs_unchanged_in_jupyter(project):
    notebook = nbformat.read(project.file, 4)
    NotebookClient(notebook, resources={"metadata": {"path": project.file.parent}}).execute()
    ran = [cell for cell in notebook.cells if cell.get("execution_count")]
    assert len(ran) >= len(project.find(Cell)) > 0
