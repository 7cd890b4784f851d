"""What drawing a figure gives."""

from dataclasses import dataclass, field
from typing import Any, Literal

Spec = dict[str, Any]


class FigureError(Exception):
    """`line` is in the figure's script."""

    def __init__(self, line: int, problem: str, remedy: str) -> None:
        super().__init__(line, problem, remedy)
        self.line, self.problem, self.remedy = line, problem, remedy


@dataclass
class Control:
    """A form control that sets one of the chart's params."""

    kind: Literal["slider", "stops", "choice", "switch"]
    name: str
    label: str
    start: Any
    # The lowest value, the highest and the step of a slider; every value of stops or a choice.
    values: list[Any] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)

    @property
    def places(self) -> int:
        """How many decimal places a slider's values have."""
        return max(len(f"{value:.9f}".rstrip("0").partition(".")[2]) for value in self.values)

    def _text(self, value: Any) -> str:
        if self.kind == "slider":
            return f"{value:.{self.places}f}".replace("-", "−")
        return self.labels[self.values.index(value)]

    @property
    def shown(self) -> str:
        return self._text(self.start)

    @property
    def longest(self) -> int:
        """The room that its value needs, so that the slider keeps its length as it moves."""
        return max(len(self._text(value)) for value in self.values)


@dataclass
class Drawing:
    # At the controls' starting values.
    svg: str
    # Vega-Lite, as JSON.
    spec: str
    live: bool
    controls: list[Control]
    width: int
    height: int
    # In base64, for the lesson's notebook.
    png: str
