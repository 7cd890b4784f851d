"""The course's look for plots."""

import logging
import sys
from typing import Any

import matplotlib
from cycler import cycler

from kernel.palette import PALETTE

BACKEND = "module://kernel.plots.backend"

# Small, so that the text is still about 10 px high when the plot shrinks to fit a phone.
_STYLE: dict[Any, Any] = {
    "figure.figsize": (4.8, 3.2),
    "font.size": 11,
    "axes.titlesize": 12,
    "figure.titlesize": 12,
    "legend.fontsize": 10.5,
    "legend.edgecolor": PALETTE["grey"],
    "legend.fancybox": False,
    "axes.prop_cycle": cycler(color=list(PALETTE.values())),
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": PALETTE["grey"],
    "grid.alpha": 0.3,
    "lines.linewidth": 1.8,
    "lines.markersize": 5,
    "figure.max_open_warning": 0,
}


def apply() -> None:
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
    defaults: Any = matplotlib.rcParamsDefault
    dict.update(matplotlib.rcParams, dict.items(defaults))
    matplotlib.rcParams.update(_STYLE | {"backend": BACKEND})
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.switch_backend(BACKEND)
