"""Runs, in Pyodide, the doctests of the snippets that a page includes."""

from course.faults import Faults
from course.model import Page
from course.record.recording import Recording, describe
from course.record.runner import Runner, StoppedError


def run_doctests(page: Page, runner: Runner, recording: Recording) -> None:
    for file in sorted(page.included):
        faults = Faults(file, recording.faults)
        try:
            [reply] = runner.run([{"op": "doctest", "code": file.read_text(encoding="utf-8-sig")}])
        except StoppedError as stopped:
            recording.faults.append(stopped.fault(file, 1))
            continue
        if error := reply.get("error"):
            remedy = "Mend it. A snippet stands alone, so it must import what it needs."
            faults.add(error.get("line") or 1, f"This snippet raised {describe(error)}", remedy)
            continue
        if not reply["examples"]:
            remedy = "Put a `>>>` example and its result in a docstring."
            faults.add(1, "This snippet has no doctest.", remedy)
        for failure in reply["failures"]:
            wanted, got = (failure[key].strip() or "nothing" for key in ("wanted", "got"))
            problem = f"This doctest wants {wanted}, but gets {got}."
            faults.add(failure["line"], problem, "Mend the code, or the example.")
