"""What a page can change outside its namespace, and how to put it back."""

import builtins
import os
import sys
import warnings
from pathlib import Path

from kernel import libraries


class Baseline:
    """The state of the process before a page's code has run."""

    def __init__(self) -> None:
        self.folder = Path.cwd()
        self.recursion_limit = sys.getrecursionlimit()
        self.streams = sys.stdin, sys.stdout, sys.stderr
        self.filters = list(warnings.filters)
        self.builtins = dict(vars(builtins))
        self.data = {path: path.read_bytes() for path in self.folder.glob("data/*.csv")}

    def restore(self) -> None:
        vars(builtins).update(self.builtins)
        sys.setrecursionlimit(self.recursion_limit)
        sys.stdin, sys.stdout, sys.stderr = self.streams
        warnings.resetwarnings()
        warnings.filters[:] = self.filters  # type: ignore[index]
        for path, content in self.data.items():
            if not path.is_file() or path.read_bytes() != content:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
        os.chdir(self.folder)
        libraries.restore()
        if decimal := sys.modules.get("decimal"):
            decimal.setcontext(decimal.DefaultContext)
        for name in ("random", "numpy.random"):
            if name in sys.modules:
                sys.modules[name].seed()
