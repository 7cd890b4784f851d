import pytest

from tests.support.reader import cell_course
from tests.support.server import Host


@pytest.fixture
def host():
    host = Host({"/course/": cell_course()})
    yield host
    host.shutdown()


@pytest.fixture
def visit(host, new_page):
    """Opens a lesson of the small course, in a new profile unless given a page."""

    def open_lesson(name, page=None, **options):
        page = page or new_page(**options)
        page.goto(f"{host.origin}/course/cells/{name}/")
        return page

    return open_lesson
