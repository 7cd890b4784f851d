"""The published course, as a reader meets it."""

import pytest
from playwright.sync_api import expect

from tests.support.reader import Cell


def test_weight_is_the_strongest_drag_and_a_reader_can_change_the_cell(page, site):
    page.goto(f"{site}grading-a-guesser/dials-wear-units/")
    cell = Cell(page, "per-spread")
    assert "weight -4.48" in " ".join(cell.run().split())
    assert cell.run('print(round(raw["weight"] * X["weight"].std(ddof=0), 3))') == "-4.48"


def test_the_first_house_has_one_price_by_hand_and_by_predict(page, site):
    page.goto(f"{site}grading-a-guesser/reading-the-dials/")
    for name in ("by-predict", "by-hand"):
        cell = Cell(page, name)
        cell.open()
        output = cell.run(f'print("edited")\n{cell.text()}')
        assert output.startswith("edited") and "52.356" in output


def test_search_finds_the_lesson_that_teaches_it(page, site):
    page.goto(site)
    page.keyboard.press("/")
    for query, lesson in {
        "StandardScaler": "One shared ruler",
        "coef_": "Reading the dials",
        "coefficient": "A straight stick",
        "dial": "A straight stick",
        "confusion matrix": "The four-box table",
        "backpropagation": "Passing the blame back",
    }.items():
        page.get_by_role("searchbox").fill(query)
        expect(page.locator(".search li strong").first, query).to_have_text(lesson)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_project_is_accessible_and_fits_a_phone(new_page, site, axe, scheme):
    page = new_page(color_scheme=scheme, viewport={"width": 360, "height": 740})
    page.goto(f"{site}projects/finding-groups/")
    expect(page.locator("article blockquote")).to_contain_text("three styles")
    assert "<style>" not in page.locator("article").inner_text()
    expect(page.locator("[data-term]").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    axe(page)
