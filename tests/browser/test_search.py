"""Search finds the lesson that teaches a thing, not one that only uses it."""

import pytest
from playwright.sync_api import expect

from tests.support.sample_course import sample_site
from tests.support.server import serve


@pytest.fixture(scope="module")
def root():
    return serve(sample_site())


def open_search(page, url):
    page.goto(url)
    page.keyboard.press("/")
    expect(page.get_by_role("dialog")).to_contain_text("Type to search")
    return page.get_by_role("searchbox"), page.locator(".search li strong")


def test_the_lesson_that_teaches_it_comes_first(page, root):
    field, titles = open_search(page, root)
    for query, lesson in {
        "StandardScaler": "One shared ruler",
        "dial": "A straight stick",
        "coef_": "Reading the dials",
        "coefficient": "A straight stick",
        "scaler": "One shared ruler",
        "what is an intercept?": "A straight stick",
        "zeb": "Reading the dials",
        "coeficient": "A straight stick",
    }.items():
        field.fill(query)
        expect(titles.first, query).to_have_text(lesson)


def test_solutions_and_the_pages_furniture_are_not_found(page, root):
    field, titles = open_search(page, root)
    for query in ["aardvark", "notebook", "intermediate", "<img/src=`(*"]:
        field.fill(query)
        expect(page.get_by_role("dialog")).to_contain_text(f"Nothing matches “{query}”.")
        expect(titles).to_have_count(0)


def test_the_keyboard_reaches_a_result(page, root):
    field, titles = open_search(page, root)
    field.fill("bias")
    expect(titles).to_have_count(2)
    second = titles.nth(1).inner_text()
    for key in ["ArrowDown", "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("h1")).to_contain_text(second)
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_shortcuts_stay_quiet_while_typing(page, root):
    page.goto(root + "glossary/")
    page.get_by_role("searchbox").press_sequentially("n/p.s,f")
    expect(page.get_by_role("searchbox")).to_have_value("n/p.s,f")
    expect(page).to_have_url(root + "glossary/")


def test_a_failed_index_is_reported_and_fetched_again(page, root):
    page.goto(root)
    page.route("**/search_index.json", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Search").click()
    expect(page.get_by_role("dialog")).to_contain_text("did not load")
    page.get_by_role("searchbox").fill("zebra")
    expect(page.locator(".search mark")).to_have_text("zebra")
