"""A figure as inline SVG that takes its ink and paper from the page."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from xml.etree import ElementTree
from zlib import crc32

import matplotlib
from matplotlib.collections import Collection, QuadMesh
from matplotlib.colors import to_rgba
from matplotlib.contour import ContourSet
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.text import Text

from kernel.palette import PALETTE

PIXELS_A_POINT = 1.4
SMALLEST_SCALE = 0.7  # pixels a point; a plot that would need less scrolls instead
NARROWEST_COLUMN = 280  # pixels
MOST_SHAPES = 3000  # in one artist; more are drawn as a picture

_SAVING: dict[Any, Any] = {"svg.fonttype": "none", "svg.hashsalt": "", "svg.image_inline": True}
_AS_DRAWN = "as-drawn"
_GREY = re.compile(r"#([0-9a-f]{2})\1\1\b")
_REFERENCE = re.compile(r"(?<=url\(#)[^)]+|(?<=^#).+")
_DEFAULT_FONT = re.compile(r"font-family: 'DejaVu Sans'[^;]*;? ?")


def plot_html(figure: Figure, name: str, alt: str) -> str:
    """`name` is unique in the page, and keeps this plot's ids apart from the others'."""
    # A plot with a ground of its own, as under another style sheet, is left as it was drawn.
    adapts = all(_is_blank(part.get_facecolor()) for part in [figure, *figure.axes])  # type: ignore[attr-defined]
    drawing = io.StringIO()
    with matplotlib.rc_context(_SAVING), _prepared(figure):
        figure.savefig(
            drawing, format="svg", dpi=160, bbox_inches="tight", pad_inches=0.04, transparent=adapts
        )
    svg = ElementTree.fromstring(drawing.getvalue())
    _make_inline(svg)
    if adapts:
        _use_page_colours(svg)
    _rename_ids(svg, f"plot{crc32(name.encode()):08x}-")
    points = float(svg.attrib["viewBox"].split()[2])
    width, least = round(points * PIXELS_A_POINT), round(points * SMALLEST_SCALE)
    scrolls = least > NARROWEST_COLUMN
    svg.attrib = {
        "viewBox": svg.attrib["viewBox"],
        "role": "img",
        "fill": "currentColor" if adapts else "#000",
        "aria-label": alt or _describe(figure),
        "style": f"width: {width}px" + (f"; min-width: {least}px" if scrolls else ""),
    }
    focus = ' role="group" tabindex="0" aria-label="Plot"' if scrolls else ""
    markup = ElementTree.tostring(svg, encoding="unicode")
    return f'<div class="output-plot" data-plot{focus}>{markup}</div>'


@contextmanager
def _prepared(figure: Figure) -> Iterator[None]:
    with ExitStack() as undo:

        def change(artist: Any, name: str, value: object) -> None:
            undo.callback(getattr(artist, f"set_{name}"), getattr(artist, f"get_{name}")())
            getattr(artist, f"set_{name}")(value)

        for artist in _on_their_own_ground(figure):
            change(artist, "gid", _AS_DRAWN)
        for artist in figure.findobj(lambda artist: _shapes(artist) > MOST_SHAPES):
            change(artist, "rasterized", True)
            # A picture cannot follow the page's ink, and grey shows on either paper.
            name = "color" if isinstance(artist, Line2D) else "facecolor"
            if _is_black(getattr(artist, f"get_{name}")()):
                change(artist, name, PALETTE["grey"])
        # Left to itself, matplotlib lets the labels of neighbouring axes overlap.
        if len(figure.axes) > 1 and figure.get_layout_engine() is None and _is_plain_grid(figure):
            with warnings.catch_warnings(action="ignore"):
                figure.tight_layout()
        yield


def _is_plain_grid(figure: Figure) -> bool:
    """Whether the reader has left the spacing of the axes to matplotlib."""
    places: list[Any] = [axes.get_subplotspec() for axes in figure.axes]
    defaults: Any = matplotlib.rcParams
    return all(
        value == defaults[f"figure.subplot.{key}"]
        for key, value in vars(figure.subplotpars).items()
    ) and all(
        place
        and not place.get_topmost_subplotspec().get_gridspec().locally_modified_subplot_params()
        for place in places
    )


def _on_their_own_ground(figure: Figure) -> Iterator[Any]:
    """What lies on an image or in a coloured box, where the page's paper does not show."""
    for axes in figure.axes:
        if axes.images or any(_covers(collection) for collection in axes.collections):
            yield from [*axes.texts, *axes.lines, *axes.collections, *axes.patches]
        yield from (each for each in axes.collections if each.get_array() is not None)
    for text in figure.findobj(Text):
        if (box := text.get_bbox_patch()) and not _is_blank(box.get_facecolor()):
            yield box
            yield text


