"""Things that were asked for by a name that nothing has."""

import builtins
import inspect
import re
import sys
from pathlib import Path

from kernel.explanations.mishap import Mishap, Rule, did_you_mean, listed, nearest

LIBRARIES = ["numpy", "pandas", "scipy", "sklearn", "matplotlib"]
AVAILABLE = f"This Python has {listed(LIBRARIES)}, and the standard library."

_USUAL_IMPORTS = {
    "np": "import numpy as np",
    "pd": "import pandas as pd",
    "plt": "import matplotlib.pyplot as plt",
    **{name: f"import {name}" for name in ("math", "random", "statistics", "time", *LIBRARIES)},
    **{name: f"from math import {name}" for name in ("exp", "log", "pi", "sqrt")},
    **{
        name: f"from sklearn.{module} import {name}"
        for module, names in {
            "cluster": "KMeans",
            "decomposition": "PCA",
            "ensemble": "RandomForestClassifier RandomForestRegressor",
            "linear_model": "Lasso LinearRegression LogisticRegression Ridge",
            "metrics": "accuracy_score confusion_matrix mean_squared_error r2_score",
            "model_selection": "GridSearchCV KFold cross_val_score train_test_split",
            "neighbors": "KNeighborsClassifier KNeighborsRegressor",
            "pipeline": "Pipeline make_pipeline",
            "preprocessing": "OneHotEncoder PolynomialFeatures StandardScaler",
            "tree": "DecisionTreeClassifier DecisionTreeRegressor",
        }.items()
        for name in names.split()
    },
}


def _name(mishap: Mishap) -> str | None:
    name = mishap.exception.name
    if name in _USUAL_IMPORTS:
        return f"`{name}` has not been imported. Put `{_USUAL_IMPORTS[name]}` above this line."
    known = [each for each in [*vars(builtins), *mishap.names] if not each.startswith("__")]
    return name and f"Nothing is called `{name}` yet." + (
        did_you_mean(name, known)
        or " Give it a value before this line, or put it in quotes if it is meant as text."
    )


def _attribute(mishap: Mishap) -> str | None:
    owner, name = mishap.exception.obj, mishap.exception.name
    if name is None:
        return None
    if owner is None:
        return (
            f"The thing before `.{name}` is `None`. That is what comes back from a function with "
            "no `return`, and from methods that work in place, such as a list's `sort`."
        )
    if inspect.isroutine(owner):
        return f"`{owner.__name__}` has not been called. Write `{owner.__name__}().{name}`."
    if isinstance(owner, list) and name in ("T", "max", "mean", "min", "reshape", "shape", "sum"):
        return (
            f"This is a plain list, which has no `{name}`. Make it an array with `np.array(...)`."
        )
    if type(owner).__name__ == "ndarray" and name in ("columns", "head", "iloc", "loc", "values"):
        return f"This is a NumPy array, not a pandas table, so it has no `{name}`."
    public = [each for each in dir(owner) if not each.startswith("_")]
    guess = did_you_mean(name, public)
    fitted = any(each.endswith("_") for each in getattr(owner, "__dict__", ()))
    if name.endswith("_") and "fit" in public and not fitted:
        return f"`{name}` exists only once the model is fitted. Call `fit` first."
    return f"This has nothing called `{name}`.{guess or ' Check its spelling, and its type.'}"


def _module(mishap: Mishap) -> str:
    name = mishap.exception.name or ""
    parent, _, child = name.rpartition(".")
    if parent in sys.modules and hasattr(sys.modules[parent], "__path__"):
        import pkgutil

        parts = [part.name for part in pkgutil.iter_modules(sys.modules[parent].__path__)]
        return f"`{parent}` has no part called `{child}`.{did_you_mean(child, parts)}"
    return f"`{name}` is not available here. {AVAILABLE}{did_you_mean(name, LIBRARIES)}"


def _imported_name(mishap: Mishap) -> str:
    name, module = mishap.exception.name_from, mishap.exception.name
    if name in _USUAL_IMPORTS:
        return f"`{name}` lives elsewhere. Write `{_USUAL_IMPORTS[name]}`."
    return f"`{module}` has nothing called `{name}`.{did_you_mean(name, dir(sys.modules[module]))}"


def _file(mishap: Mishap) -> str:
    files = sorted(path.as_posix() for path in Path("data").glob("*.csv"))
    asked = Path(str(mishap.exception.filename or "")).stem
    close = nearest(asked, [Path(file).stem for file in files])
    guess = f" Did you mean `data/{close}.csv`?" if close else ""
    return (
        "There is no such file. Python runs inside this page and cannot see your computer's "
        f"files. It has {listed(files) or 'no data files'}.{guess}"
    )


def _key(mishap: Mishap) -> str | None:
    if not mishap.exception.args:
        return None
    key = mishap.exception.args[0]
    indexed = [mishap.names.get(name) for name in re.findall(r"(\w+)\[", mishap.line)]
    for holder in indexed:
        if isinstance(holder, dict) and key not in holder:
            keys = f"Its keys are {listed(map(repr, holder))}." if holder else "It is empty."
            return f"The dictionary has no key `{key!r}`.{did_you_mean(key, holder, repr)} {keys}"
    return None


RULES: list[Rule] = [
    (
        "UnboundLocalError",
        r"variable '(\w+)'",
        "The function gives `{0}` a value, so `{0}` is its own, and here it has none yet. Set it "
        "earlier in the function, or pass it in.",
    ),
    ("NameError", "", _name),
    ("AttributeError", "", _attribute),
    ("ModuleNotFoundError", "", _module),
    ("ImportError", "cannot import name", _imported_name),
    ("FileNotFoundError", "", _file),
    (
        "OSError",
        "urlopen error",
        "Python runs inside this page and cannot download anything. Use a file in `data/`, or a "
        "built-in set such as `sklearn.datasets.load_iris()`.",
    ),
    (
        "TypeError",
        r"(\w+)(?:\.__init__)?\(\) got an unexpected keyword argument '(\w+)'",
        "`{0}` has no setting called `{1}`. Check its spelling.",
    ),
    ("KeyError", "", _key),
]
