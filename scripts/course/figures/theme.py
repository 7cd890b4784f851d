"""The look that all figures share."""

from kernel.palette import PALETTE

INK = "currentColor"
PAPER = "var(--paper)"
# The whole figure, axes and all. The page scales it, text included, to the room there is.
WIDTH, HEIGHT = 360, 290
FONT_SIZE = 13
# The room for a figure on a screen 360 px wide, and the smallest text that is legible there.
PHONE_WIDTH, SMALLEST_TEXT = 328, 11

_LABELS = {
    "labelColor": INK,
    "labelFontSize": FONT_SIZE,
    "titleColor": INK,
    "titleFontSize": FONT_SIZE,
    "titleFontWeight": 600,
}
_BLUE = {"color": PALETTE["blue"]}

CONFIG = {
    "background": "transparent",
    # Text is measured in this face. The page shows it in its own, which is narrower.
    "font": "sans-serif",
    # The figure's alt text speaks for its marks.
    "aria": False,
    "padding": 4,
    "view": {"stroke": None, "continuousWidth": 300, "continuousHeight": 150},
    "axis": {
        **_LABELS,
        "domainColor": INK,
        "domainOpacity": 0.5,
        "tickColor": INK,
        "tickOpacity": 0.5,
        "tickSize": 4,
        "gridColor": INK,
        "gridOpacity": 0.09,
        "labelOpacity": 0.8,
        "labelPadding": 3,
        "titlePadding": 6,
    },
    "axisQuantitative": {"tickCount": 5},
    "axisXDiscrete": {"labelAngle": 0},
    "legend": {
        **_LABELS,
        "orient": "bottom",
        "offset": 8,
        "symbolOpacity": 1,
        "symbolBaseStrokeColor": INK,
        "gradientThickness": 10,
    },
    "header": _LABELS,
    "title": {
        "color": INK,
        "fontSize": FONT_SIZE + 1,
        "fontWeight": 600,
        "anchor": "start",
        "subtitleColor": INK,
        "subtitleFontSize": FONT_SIZE,
    },
    "range": {
        "category": list(PALETTE.values()),
        # See-through, so that ink is legible on top in either scheme.
        "diverging": [f"{PALETTE['orange']}b3", "#8080801a", f"{PALETTE['blue']}b3"],
        **{name: [f"{PALETTE['blue']}1a", f"{PALETTE['blue']}b3"] for name in ("heatmap", "ramp")},
    },
    "mark": _BLUE,
    "point": {"filled": True, "size": 50},
    "circle": {"size": 50},
    "line": {"strokeWidth": 2.5},
    "rule": {"color": INK},
    "text": {"color": INK, "fontSize": FONT_SIZE},
}