def _covers(collection: Collection) -> bool:
    fills = isinstance(collection, QuadMesh) or (
        isinstance(collection, ContourSet) and collection.filled
    )
    alpha = collection.get_alpha()
    return fills and not (isinstance(alpha, float) and alpha < 0.6)


def _shapes(artist: Any) -> int:
    if isinstance(artist, QuadMesh):
        return int(artist.get_coordinates().size) // 2  # type: ignore[union-attr]
    if isinstance(artist, Collection):
        return max(len(artist.get_offsets()), len(artist.get_paths()))  # type: ignore[arg-type]
    if isinstance(artist, Line2D):
        points = len(artist.get_xydata())  # type: ignore[arg-type]
        return points // 10 if artist.get_marker() in ("None", "", None) else points
    return 0


def _is_blank(colour: Any) -> bool:
    *channels, alpha = to_rgba(colour)
    return alpha == 0 or min(channels) == 1


def _is_black(colours: Any) -> bool:
    channels = matplotlib.colors.to_rgba_array(colours)[:, :3]
    return len(channels) == 1 and not channels.any()


def _make_inline(svg: ElementTree.Element) -> None:
    """Inside HTML, SVG needs no namespaces, and a style sheet would apply to the whole page."""
    for element in svg.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {
            key.rpartition("}")[2]: " ".join(value.split())
            for key, value in element.attrib.items()
            if not key.endswith("}space")
        }
        element.tail = None
        if len(element):
            element.text = None
        if "style" in element.attrib:
            element.set("style", _DEFAULT_FONT.sub("", element.attrib["style"]))
    for parent in list(svg.iter()):
        parent[:] = [child for child in parent if child.tag not in ("metadata", "style")]


def _use_page_colours(element: ElementTree.Element) -> None:
    if element.get("id") == _AS_DRAWN:
        element.set("fill", "#000")  # Matplotlib writes no fill for black.
        return
    if "style" in element.attrib:
        element.set("style", _GREY.sub(_page_colour, element.attrib["style"]))
    for child in element:
        _use_page_colours(child)


def _page_colour(grey: re.Match[str]) -> str:
    level = int(grey[1], 16)
    return "currentColor" if level < 0x60 else "var(--paper)" if level == 0xFF else grey[0]


def _rename_ids(svg: ElementTree.Element, prefix: str) -> None:
    names: dict[str, str] = {}
    for element in svg.iter():
        for key in ("href", "clip-path", "style"):
            if key in element.attrib:
                renamed = _REFERENCE.sub(
                    lambda found: names.setdefault(found[0], f"{prefix}{len(names)}"),
                    element.attrib[key],
                )
                element.set(key, renamed)
    for element in svg.iter():
        if (old := element.attrib.pop("id", None)) in names:
            element.set("id", names[old])


def _describe(figure: Figure) -> str:
    parts = [figure.get_suptitle()]
    for axes in figure.axes[:4]:
        labels = filter(None, [axes.get_ylabel(), axes.get_xlabel()])
        parts += [axes.get_title(), " against ".join(labels)]
    return ": ".join(filter(None, ["Plot", "; ".join(filter(None, parts))]))
