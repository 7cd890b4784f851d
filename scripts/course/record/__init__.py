"""Runs a page's code in Pyodide, keeps what it gives, and reports what is wrong."""

import os
from concurrent.futures import ThreadPoolExecutor

from course.faults import Fault
from course.figures import FigureError, draw
from course.model import Drill, Figure, Page
from course.project import Project
from course.record.cells import record_cells
from course.record.drills import record_drill
from course.record.exercises import prove_exercises
from course.record.recording import Recording
from course.record.runner import Runner
from course.record.snippets import run_doctests
from course.runtime import Runtime

__all__ = ["Recording", "record_pages"]

# Each Python takes up to a gigabyte.
MOST_KERNELS = 6


def record_pages(pages: list[Page], project: Project, runtime: Runtime) -> dict[str, Recording]:
    """Each page's recording, by address."""
    recordings = {page.address: Recording() for page in pages}

    def run(page: Page) -> None:
        recording = recordings[page.address]
        record_cells(page, runner, recording)
        for drill in page.find(Drill):
            record_drill(drill, page, runner, recording)
        prove_exercises(page, runner, recording)
        run_doctests(page, runner, recording)

    def draw_figures(page: Page) -> None:
        recording = recordings[page.address]
        for figure in page.find(Figure):
            try:
                recording.drawings[figure.id] = draw(figure.source, project)
            except FigureError as error:
                fault = Fault(figure.source, error.line, error.problem, error.remedy)
                recording.faults.append(fault)

    code = [code.text for page in pages for code in page.code]
    kernels = min(os.cpu_count() or 1, MOST_KERNELS)
    with (
        Runner(project.cache / "recorded", runtime, code) as runner,
        ThreadPoolExecutor(kernels) as running,
        ThreadPoolExecutor(1) as drawing,
    ):
        try:
            list(zip(running.map(run, pages), drawing.map(draw_figures, pages), strict=True))
        finally:
            # Ctrl+C must not wait for the rest of the course.
            running.shutdown(wait=False, cancel_futures=True)
            drawing.shutdown(wait=False, cancel_futures=True)
    return recordings
