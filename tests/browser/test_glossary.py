"""The glossary's page, the definition card, the vocabulary panel and the labels switch."""

import pytest
from playwright.sync_api import expect

from tests.support.sample_course import sample_site
from tests.support.server import serve

STICK = "guessing/stick/"
TERMS = ["bare row of dials", "dial", "nudge", "parameter", "too stiff"]


@pytest.fixture(scope="module")
def root():
    return serve(sample_site())


def names(within):
    return within.locator("dfn:visible")


def label_after(term):
    return term.evaluate("term => getComputedStyle(term, '::after').content")


def test_the_glossary_filters_both_ways(page, root):
    page.goto(root + "glossary/")
    glossary, field = page.locator("[data-glossary]"), page.get_by_role("searchbox")
    expect(names(glossary)).to_have_text(TERMS)
    for query, found in [
        ("Coefficients", ["dial"]),
        ("bias", ["nudge", "too stiff"]),
        ("too-stiff", ["too stiff"]),
        ("multiplied", ["dial"]),
        ("<b>(", []),
    ]:
        field.fill(query)
        expect(names(glossary)).to_have_text(found)
    expect(glossary.get_by_role("status")).to_have_text("No term matches “<b>(”.")

    field.fill("")
    page.get_by_label("Standard to plain").check()
    expect(names(glossary)).to_have_text(
        ["bias", "coef_", "coefficient", "intercept", "parameter", "weight"]
    )
    field.fill("nudge")
    expect(names(glossary)).to_have_text(["bias", "intercept"])
    glossary.get_by_role("link", name="too stiff").click()
    expect(page.locator("[data-entry=too-stiff]:target")).to_be_in_viewport()


def test_an_entry_links_to_its_lessons(page, root):
    page.goto(root + "glossary/#dial")
    links = page.locator("#dial a")
    expect(links).to_have_text(["A straight stick", "Reading the dials", "Dials wear units"])
    links.first.click()
    expect(page).to_have_url(root + STICK)


def test_without_scripts_a_term_links_to_a_whole_glossary(new_page, root):
    page = new_page(java_script_enabled=False)
    page.goto(root + STICK)
    page.click("[data-term=nudge]")
    expect(page.locator("[data-entry=nudge]:target")).to_be_in_viewport()
    expect(page.locator("[data-entry]:visible")).to_have_count(len(TERMS))
    expect(page.locator("[data-standard-entry]:visible")).to_have_count(6)
    expect(page.get_by_role("searchbox")).to_be_hidden()


def test_a_definition_shows_on_hover_and_on_focus(page, root):
    page.goto(root + STICK)
    card, nudge = page.get_by_role("tooltip"), page.locator("[data-term=nudge]")
    nudge.hover()
    expect(card).to_contain_text("intercept, bias")
    expect(card).to_contain_text("even if a <b> & c.")
    card.hover()
    expect(card).to_be_visible()
    page.locator("h1").hover()
    expect(card).to_be_hidden()

    page.locator("[data-term=dial]").focus()
    page.keyboard.press("Tab")
    expect(nudge).to_have_accessible_description(" ".join(card.inner_text().split()))
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page).to_have_url(root + "glossary/#nudge")


def test_a_tap_defines_a_term_without_leaving_the_lesson(new_page, root):
    page = new_page(viewport={"width": 360, "height": 700}, has_touch=True, is_mobile=True)
    page.goto(root + STICK)
    card = page.get_by_role("tooltip")
    page.tap("[data-term=nudge]")
    expect(card).to_be_in_viewport(ratio=1)
    page.tap("h1")
    expect(card).to_be_hidden()
    page.tap("[data-term=dial]")
    card.get_by_role("link").tap()
    expect(page).to_have_url(root + "glossary/#dial")


def test_the_panel_puts_the_lessons_terms_first(page, root):
    page.goto(root + STICK)
    panel, button = page.get_by_role("dialog"), page.get_by_role("button", name="Vocabulary")
    button.click()
    expect(names(panel)).to_have_text(
        ["dial", "nudge", "parameter", "bare row of dials", "too stiff"]
    )
    page.keyboard.type("coef_")
    expect(names(panel)).to_have_text(["bare row of dials"])
    page.keyboard.press("Escape")
    expect(button).to_be_focused()

    button.click()
    panel.get_by_role("link", name="Reading the dials").first.click()
    expect(page.locator("h1")).to_contain_text("Reading the dials")
    button.click()
    expect(names(panel.locator("[data-here]"))).to_have_text(
        ["dial", "bare row of dials", "too stiff"]
    )


def test_the_panel_says_when_it_cannot_load_and_tries_again(page, root):
    page.goto(root + STICK)
    page.route("**/glossary/", lambda route: route.abort(), times=1)
    panel, button = page.get_by_role("dialog"), page.get_by_role("button", name="Vocabulary")
    button.click()
    expect(panel).to_contain_text("did not load")
    panel.get_by_role("button", name="Close").click()
    button.click()
    expect(names(panel)).to_have_count(len(TERMS))


def test_the_switch_shows_standard_labels_and_is_remembered(page, root):
    page.goto(root + STICK)
    dial = page.locator("[data-term=dial]")
    assert label_after(dial) == "none"
    page.get_by_role("switch").check()
    assert label_after(dial) == '" (coefficient, weight)"'
    assert label_after(page.locator("[data-term=parameter]")) == "none"
    page.goto(root + "grading/units/")
    expect(page.get_by_role("switch")).to_be_checked()
    assert "coefficient" in label_after(dial)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_card_the_panel_and_search_are_accessible(new_page, root, axe, scheme):
    page = new_page(color_scheme=scheme)
    page.goto(root + STICK)
    page.click("[data-term=dial]")
    expect(page.get_by_role("tooltip")).to_be_visible()
    axe(page)
    page.get_by_role("button", name="Vocabulary").click()
    expect(names(page.get_by_role("dialog"))).to_have_count(len(TERMS))
    axe(page)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Search").click()
    page.get_by_role("searchbox").fill("dial")
    expect(page.locator(".search mark").first).to_be_visible()
    axe(page)
