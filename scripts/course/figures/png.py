"""A figure as a PNG, for places that have none of the site's styles."""

import re

import vl_convert

from course.figures.theme import INK, PAPER
from course.project import SCRIPTS

MARGIN = 16


def png_of(svg: str, size: tuple[int, int], scale: float, *, dark_too: bool = False) -> bytes:
    """On the light paper, with the dark one beside it if asked."""
    tokens = (SCRIPTS / "web" / "look" / "tokens.css").read_text(encoding="utf-8")
    papers, inks = (re.findall(rf"--{name}: (#\w+)", tokens) for name in ("paper", "ink"))
    width, height = (length + 2 * MARGIN for length in size)
    panels = [
        f'<g transform="translate({index * width})" font-family="sans-serif">'
        f'<rect width="{width}" height="{height}" fill="{papers[index]}"/>'
        f'<g transform="translate({MARGIN} {MARGIN})">'
        f"{svg.replace(INK, inks[index]).replace(PAPER, papers[index])}</g></g>"
        for index in range(2 if dark_too else 1)
    ]
    frame = f'xmlns="http://www.w3.org/2000/svg" width="{len(panels) * width}" height="{height}"'
    return vl_convert.svg_to_png(f"<svg {frame}>{''.join(panels)}</svg>", scale)
