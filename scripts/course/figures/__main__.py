"""Preview a figure as a PNG: light and dark, side by side, as wide as on a phone."""

import argparse
import json
import re
import sys
from contextlib import suppress
from pathlib import Path

from course.figures import Drawing, FigureError, draw
from course.figures.controls import allows, params
from course.figures.png import png_of
from course.figures.spec import svg_of
from course.figures.theme import PHONE_WIDTH
from course.project import Project


def moved(drawing: Drawing, settings: list[str]) -> str:
    spec = json.loads(drawing.spec)
    controls = {control.name: control for control in drawing.controls}
    for setting in settings:
        name, _, value = setting.partition("=")
        if name not in controls:
            sys.exit(f"No control is called {name}. There are: {', '.join(controls) or 'none'}.")
        control = controls[name]
        if value not in control.values:
            with suppress(ValueError):
                value = json.loads(value.lower())
        if not allows(control, value):
            what = "lowest, highest and step" if control.kind == "slider" else "values"
            sys.exit(f"{name} cannot be {value}. Its {what}: {control.values or 'true, false'}.")
        next(param for param in params(spec) if param["name"] == name)["value"] = value
    return svg_of(spec) if settings else drawing.svg


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m course.figures", description=__doc__)
    parser.add_argument("script", type=Path)
    parser.add_argument("--set", nargs="+", action="extend", default=[], metavar="NAME=VALUE")
    options = parser.parse_args(arguments)
    if not options.script.is_file():
        parser.error(f"there is no file {options.script}")
    project = Project()
    try:
        drawing = draw(options.script, project)
        svg = moved(drawing, options.set)
    except FigureError as error:
        sys.exit(f"{options.script}:{error.line}: {error.problem}\n  {error.remedy}")
    name = re.sub(r"[^\w.=-]", "_", "-".join([options.script.stem, *options.set]))
    file = project.cache / "previews" / f"{name}.png"
    file.parent.mkdir(parents=True, exist_ok=True)
    scale = 2 * PHONE_WIDTH / drawing.width
    file.write_bytes(png_of(svg, (drawing.width, drawing.height), scale, dark_too=True))
    print(file)


if __name__ == "__main__":
    main()
