"""The `attempt` operation: an exercise's Run."""

from collections.abc import Sequence
from dataclasses import replace

from kernel.cells import run
from kernel.execute import execute
from kernel.grading.grade import grader_for
from kernel.grading.names import needed_by
from kernel.grading.quiet import quietly
from kernel.grading.running import SETUP
from kernel.session import Json, Session, fresh_namespace


def attempt(
    session: Session,
    id: str,
    code: str,
    exercise: Json,
    earlier: list[str],
    inputs: Sequence[str] = (),
) -> Json:
    """It meets the names that Check would give it, and leaves the page's own alone."""
    grader, namespace = grader_for(session, exercise, earlier), fresh_namespace()
    with quietly(namespace):
        grader.page.lend(needed_by(exercise["setup"], code), grader.tested, namespace)
        execute(exercise["setup"], namespace, SETUP)
    # `quietly` answers `input()` itself; from here on the reader does.
    del namespace["input"]
    return run(replace(session, namespace=namespace), id, code, inputs)
