"""The snippets' doctests on a desktop. `./run check` runs them in Pyodide."""

import doctest
import runpy
from types import ModuleType

import pytest

from course.parse import load_course
from kernel.authoring.doctests import FLAGS
from tests.support.courses import REAL

SNIPPETS = sorted({file for page in load_course(REAL)[0].pages.values() for file in page.included})


@pytest.mark.parametrize("file", SNIPPETS, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_doctests(file, monkeypatch):
    monkeypatch.chdir(REAL.docs)
    module = ModuleType(file.stem)
    vars(module).update(runpy.run_path(str(file), run_name=file.stem))
    result = doctest.testmod(module, optionflags=FLAGS)
    assert result.attempted and not result.failed
