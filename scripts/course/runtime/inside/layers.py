"""What goes into a snapshot, layer by layer, and what is done on waking from one.

`warm_<layer>` imports the layer and uses it as a lesson would, so that what libraries put off until
first use is done too. It must leave no setting changed. `probe_<layer>` is a quick calculation
through the layer's compiled code, which has to come out after a restore as it did before.
"""

import gc
import io
import json
import sys
import time
import zlib
from importlib import import_module
from pathlib import Path

STANDARD = """
    ast base64 bisect collections contextlib copy csv dataclasses difflib functools heapq html
    inspect itertools json keyword linecache logging math numbers operator pathlib pkgutil pprint
    random re reprlib string textwrap tokenize traceback typing unicodedata warnings
    xml.etree.ElementTree zlib pyodide.ffi
"""


def warm_python() -> None:
    for name in STANDARD.split():
        import_module(name)


def probe_python() -> object:
    return json.dumps(sorted({"b": 2**70, "a": 1 / 3}.items())), zlib.crc32(b"pencil"), hash("a")


def warm_numpy() -> None:
    import numpy as np

    values = np.random.default_rng(0).normal(size=(6, 3))
    np.linalg.lstsq(values, values[:, 0])
    repr((values.round(2), np.unique(values), np.median(values), np.percentile(values, 5)))


def probe_numpy() -> object:
    import numpy as np

    square = np.array([[4.0, 1.0], [2.0, 3.0]])
    return np.linalg.solve(square, np.exp(square @ square).sum(axis=0)).tolist()


def warm_pandas() -> None:
    import pandas as pd

    table = pd.read_csv(io.StringIO("kind,x,y\na,1,2.5\nb,2,\na,3,4.5\n"))
    for result in (
        table.dropna().sort_values("x").head(),
        table.describe(),
        table.groupby("kind")["y"].mean(),
        table["kind"].value_counts(),
        table[table["x"] > 1][["x", "y"]].corr(),
        pd.get_dummies(table).select_dtypes("number"),
    ):
        repr(result)
    table.to_html()


def probe_pandas() -> object:
    import pandas as pd

    return pd.Series([3, 1, 3]).unique().tolist()


def warm_sklearn() -> None:
    import pandas as pd
    from sklearn import linear_model, metrics, model_selection, pipeline, preprocessing

    table = pd.DataFrame({"x": range(12), "z": [0.5, 2.0, 1.0] * 4})
    train, test = model_selection.train_test_split(table, random_state=0)
    model = pipeline.make_pipeline(preprocessing.StandardScaler(), linear_model.LinearRegression())
    metrics.mean_absolute_error(test["x"], model.fit(train, train["x"]).predict(test))
    repr(model)


def probe_sklearn() -> object:
    from scipy.linalg import lapack

    # LAPACK is a library of its own, so this call crosses from one restored library to another.
    return lapack.dgesv([[4.0, 1.0], [2.0, 3.0]], [1.0, 2.0])[2].tolist()


def warm_plot() -> None:
    import matplotlib.pyplot  # noqa: F401
    from matplotlib.figure import Figure

    figure = Figure(layout="constrained")
    axes = figure.subplots()
    axes.plot([1, 3, 2], label="line")
    axes.scatter([0, 1], [2, 1])
    axes.hist([1, 2, 2])
    axes.set(title="Title", xlabel="x")
    axes.legend()
    figure.savefig(io.BytesIO(), format="svg", bbox_inches="tight")
    import_module("matplotlib.backends.backend_agg")


def probe_plot() -> object:
    from matplotlib.font_manager import FontProperties
    from matplotlib.textpath import text_to_path

    return text_to_path.get_text_width_height_descent("Pencil", FontProperties(), ismath=False)


def warm_models() -> None:
    from sklearn import (  # noqa: F401
        cluster,
        compose,
        datasets,
        decomposition,
        dummy,
        ensemble,
        feature_extraction,
        impute,
        inspection,
        neighbors,
        neural_network,
        tree,
    )


def probe_models() -> object:
    from sklearn.utils import murmurhash3_32

    return murmurhash3_32("pencil")


def warm(layer: str) -> None:
    globals()[f"warm_{layer}"]()


def probe(layers: str) -> str:
    return repr([globals()[f"probe_{layer}"]() for layer in layers.split()])


def folders(home: str) -> str:
    """The folders that libraries have made. A snapshot has no place for files."""
    made = [path for top in (home, "/tmp") for path in Path(top).rglob("*")]
    if files := [path for path in made if not path.is_dir()]:
        raise RuntimeError(f"Warming up has written {files}")
    return json.dumps([str(path) for path in made])


def sleep() -> None:
    """Make ready for a snapshot."""
    if fonts := sys.modules.get("matplotlib.font_manager"):
        # A cached font holds an open file, and open files are not in the heap.
        fonts._get_font.cache_clear()
        sys.modules["matplotlib.text"]._get_text_metrics_with_cache_impl.cache_clear()
    sys.modules["linecache"].clearcache()
    gc.unfreeze()
    gc.collect()
    # The collector would otherwise call into every library, and so fetch them all.
    gc.freeze()


def wake() -> None:
    """Renew what belongs to this visit and not to the build."""
    for name in ("random", "numpy.random"):
        if name in sys.modules:
            sys.modules[name].seed()
    year = time.localtime().tm_year
    seasons = [time.localtime(time.mktime((year, month, 1, 0, 0, 0, 0, 0, -1))) for month in (1, 7)]
    winter, summer = sorted(seasons, key=lambda moment: moment.tm_gmtoff)
    vars(time).update(
        timezone=-winter.tm_gmtoff,
        altzone=-summer.tm_gmtoff,
        daylight=int(winter.tm_gmtoff != summer.tm_gmtoff),
        tzname=(winter.tm_zone, summer.tm_zone),
    )
