"""Readies a figure for a page whose paper may be light or dark."""

import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import matplotlib
from matplotlib.collections import Collection, PathCollection, QuadMesh
from matplotlib.colors import to_rgba
from matplotlib.contour import ContourSet
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.text import Text

from kernel.palette import PALETTE

MOST_SHAPES = 3000  # in one artist; more are drawn as a picture
AS_DRAWN = "as-drawn"  # the id of an artist whose colours must not follow the page


@contextmanager
def prepared(figure: Figure) -> Iterator[None]:
    with ExitStack() as undo:

        def change(artist: Any, name: str, value: object) -> None:
            undo.callback(getattr(artist, f"set_{name}"), getattr(artist, f"get_{name}")())
            getattr(artist, f"set_{name}")(value)

        for artist in _on_their_own_ground(figure):
            change(artist, "gid", AS_DRAWN)
        for artist in figure.findobj(lambda artist: _shapes(artist) > MOST_SHAPES):
            change(artist, "rasterized", True)
            # A picture cannot follow the page's ink, and grey shows on either paper.
            name = "color" if isinstance(artist, Line2D) else "facecolor"
            if _is_black(getattr(artist, f"get_{name}")()):
                change(artist, name, PALETTE["grey"])
        # Each end of a colour map is lost on one of the papers, unless the dots have a rim.
        for dots in figure.findobj(_is_rimless_scatter):
            dots.set(edgecolor=PALETTE["grey"], linewidth=0.5)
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
        if (box := text.get_bbox_patch()) and not is_blank(box.get_facecolor()):
            yield box
            yield text


def _is_rimless_scatter(artist: Any) -> bool:
    if not isinstance(artist, PathCollection) or artist.get_array() is None:
        return False
    rim: Any = artist.get_edgecolor()
    outlines: Any = artist.get_paths()
    filled = all(path.CLOSEPOLY in path.codes for path in outlines if path.codes is not None)
    return filled and (rim is artist.get_facecolor() or _is_black(rim))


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


def is_blank(colour: Any) -> bool:
    *channels, alpha = to_rgba(colour)
    return alpha == 0 or min(channels) == 1


def _is_black(colours: Any) -> bool:
    channels = matplotlib.colors.to_rgba_array(colours)[:, :3]
    return len(channels) == 1 and not channels.any()
