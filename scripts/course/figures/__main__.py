"""Preview a figure as a PNG: light and dark, side by side, as wide as on a phone."""

import argparse
import json
import re
import sys
from contextlib import suppress
from pathlib import Path

import vl_convert

from course.figures import Drawing, FigureError, draw
from course.figures.controls import allows, params
from course.figures.spec import svg_of
from course.figures.theme import INK, PAPER, PHONE_WIDTH
from course.project import SCRIPTS, Project

MARGIN = 16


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


def side_by_side(svg: str, drawing: Drawing) -> bytes:
    tokens = (SCRIPTS / "web" / "look" / "tokens.css").read_text(encoding="utf-8")
    papers, inks = (re.findall(rf"--{name}: (#\w+)", tokens) for name in ("paper", "ink"))
    scale = PHONE_WIDTH / drawing.width
    width, height = PHONE_WIDTH + 2 * MARGIN, round(drawing.height * scale) + 2 * MARGIN
    panels = "".join(
        f'<g transform="translate({index * width})" font-family="sans-serif">'
        f'<rect width="{width}" height="{height}" fill="{paper}"/>'
        f'<g transform="translate({MARGIN} {MARGIN}) scale({scale})">'
        f"{svg.replace(INK, ink).replace(PAPER, paper)}</g></g>"
        for index, (paper, ink) in enumerate(zip(papers, inks, strict=False))
    )
    size = f'width="{2 * width}" height="{height}"'
    return vl_convert.svg_to_png(
        f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{panels}</svg>', 2
    )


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
        png = side_by_side(moved(drawing, options.set), drawing)
    except FigureError as error:
        sys.exit(f"{options.script}:{error.line}: {error.problem}\n  {error.remedy}")
    name = re.sub(r"[^\w.=-]", "_", "-".join([options.script.stem, *options.set]))
    file = project.cache / "previews" / f"{name}.png"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(png)
    print(file)


if __name__ == "__main__":
    main()
