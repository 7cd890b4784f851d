"""Puts the lessons and the browser code into the wheel, beside the Python that builds them."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

CARRIED = ("mkdocs.yml", "package*.json", "tsconfig.json", "docs/**/*", "snippets/**/*", "scripts/**/*")


class CarryCheckout(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        for file in (file for pattern in CARRIED for file in root.glob(pattern)):
            path = file.relative_to(root)
            if file.is_file() and not any(part.startswith((".", "__pycache__")) for part in path.parts):
                build_data["force_include"][str(file)] = f"course/checkout/{path.as_posix()}"
