import pytest
from threadpoolctl import threadpool_limits

from tests.support.sheets import Visit


@pytest.fixture(autouse=True, scope="module")
def one_thread():
    """Thousands of tiny fits only wait for each other on several threads."""
    with threadpool_limits(1):
        yield


@pytest.fixture
def visit(tmp_path):
    return lambda content, choices=None, name="sheet.csv": Visit(tmp_path / name, content, choices)
