"""Has the grader prove that each solution passes, and each starter and mistake fails."""

from course.faults import Fault
from course.model import Cell, Exercise, Page, walk
from course.record.recording import Recording
from course.record.runner import Runner, StoppedError


def prove_exercises(page: Page, runner: Runner, recording: Recording) -> None:
    earlier: list[str] = []
    for node in walk(page.nodes):
        if isinstance(node, Cell):
            if node.id not in recording.outputs:
                return  # The page never finished, and would not finish here either.
            earlier.append(node.code.text)
        elif isinstance(node, Exercise):
            try:
                [reply] = runner.run([{"op": "prove", "exercise": node.spec, "earlier": earlier}])
            except StoppedError as stopped:
                recording.faults.append(stopped.fault(page.file, node.line))
                continue
            for fault in reply["faults"]:
                part = fault["part"]
                code = (
                    node.mistakes[fault["index"]].code if part == "mistake" else getattr(node, part)
                )
                file, line = (code or node.starter).origin(fault.get("line"))
                recording.faults.append(Fault(file, line, fault["problem"], fault["remedy"]))
