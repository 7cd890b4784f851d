"""The kernel's one door: a JSON request in, a JSON reply out. See scripts/web/protocol.ts."""

import json
from collections.abc import Callable
from importlib import import_module

from kernel.session import Session

# Each is called as function(session, **fields), and imported on first use to keep the start short.
OPERATIONS = {
    "reset": "kernel.session:reset",
    "run": "kernel.cells:run",
    "complete": "kernel.completion:complete",
    "signature": "kernel.completion:signature",
    "trace": "kernel.stepping:trace",
    "check": "kernel.grading.grade:check",
    "attempt": "kernel.grading.attempt:attempt",
    "prove": "kernel.grading.prove:prove",
    "aside": "kernel.authoring.asides:aside",
    "claims": "kernel.authoring.claims:claims",
    "late-claims": "kernel.authoring.claims:late_claims",
    "table": "kernel.authoring.asides:table",
    "drill": "kernel.authoring.drills:drill",
    "doctest": "kernel.authoring.doctests:run",
    "lab.describe": "kernel.lab.operations:describe",
    "lab.report": "kernel.lab.operations:read_dials",
    "lab.row": "kernel.lab.operations:take_apart",
}

_session = Session()


def handle(request: str, emit: Callable[[str], object], ask: Callable[[str], str] | None) -> str:
    """`emit` takes a JSON event. `ask` answers `input()`; it is None where Python cannot wait."""
    fields = json.loads(request)
    module, name = OPERATIONS[fields.pop("op")].split(":")
    _session.emit = lambda event: emit(json.dumps(event))
    _session.ask = ask
    return json.dumps(getattr(import_module(module), name)(_session, **fields))
