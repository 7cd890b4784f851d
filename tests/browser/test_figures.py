import pytest
from playwright.sync_api import expect

from course.model import Figure
from course.parse import load_course
from tests.support.courses import REAL, build_course
from tests.support.server import serve

pytestmark = pytest.mark.slow

STICK = "guessing-a-number/stick_and_squares.py"
FILLER = "Words.\n\n" * 80
CONTROLS = """
import altair as alt
from course.figures.kit import choice, readout, switch

chart = readout("{leash} {way} {scaled}").properties(height=60).add_params(
    choice("leash", [0.1, 1, 1000], start=1),
    choice("way", ["up", "<down>"], start="up"),
    switch("scaled"),
)
"""
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


def block(script):
    return f"/// figure | {script}\n    alt: A picture.\nA caption.\n///\n\n"


@pytest.fixture(scope="module")
def address():
    files = {
        "docs/stick.md": f"# Stick\n\n[Next](controls.md)\n\n{FILLER}{block(STICK)}{FILLER}",
        "docs/controls.md": f"# Controls\n\n{block('one/controls.py')}",
        f"snippets/{STICK}": (REAL.snippets / STICK).read_bytes(),
        "snippets/one/controls.py": CONTROLS,
    }
    return serve(build_course(files))


def reach(figure, state="ready"):
    figure.evaluate("figure => figure.scrollIntoView({block: 'center'})")
    expect(figure).to_have_attribute("data-state", state)
    return figure


def open_stick(page, address, state="ready"):
    page.goto(f"{address}stick/")
    return reach(page.locator("[data-figure]"), state)


def live(figure):
    return figure.locator(".figure-picture > div svg")


def still(figure):
    return figure.locator(".figure-picture > svg")


def test_vega_loads_only_when_near_and_nothing_moves(page, address):
    page.goto(f"{address}stick/", wait_until="networkidle")
    fetched = "performance.getEntriesByType('resource').map(entry => entry.name)"

    def has_vega():
        scripts = [url for url in page.evaluate(fetched) if url.endswith(".js")]
        return any("vega-bindings" in page.request.get(url).text() for url in scripts)

    assert not has_vega()
    figure = page.locator("[data-figure]")
    height = figure.bounding_box()["height"]
    reach(figure)
    assert has_vega()
    assert figure.bounding_box()["height"] == height
    before, after = (svg.locator(".mark-symbol") for svg in (still(figure), live(figure)))
    place = "mark => mark.getBoundingClientRect().toJSON()"
    assert after.evaluate(place) == pytest.approx(before.evaluate(place), abs=1)


def test_the_keyboard_moves_the_stick_and_the_cost_is_announced(page, address, axe):
    figure = open_stick(page, address)
    expect(live(figure)).to_contain_text("cost = 634")
    page.get_by_role("slider", name="Nudge").fill("39.9")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Tab")
    expect(page.get_by_role("slider", name="Dial")).to_be_focused()
    for key in ["PageDown", *["ArrowLeft"] * 20]:
        page.keyboard.press(key)
    expect(live(figure)).to_contain_text("cost = 267")
    expect(figure.locator(".figure-value")).to_have_text(["40.0", "5.00"])
    expect(figure.locator("[aria-live]")).to_have_text("guess = 40 + 5 × hours. cost = 267")
    axe(page)


def test_a_finger_moves_a_slider_and_still_scrolls_the_page(new_page, address):
    page = new_page(**PHONE)
    figure = open_stick(page, address)
    session = page.context.new_cdp_session(page)

    def drag(target, across, down):
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for step in range(11):
            point = {"x": x + across * step / 10, "y": y + down * step / 10}
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    page.get_by_role("button", name="Dial: one step up").tap()
    expect(live(figure)).to_contain_text("30 + 6.01")
    drag(page.get_by_role("slider", name="Nudge"), 110, 0)
    expect(live(figure)).to_contain_text("50 + 6.01")
    top = page.evaluate("scrollY")
    drag(live(figure), 0, -100)
    page.wait_for_function(f"scrollY > {top + 50}")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert live(figure).bounding_box()["width"] / 360 * 13 >= 11


def test_the_static_picture_is_what_prints(new_page, address):
    page = new_page(color_scheme="dark")
    figure = open_stick(page, address)
    expect(still(figure)).to_be_hidden()
    page.emulate_media(media="print")
    expect(still(figure)).to_be_visible()
    expect(live(figure)).to_be_hidden()
    expect(figure.locator(".figure-controls")).to_be_hidden()
    expect(still(figure).locator("text").first).to_have_css("fill", "rgb(41, 37, 33)")


def test_a_failed_load_keeps_the_picture_and_can_be_tried_again(page, address):
    page.route("**/assets/figures/*", lambda route: route.fulfill(status=404, body=""))
    figure = open_stick(page, address, "failed")
    expect(still(figure)).to_be_visible()
    page.unroute("**/assets/figures/*")
    page.get_by_role("button", name="Try again").click()
    expect(live(figure)).to_contain_text("cost = 634")


def test_a_reader_who_saves_data_is_asked_first(page, address):
    page.add_init_script(
        "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
    )
    figure = open_stick(page, address, "still")
    page.wait_for_load_state("networkidle")
    expect(live(figure)).to_have_count(0)
    page.get_by_role("button", name="Load the moving figure").click()
    expect(live(figure)).to_be_visible()
    expect(page.get_by_role("slider", name="Nudge")).to_be_focused()


def test_other_controls_work_after_moving_between_pages(page, address, axe):
    open_stick(page, address)
    page.locator("article").get_by_role("link", name="Next", exact=True).click()
    figure = reach(page.locator("#figure-controls"))
    page.get_by_role("slider", name="Leash").press("End")
    page.get_by_role("radio", name="<down>").check()
    page.get_by_role("checkbox", name="Scaled").check()
    expect(live(figure)).to_have_text("1000 <down> true")
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", "1,000")
    axe(page)
    page.go_back()
    expect(live(reach(page.locator("[data-figure]:has-text('Nudge')")))).to_have_count(1)


def pictures(control, figure):
    """The figure at each of several settings of one control, which is then put back."""
    start = control.input_value()
    kind = control.get_attribute("type")
    if kind == "range":
        moves = [lambda key=key: control.press(key) for key in ("Home", "PageUp", "End")]
        moves.append(lambda: control.fill(start))
    elif kind == "radio":
        group = figure.locator(f'[name="{control.get_attribute("name")}"]')
        moves = [radio.check for radio in [*group.all(), control]]
    else:
        moves = [control.click, control.click]
    for move in moves:
        move()
        figure.page.evaluate("new Promise(requestAnimationFrame)")
        yield live(figure).inner_html()


@pytest.mark.parametrize(
    "lesson", [page.address for page in load_course(REAL)[0].pages.values() if page.find(Figure)]
)
def test_every_live_figure_answers_each_of_its_controls(page, site, lesson):
    errors = []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.goto(f"{site}{lesson}/")
    expect(page.locator("[data-figure]").first).to_be_attached()
    for figure in page.locator('[data-figure="live"]').all():
        reach(figure)
        controls = figure.locator("[data-param]:not([type=radio]), [data-param][checked]")
        for control in controls.all():
            name = f"{figure.get_attribute('id')}: {control.get_attribute('data-param')}"
            seen = set(pictures(control, figure))
            assert len(seen) > 1, f"{name} changes nothing"
            assert not any("NaN" in svg or "undefined" in svg for svg in seen), f"{name} gives NaN"
    assert not errors
