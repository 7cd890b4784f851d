"""Runs a page twice: as a reader would, then again with its asides and claims between the cells.

The first run is what the page shows. The second proves that the output repeats.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from course.faults import Fault, Faults
from course.model import Aside, Cell, Claim, Listing, Page, Prose, walk
from course.record.claims import judge_claim
from course.record.recording import Json, Recording, describe
from course.record.runner import Runner, StoppedError


@dataclass
class Claims:
    line: int
    claims: list[Claim]


Step = Cell | Aside | Listing | Claims


def cell_request(cell: Cell) -> Json:
    code = cell.code.text
    return {"op": "run", "id": cell.id, "code": code, "inputs": cell.inputs, "alt": cell.alt}


def record_cells(page: Page, runner: Runner, recording: Recording) -> None:
    cells, steps = page.find(Cell), list(_steps(page))
    if not steps:
        return
    running: list[Step] = [*cells]
    try:
        first = runner.run([cell_request(cell) for cell in cells])
        broken = False
        for cell, reply in zip(cells, first, strict=True):
            recording.outputs[cell.id] = reply["outputs"]
            recording.seconds[cell.id] = reply["seconds"]
            if not (broken and _name_is_missing(reply)):
                _judge_cell(cell, reply, Faults(page.file, recording.faults), recording)
            broken = broken or not (reply["ok"] or cell.raises)
        running = steps
        *second, late = runner.run([*map(_request, steps), {"op": "late-claims"}])
    except StoppedError as stopped:
        step = running[min(stopped.index, len(running) - 1)]
        recording.faults.append(stopped.fault(page.file, step.line))
        return

    differed = False
    for step, reply in zip(steps, second, strict=True):
        if isinstance(step, Cell):
            # Cells below the first that differs usually differ because of it.
            if not (step.varies or differed) and reply["outputs"] != recording.outputs[step.id]:
                recording.faults.append(_differs(step, page))
                differed = True
        elif isinstance(step, Claims):
            for claim, result in zip(step.claims, reply["results"], strict=True):
                final = late[claim.expression] if _name_is_missing(result) else result
                if not (broken and _name_is_missing(final)):
                    judge_claim(claim, final, Faults(page.file, recording.faults))
        elif "rows" in reply:
            recording.tables[step.line] = reply["rows"]
        elif "error" in reply:
            if not (broken and _name_is_missing(reply)):
                recording.raised("This code", reply["error"], step.code, _aside_remedy(step))
            broken = True


def _steps(page: Page) -> Iterator[Step]:
    for node in walk(page.nodes):
        if isinstance(node, Cell | Aside) or (isinstance(node, Listing) and node.checked):
            yield node
        elif isinstance(node, Prose):
            claims = [part for part in node.parts if isinstance(part, Claim)]
            if claims:
                yield Claims(node.line, claims)


def _request(step: Step) -> Json:
    if isinstance(step, Cell):
        return cell_request(step)
    if isinstance(step, Claims):
        return {"op": "claims", "expressions": [claim.expression for claim in step.claims]}
    is_table = isinstance(step, Aside) and step.table
    return {"op": "table" if is_table else "aside", "code": step.code.text}


def _name_is_missing(reply: Json) -> bool:
    """After one failure, missing names are its echo and not faults of their own."""
    return bool((reply.get("error") or {}).get("type") == "NameError")


def _aside_remedy(step: Aside | Listing) -> str:
    if isinstance(step, Listing):
        return "Mend it. If it is not meant to run, open the fence with ```python fragment."
    return "Mend it. It can use the names of the cells and asides above it."


def _differs(cell: Cell, page: Page) -> Fault:
    remedy = (
        "Seed it (`random_state=0`, `default_rng(0)`), and check that no aside or claim changes "
        "its data. If it is meant to differ, add `varies` to the fence."
    )
    return Fault(page.file, cell.line, f"Cell `{cell.id}` gives different output each run.", remedy)


def _judge_cell(cell: Cell, reply: Json, faults: Faults, recording: Recording) -> None:
    name, error = f"Cell `{cell.id}`", reply.get("error")
    if reply.get("needsInput") is not None:
        remedy = 'Give the answers to record on the fence: inputs="first|second".'
        faults.add(cell.line, f"{name} asks for input.", remedy)
        return
    if error and error["type"] != cell.raises:
        remedy = f'Mend it. If the error is the lesson, add raises="{error["type"]}" to the fence.'
        recording.raised(name, error, cell.code, remedy)
    elif cell.raises and not error:
        faults.add(cell.line, f"{name} did not raise {cell.raises}.", "Mend it, or drop `raises`.")
    for warning in reply["warnings"]:
        if warning["type"] != cell.warns:
            remedy = f'Mend it. If the warning is the lesson, add warns="{warning["type"]}".'
            faults.add(cell.line, f"{name} gave a {describe(warning)}", remedy)
    if cell.warns and not reply["warnings"]:
        faults.add(cell.line, f"{name} gave no {cell.warns}.", "Mend it, or drop `warns`.")
    if not cell.alt and any("data-plot" in output for output in reply["outputs"]):
        remedy = 'Add alt="what the plot shows" to the fence (in a notebook, `#| alt: …`).'
        faults.add(cell.line, f"{name} draws a plot and has no alt text.", remedy)
