"""The process that runs figure scripts: a line of JSON in, a line of JSON out."""

import json
import os
import runpy
import sys
import traceback
import warnings
from contextlib import chdir
from dataclasses import asdict

import altair as alt

from course.figures.drawing import FigureError, Spec
from course.figures.spec import finish


def _spec(source: str) -> Spec:
    try:
        with warnings.catch_warnings(action="error"):
            warnings.simplefilter("ignore", ResourceWarning)
            chart = runpy.run_path(source).get("chart")
            if isinstance(chart, alt.TopLevelMixin):
                with alt.theme.enable("none"), alt.data_transformers.disable_max_rows():
                    return chart.to_dict()
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == source]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        verb = "warns" if isinstance(error, Warning) else "raises"
        problem = f"The figure {verb} {type(error).__name__}: {str(error)[:800]}"
        raise FigureError(line or 1, problem, "Correct the script.") from error
    raise FigureError(1, "The script leaves no Altair chart in `chart`.", "End with `chart = ...`.")


def main() -> None:
    # Whatever a script prints must not be taken for a reply.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    for request in sys.stdin:
        source, folder = json.loads(request)
        try:
            with chdir(folder):
                reply = asdict(finish(_spec(source)))
        except FigureError as error:
            reply = {"error": error.args}
        print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    main()
