"""The benchmarks. Each module here that has `tables(rounds)`, which yields Tables, is one."""

from dataclasses import dataclass


@dataclass
class Table:
    title: str
    header: list[str]
    rows: list[list[object]]
    note: str = ""

    def __str__(self):
        """Markdown that also lines up in a terminal."""
        lines = [[str(cell) for cell in row] for row in (self.header, *self.rows)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        lines.insert(1, ["-" * width for width in widths])
        grid = "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
        return "\n\n".join(filter(None, [f"## {self.title}", grid, self.note]))
