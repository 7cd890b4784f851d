"""What a page can change outside its namespace, and how to put it back."""

import builtins
import os
import random
import sys
import warnings
from pathlib import Path
from typing import Any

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
        random.seed()
        if numpy_random := sys.modules.get("numpy.random"):
            numpy_random.seed()


class Checkpoint:
    """What the names stand for and where the dice have got to, for going back to."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self._namespace, self._names = namespace, dict(namespace)
        self._random = random.getstate()
        numpy_random = sys.modules.get("numpy.random")
        self._numpy = numpy_random.get_state() if numpy_random else None

    def restore(self) -> None:
        self._namespace.clear()
        self._namespace.update(self._names)
        random.setstate(self._random)
        if self._numpy:
            sys.modules["numpy.random"].set_state(self._numpy)
