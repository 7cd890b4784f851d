"""Changing pages without a reload, wherever the site is served, and across a new deployment."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.chromium import INSECURE_HOST
from tests.support.other_browsers import firefox, wait_for, webkit
from tests.support.sample_course import sample_site
from tests.support.server import Host

pytestmark = pytest.mark.slow

STICK = "guessing/stick/"


@pytest.fixture
def host():
    return Host({"/course/": sample_site()})


def open_marked(page, url):
    """The mark is lost if the page reloads."""
    page.goto(url)
    page.evaluate("window.mark = true")


def reloaded(page):
    return not page.evaluate("window.mark")


def heading(page):
    return page.locator("article h1")


def redeploy(host, folder):
    """Serves a build whose scripts all have other names, and none of the old ones."""
    shutil.copytree(sample_site(), folder, ignore=shutil.ignore_patterns("runtime"))
    scripts = [*folder.glob("assets/course/main-*.js"), *folder.glob("assets/course/part-*.js")]
    for file in [*scripts, *folder.rglob("*.html")]:
        text = file.read_text(encoding="utf-8")
        for script in scripts:
            text = text.replace(script.name, f"new-{script.name}")
        file.write_text(text, encoding="utf-8")
    for script in scripts:
        script.rename(script.with_name(f"new-{script.name}"))
    host.mounts["/course/"] = folder


@pytest.mark.parametrize("path", ["/", "/a/deep/path/"])
def test_pages_change_in_place_on_any_host_and_path(page, path):
    host = Host({path: sample_site()})
    root = f"http://{INSECURE_HOST}:{host.server_port}{path}"
    open_marked(page, root)
    assert not page.evaluate("isSecureContext")

    page.locator("article").get_by_role("link", name="A straight stick").click()
    expect(page).to_have_title("A straight stick - Machine Learning by Pencil")
    expect(page).to_have_url(root + STICK)
    expect(heading(page)).to_be_focused()
    expect(page.locator("#chapters [aria-current]")).to_have_text("A straight stick")

    page.get_by_role("link", name="Next One shared ruler").click()
    expect(heading(page)).to_contain_text("One shared ruler")
    page.get_by_role("button", name="Search").click()
    page.get_by_role("searchbox").fill("zebra")
    page.keyboard.press("Enter")
    expect(page.locator("#the-last-part")).to_be_in_viewport()
    page.locator(".wordmark").click()
    expect(page).to_have_url(root)
    assert not reloaded(page)


def test_back_and_forward_return_to_the_same_place(page, host):
    open_marked(page, f"{host.origin}/course/{STICK}")
    link = page.get_by_role("link", name="read the dials")
    link.scroll_into_view_if_needed()
    left_at = page.evaluate("document.fonts.ready.then(() => scrollY)")
    link.click()
    expect(heading(page)).to_contain_text("Reading the dials")
    assert page.evaluate("scrollY") == 0 < left_at

    page.locator(".outline").get_by_role("link", name="The last part").click()
    expect(page.locator("#the-last-part")).to_be_in_viewport()
    page.go_back()
    expect(heading(page)).to_be_in_viewport()
    page.go_back()
    expect(link).to_be_in_viewport()
    assert page.evaluate("scrollY") == pytest.approx(left_at, abs=2)
    page.go_forward()
    expect(heading(page)).to_contain_text("Reading the dials")
    assert not reloaded(page)


def test_a_link_to_a_section_lands_on_it_and_takes_one_step_back(page, host):
    open_marked(page, f"{host.origin}/course/{STICK}")
    page.get_by_role("link", name="the last part").click()
    expect(page.locator("#the-last-part:target")).to_be_in_viewport()
    page.go_back()
    expect(heading(page)).to_contain_text("A straight stick")
    assert not reloaded(page)


def test_a_slow_page_does_not_overtake_a_later_one(page, host):
    open_marked(page, f"{host.origin}/course/{STICK}")
    page.route("**/ruler/", lambda route: None)
    chapters = page.locator("#chapters")
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/ruler/")):
        chapters.get_by_role("link", name="One shared ruler").click()
        chapters.get_by_role("link", name="Reading the dials").click()
    expect(heading(page)).to_contain_text("Reading the dials")
    assert not reloaded(page)


def test_a_missing_page_is_left_to_the_browser(page, host):
    open_marked(page, f"{host.origin}/course/{STICK}")
    host.mounts.clear()
    page.get_by_role("link", name="read the dials").click()
    expect(page.locator("body")).to_contain_text("404")


def test_the_next_page_of_a_new_build_loads_afresh(page, host, tmp_path):
    open_marked(page, f"{host.origin}/course/{STICK}")
    redeploy(host, tmp_path / "new")
    with page.expect_event("load"):
        page.get_by_role("link", name="read the dials").click()
    expect(heading(page)).to_contain_text("Reading the dials")
    expect(page.locator("script[src*='new-main-']")).to_be_attached()


@pytest.mark.parametrize(
    ("wants_a_chunk", "result"),
    [("[data-cell=sum] [data-code]", ".cm-editor"), ("[data-open-vocabulary]", ".vocabulary")],
)
def test_a_chunk_that_a_new_build_removed_reloads_the_page(
    page, host, tmp_path, wants_a_chunk, result
):
    open_marked(page, f"{host.origin}/course/{STICK}")
    redeploy(host, tmp_path / "new")
    with page.expect_event("load"):
        page.click(wants_a_chunk)
    page.click(wants_a_chunk)
    expect(page.locator(result)).to_be_visible()


def test_a_runtime_that_a_new_build_removed_reloads_the_page(page, host, tmp_path):
    open_marked(page, f"{host.origin}/course/{STICK}")
    redeploy(host, tmp_path / "new")
    with page.expect_event("load"):
        page.locator("[data-cell=sum]").get_by_role("button", name="Run").click()
    expect(page.locator("script[src*='new-main-']")).to_be_attached()


def test_a_cached_page_whose_script_is_gone_reloads(page, host, tmp_path):
    redeploy(host, tmp_path / "new")
    cached = sample_site() / STICK / "index.html"
    page.route(f"**/{STICK}", lambda route: route.fulfill(path=cached), times=1)
    page.goto(f"{host.origin}/course/{STICK}", wait_until="commit")
    expect(page.locator("script[src*='new-main-']")).to_be_attached()


def test_the_chapters_open_from_the_keyboard_on_a_phone(new_page, host):
    page = new_page(viewport={"width": 360, "height": 700})
    open_marked(page, f"{host.origin}/course/{STICK}")
    chapters = page.locator("#chapters")
    expect(chapters).to_be_hidden()
    page.get_by_role("button", name="Chapters").press("Enter")
    chapters.get_by_role("link", name="One shared ruler").press("Enter")
    expect(heading(page)).to_contain_text("One shared ruler")
    expect(chapters).to_be_hidden()


@pytest.mark.parametrize("start", [firefox, webkit])
def test_the_frame_works_in_other_browsers(host, start):
    with start() as driver:
        driver.set_window_size(1280, 900)
        driver.get(f"{host.origin}/course/{STICK}")
        driver.execute_script("window.mark = true")
        wait_for(driver, "#term-card")
        wait_for(driver, "[data-term=dial]").click()
        assert "coefficient" in wait_for(driver, "#term-card:popover-open").text

        wait_for(driver, "[data-open-search]").click()
        wait_for(driver, ".search[open] input").send_keys("zebra")
        wait_for(driver, ".search a[href$='#the-last-part']").click()
        wait_for(driver, "#the-last-part:target")
        assert driver.execute_script("return scrollY") > 0

        driver.execute_script("history.back()")
        wait_for(driver, "[data-page='guessing/stick']")
        wait_for(driver, "[data-open-vocabulary]").click()
        assert wait_for(driver, ".vocabulary [data-here] dfn").text == "dial"
        assert driver.execute_script("return window.mark")
