"""Editing, and keeping edits. Python is kept from loading, as Save-Data does."""

import pytest
from playwright.sync_api import expect

from tests.support.courses import build_course
from tests.support.reader import FILES, MARKS, SAVE_DATA, TOTAL, Cell, fence, lesson

# Each visible character of some code, with its colour and its place on the screen.
CHARACTERS = """code => {
  const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT), found = [];
  while (texts.nextNode()) {
    const text = texts.currentNode, range = new Range();
    for (const {0: letter, index} of text.data.matchAll(/\\S/g)) {
      range.setStart(text, index), range.setEnd(text, index + 1);
      const {x, y} = range.getBoundingClientRect();
      found.push({letter, colour: getComputedStyle(text.parentNode).color, x, y: y + scrollY});
    }
  }
  return found;
}"""


@pytest.fixture
def page(page):
    page.context.add_init_script(SAVE_DATA)
    return page


def test_a_click_puts_the_caret_there_and_changes_nothing_else(visit, page, host):
    cell = Cell(visit("chain", page), "total")
    cell.button("Run").scroll_into_view_if_needed()
    page.evaluate("document.fonts.ready")
    scripts = [path for path in host.requests if path.endswith(".js")]
    assert not any("cm-scroller" in page.request.get(host.origin + path).text() for path in scripts)
    before, height = cell.code.evaluate(CHARACTERS), cell.root.bounding_box()["height"]
    letter = before[len("total=0for")]
    page.mouse.click(letter["x"] + 1, letter["y"] - page.evaluate("scrollY") + 8)
    expect(cell.editor).to_be_focused()
    assert cell.editor.evaluate(CHARACTERS) == [pytest.approx(each, abs=1) for each in before]
    assert cell.root.bounding_box()["height"] == pytest.approx(height, abs=1)
    page.keyboard.type("one_")
    assert cell.text() == TOTAL.replace("for mark", "for one_mark")
    for name in ("autocorrect", "autocapitalize"):
        expect(cell.editor).to_have_attribute(name, "off")
    expect(cell.root).to_contain_text("from before your edit")


def test_keys_pressed_while_the_editor_downloads_are_kept(visit, page):
    cell, held = Cell(visit("free", page), "free"), []
    expect(cell.button("Run")).to_be_visible()
    page.route("**/*.js", lambda route: held.append(route))
    with page.expect_request("**/*.js"):
        cell.code.click()
    page.keyboard.type(" / s")
    expect(cell.code).to_have_text("6 * 7 / s")
    for route in held:
        route.continue_()
    expect(cell.editor).to_be_focused()
    page.keyboard.type("!")
    assert cell.text() == "6 * 7 / s!"


def test_the_keyboard_alone_edits_leaves_and_runs(visit, page, axe):
    cell, keys = Cell(visit("free", page), "free"), page.keyboard
    expect(cell.button("Run")).to_be_visible()
    page.locator("article").get_by_role("link", name="Science", exact=True).first.focus()
    keys.press("Tab")
    expect(cell.code).to_be_focused()
    keys.press("Enter")
    expect(cell.editor).to_be_focused()
    keys.type(" + 1  # s/f n.p,")
    assert cell.text() == "6 * 7 + 1  # s/f n.p,"
    keys.press("Tab")
    assert cell.text().startswith("    6")
    keys.press("Shift+Tab")
    axe(page)
    keys.press("ControlOrMeta+Enter")
    expect(cell.root.get_by_role("status")).to_have_text("Finished. 43")
    assert "\n" not in cell.text()
    keys.press("Escape")
    keys.press("Tab")
    expect(cell.button("Run")).to_be_focused()


def test_an_edit_survives_a_reload_and_reset_can_be_undone(visit, page):
    cell = Cell(visit("free", page), "free")
    cell.write("import math")
    page.reload()
    expect(cell.editor.locator(".k")).to_have_text("import")
    cell.press("Reset")
    expect(cell.editor).to_have_text("6 * 7")
    expect(cell.root).not_to_contain_text("before your edit")
    cell.press("Undo")
    expect(cell.editor).to_have_text("import math")
    page.reload()
    cell.press("Reset")
    expect(cell.editor).to_have_text("6 * 7")
    page.reload()
    expect(cell.button("Run")).to_be_visible()
    expect(cell.code).to_have_text("6 * 7")


def test_a_second_tab_follows_and_does_not_write_back_what_was_erased(visit, page):
    first = Cell(visit("free", page), "free")
    second = Cell(visit("free", page.context.new_page()), "free")
    second.write("private = 1")
    expect(first.code).to_have_text("private = 1")
    page.evaluate("localStorage.clear()")
    expect(second.code).to_have_text("6 * 7")
    second.page.keyboard.type("0")
    second.page.close()
    assert "private" not in page.evaluate("JSON.stringify(localStorage)")


def test_cells_run_when_storage_throws(visit, page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    cell = Cell(visit("free", page), "free")
    assert cell.run("2 + 3") == "5"
    expect(page.get_by_text("not being saved")).to_be_visible()


def test_edits_stay_with_their_own_site(visit, page, host):
    host.mounts["/two/"] = host.mounts["/course/"]
    cell = Cell(visit("free", page), "free")
    cell.write("mine")
    page.goto(f"{host.origin}/two/cells/free/")
    expect(cell.button("Run")).to_be_visible()
    expect(cell.code).to_have_text("6 * 7")


@pytest.mark.slow
def test_a_republished_cell_keeps_its_edit_and_offers_the_new_code(visit, page, host):
    cell = Cell(visit("free", page), "free")
    cell.write("mine")
    changed = lesson("Free", MARKS, fence("free", "7 * 8"))
    host.mounts["/course/"] = build_course({**FILES, "docs/cells/free.md": changed})
    page.reload()
    expect(cell.editor).to_have_text("mine")
    expect(Cell(page, "marks").code).to_have_text("marks = [3, 4, 5]")
    cell.press("Use the new code")
    expect(cell.editor).to_have_text("7 * 8")
    cell.press("Undo")
    expect(cell.editor).to_have_text("mine")


def test_without_scripts_code_and_output_read_and_buttons_are_gone(visit):
    cell = Cell(visit("chain", java_script_enabled=False), "total")
    expect(cell.code).to_contain_text("for mark in marks")
    expect(cell.output).to_have_text("total 12")
    expect(cell.root.get_by_role("button")).to_have_count(0)


def test_print_has_all_of_a_long_edit_and_no_buttons(visit, page):
    cell = Cell(visit("free", page), "free")
    cell.write("\n".join(f"line_{n} = {n}" for n in range(300)) + " + 1" * 90)
    page.emulate_media(media="print")
    expect(cell.editor.locator(".cm-line")).to_have_count(300)
    assert cell.editor.bounding_box()["width"] <= cell.root.bounding_box()["width"]
    expect(cell.root.get_by_role("button")).to_have_count(0)
