import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.courses import real_site
from tests.support.server import serve

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
expect.set_options(timeout=chromium.PATIENCE_MS)


@pytest.fixture(scope="session")
def site():
    """The real course's address, ending in a slash."""
    return serve(real_site())


@pytest.fixture(scope="module")
def browser():
    # Playwright holds an event loop while it is open, which would get in the way of nbclient's.
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium.launch_options())
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser):
    """Opens a page in a new profile. Takes Playwright's context options."""
    contexts, errors = [], []

    def open_page(**options):
        context = browser.new_context(**options)
        context.set_default_timeout(chromium.PATIENCE_MS)
        context.on("weberror", lambda error: errors.append(error.error))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def axe():
    return chromium.axe
