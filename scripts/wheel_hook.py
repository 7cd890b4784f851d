"""Puts the lessons and the browser code into the wheel, beside the Python that builds them."""

from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

CARRIED = (
    "mkdocs.yml",
    "package.json",
    "package-lock.json",
    "docs",
    "snippets",
    "scripts/web",
    "scripts/theme",
)


class CarryCheckout(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            build_data["force_include"] |= {path: f"course/checkout/{path}" for path in CARRIED}
