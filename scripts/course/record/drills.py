"""Makes each drill's variants and checks that they are fit to ask."""

from course.faults import Faults
from course.model import Drill, Page, Prose, Slot, inlines, walk
from course.record.recording import Json, Recording, describe
from course.record.runner import Runner, StoppedError
from course.verify.sums import check_sums


def record_drill(drill: Drill, page: Page, runner: Runner, recording: Recording) -> None:
    faults = Faults(page.file, recording.faults)
    request = {
        "op": "drill",
        "code": drill.code.text,
        "slots": [{"expression": slot.expression, "in_code": slot.in_code} for slot in drill.slots],
        "slips": [slip.expression for slip in drill.slips],
        "places": drill.places,
    }
    try:
        [reply] = runner.run([request])
    except StoppedError as stopped:
        recording.faults.append(stopped.fault(page.file, drill.line))
        return
    if "part" in reply:
        kind, index = reply["part"]
        part = drill.slots[index] if kind == "slot" else drill.slips[index]
        problem = f"`{part.expression}` raised {describe(reply['error'])}"
        faults.add(part.line, problem, "Mend it. It can use the names that `drill` returns.")
    elif "error" in reply:
        remedy = "Mend it. A drill's code stands alone, so it must import what it needs."
        recording.raised(f"Drill `{drill.id}`", reply["error"], drill.code, remedy)
    else:
        recording.variants[drill.id] = reply["variants"]
        _judge(drill, reply["variants"], faults)


def _judge(drill: Drill, variants: list[Json], faults: Faults) -> None:
    asked = [drill.slot_index(part) for part in inlines(drill.question) if isinstance(part, Slot)]
    answers: dict[tuple[str, ...], set[str]] = {}
    for variant in variants:
        question = tuple(variant["slots"][index] for index in asked)
        answers.setdefault(question, set()).add(str(variant["answer"]))
    if any(len(possible) > 1 for possible in answers.values()):
        remedy = "Show every picked value in the question, as {{name}}."
        faults.add(drill.line, f"Drill `{drill.id}` has two answers to one question.", remedy)
    elif len({str(variant["answer"]) for variant in variants}) < 2:
        remedy = "Draw its numbers with `pick(first, other, …)`, and work out `answer` from them."
        faults.add(drill.line, f"Drill `{drill.id}` always has the same answer.", remedy)
    if not any(isinstance(p, Slot) and "answer" in p.expression for p in inlines(drill.steps)):
        remedy = "End them on {{answer}}, so that it is computed and not typed."
        faults.add(drill.line, f"The steps of `{drill.id}` never show the answer.", remedy)
    for index, slip in enumerate(drill.slips):
        if all(variant["slips"][index] is None for variant in variants):
            faults.add(slip.line, "This slip always gives the right answer.", "Mend or remove it.")

    for prose in (node for node in walk([drill]) if isinstance(node, Prose)):
        if any(isinstance(part, Slot) for part in prose.parts):
            for values in (variant["slots"] for variant in variants):
                if not check_sums(prose, faults, drill, values):
                    break
