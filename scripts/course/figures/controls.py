"""Turns a chart's bound params into form controls that the page itself shows."""

from collections.abc import Iterator
from typing import Any

from course.figures.drawing import Control, FigureError, Spec


def parts(value: Any) -> Iterator[Spec]:
    """Every object in a spec, but not the rows of its data."""
    if isinstance(value, dict):
        yield value
        value = [item for key, item in value.items() if key not in ("datasets", "values")]
    if isinstance(value, list):
        for item in value:
            yield from parts(item)


def params(spec: Spec) -> list[Spec]:
    return [param for part in parts(spec) for param in part.get("params", [])]


def allows(control: Control, value: Any) -> bool:
    if control.kind != "slider":
        return value in (control.values or (True, False))
    low, high, step = control.values
    if not isinstance(value, int | float) or step <= 0 or not low <= value <= high:
        return False
    steps = (value - low) / step
    return bool(abs(steps - round(steps)) < 1e-6)


def _control(param: Spec, bind: Spec) -> Control:
    name, start = param["name"], param.get("value")
    label = str(bind.get("name", name)).strip(": ")
    if bind.get("input") == "checkbox":
        return Control("switch", name, label, bool(start))
    if bind.get("input") == "range" and {"min", "max"} <= bind.keys():
        return Control(
            "slider", name, label, start, [bind["min"], bind["max"], bind.get("step", 1)]
        )
    if values := bind.get("options"):
        numeric = all(type(value) in (int, float) for value in values)
        plain = [f"{value:,}".replace("-", "−") if numeric else str(value) for value in values]
        labels = bind.get("labels", plain)
        return Control("stops" if numeric else "choice", name, label, start, values, labels)
    raise FigureError(1, f"`{name}` has an unknown control.", "Use `slider`, `choice` or `switch`.")


def take_controls(spec: Spec) -> list[Control]:
    """Removes the bindings from `spec`, or Vega would make controls of its own."""
    controls = []
    for param in params(spec):
        name, bind = param["name"], param.get("bind")
        if param.get("select", {}).get("type") == "interval":
            problem = "A figure that is dragged or zoomed stops the page from scrolling."
            raise FigureError(1, problem, "Remove `.interactive()` or the interval; use a slider.")
        if not isinstance(bind, dict):
            continue
        if "select" in param:
            remedy = "Use `slider`, `choice` or `switch`, and filter by its name."
            raise FigureError(1, f"The selection `{name}` is bound to a control.", remedy)
        control = _control(param, param.pop("bind"))
        if not allows(control, control.start):
            problem = f"`{name}` starts at {control.start!r}, where its control cannot stop."
            raise FigureError(1, problem, "Change its start, its range or its step.")
        controls.append(control)
    return controls
