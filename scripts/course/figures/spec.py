"""From the spec that Altair gives to the one that is published, and its SVG."""

import json
import math
import re
from base64 import b64encode
from typing import Any

import vl_convert

from course.figures import theme
from course.figures.controls import params, parts, take_controls
from course.figures.drawing import Drawing, FigureError, Spec
from course.figures.png import png_of
from course.hashing import digest

MOST_SPEC_KB = 400
MOST_SVG_KB = 250
_SIZE = re.compile(r'<svg [^>]*?viewBox="0 0 ([\d.]+) ([\d.]+)"')
_PLOT = re.compile(
    r'translate\(([\d.]+),([\d.]+)\).*?class="background"[^>]*? d="M[\d.,]+h([\d.]+)v([\d.]+)'
)


def _rounded(value: Any) -> Any:
    """To six figures, which also makes 0.1 + 0.2 in the data equal 0.3 on a slider."""
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_rounded(item) for item in value]
    if not isinstance(value, float):
        return value
    if not math.isfinite(value):
        return None
    short = float(round(value) if abs(value) > 1e5 else f"{round(value, 12):.6g}")
    return int(short) if short.is_integer() and abs(short) < 1e15 else short


def _compact(spec: Spec) -> str:
    return json.dumps(spec, separators=(",", ":"))


def _merged(base: Spec, over: Spec) -> Spec:
    shared = [key for key in over if isinstance(base.get(key), dict)]
    return base | over | {key: _merged(base[key], over[key]) for key in shared}


def svg_of(spec: Spec) -> str:
    try:
        svg = vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])
    except ValueError as error:
        problem = " ".join(str(error).split("\n    at ")[0].split())
        raise FigureError(1, problem, "Check the chart's expressions and params.") from error
    if re.search(r"\b(NaN|undefined)\b", svg):
        remedy = "Check the spelling of its fields, and `datum.` before each in an expression."
        raise FigureError(1, "The figure has NaN or `undefined` in it.", remedy)
    return svg


def _tidied(svg: str) -> str:
    """Smaller, and with ids that no other SVG on the page has."""
    svg = re.sub(r'<path class="(?:back|fore)ground"[^>]*? d=""[^>]*/>', "", svg)
    svg = re.sub(r' (?:aria-[\w-]+|role|pointer-events|font-family)="[^"]*"', "", svg)
    svg = re.sub(
        r' (?:d|transform|[xy]2)="[^"]*"',
        lambda found: re.sub(r"(\.\d\d)\d+(?![\de])", r"\1", found[0]),
        svg,
    )
    return re.sub(r'( id="|url\(#)', rf"\1f{digest(svg)[:8]}-", svg)


def _hold_still(spec: Spec, svg: str, width: int, height: int) -> None:
    """Pin the plot where the SVG has it, so that neither loading nor sliding shifts the axes."""
    if plot := _PLOT.search(svg):
        left, top, across, down = map(float, plot.groups())
        right, bottom = width - left - across, height - top - down
        spec["padding"] = {"left": left, "top": top, "right": right, "bottom": bottom}
        spec.update(width=across, height=down, autosize="none")


def _refuse_large(what: str, text: str, most: int, remedy: str) -> None:
    if (size := len(text.encode()) // 1000) > most:
        raise FigureError(1, f"The figure's {what} is {size} kB, and {most} is the most.", remedy)


def _refuse_small_text(svg: str, width: int) -> None:
    sizes = [float(size) for size in re.findall(r'font-size="([\d.]+)', svg)]
    on_phone = min(sizes, default=math.inf) * theme.PHONE_WIDTH / width
    if on_phone < theme.SMALLEST_TEXT:
        raise FigureError(
            1,
            f"The figure is {width} wide, so on a phone its smallest text is {on_phone:.1f} px.",
            f"Keep it {theme.WIDTH} wide, axes and all, and its text at {theme.FONT_SIZE} or more.",
        )


def finish(spec: Spec) -> Drawing:
    if any("url" in part or "href" in part for part in parts(spec)):
        remedy = 'Read the data in the script: `pd.read_csv("data/cars.csv")`.'
        raise FigureError(1, "The figure fetches or links to a URL.", remedy)
    spec = _rounded(spec)
    spec.pop("$schema", None)
    spec["config"] = _merged(theme.CONFIG, spec.get("config", {}))
    single = ("mark" in spec or "layer" in spec) and not any(
        part.get("encoding", {}).keys() & {"row", "column", "facet"} for part in parts(spec)
    )
    if single:
        fit = {"type": "fit", "contains": "padding"}
        spec = {"width": theme.WIDTH, "height": theme.HEIGHT, "autosize": fit} | spec
    controls = take_controls(spec)
    live = bool(controls) or any("select" in param for param in params(spec))
    if live:
        remedy = "Use fewer rows, columns or slider positions, or shorter column names."
        _refuse_large("spec", _compact(spec), MOST_SPEC_KB, remedy)
    svg = svg_of(spec)
    size = _SIZE.search(svg)
    assert size
    width, height = (round(float(length)) for length in size.groups())
    if single and live:
        _hold_still(spec, svg, width, height)
    svg = _tidied(svg)
    _refuse_large("SVG", svg, MOST_SVG_KB, "Draw fewer marks.")
    _refuse_small_text(svg, width)
    png = b64encode(png_of(svg, (width, height), 1.33)).decode()
    return Drawing(svg, _compact(spec), live, controls, width, height, png)
