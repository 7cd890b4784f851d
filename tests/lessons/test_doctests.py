"""The snippets' doctests on a desktop. `./run check` runs them in Pyodide."""

import doctest
from importlib.util import module_from_spec, spec_from_file_location

import pytest

from course.parse import load_course
from kernel.authoring.doctests import FLAGS
from tests.support.courses import REAL

SNIPPETS = sorted({file for page in load_course(REAL)[0].pages.values() for file in page.included})


@pytest.mark.parametrize("file", SNIPPETS, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_doctests(file, monkeypatch):
    monkeypatch.chdir(REAL.docs)
    spec = spec_from_file_location(file.stem, file)
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    result = doctest.testmod(module, optionflags=FLAGS)
    assert result.attempted and not result.failed
