"""The lab in a real browser. The tests share one page, and so one start of Python."""

import re

import pytest
from playwright.sync_api import expect

from kernel.lab.limits import MAX_BYTES
from tests.support.chromium import PATIENCE_MS
from tests.support.sheets import FOUR, as_xlsx, made_up, sample

STRONGEST = "The strongest drag is weight, at −4.48 per spread"


@pytest.fixture(scope="module")
def requests():
    return []


@pytest.fixture(scope="module")
def lab(browser, site, requests):
    context = browser.new_context()
    context.set_default_timeout(PATIENCE_MS)
    errors = []
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("request", lambda request: requests.append(request))
    page = context.new_page()
    page.on("websocket", lambda socket: errors.append(socket.url))
    page.goto(f"{site}lab/")
    yield page
    context.close()
    assert not errors


def upload(page, content, name="sheet.csv"):
    data = content if isinstance(content, bytes) else content.to_csv(index=False).encode()
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def read(page):
    press(page, "Read the dials")
    return page.locator("[data-report]")


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_text(encoding="utf-8-sig")


def test_no_request_carries_the_file(lab, site, requests):
    upload(lab, sample("cars")[["mpg", *FOUR]].assign(zqsecret="zqprivate"), "zqname.csv")
    lab.get_by_label("Answer column").select_option("mpg")
    expect(read(lab)).to_contain_text(STRONGEST)
    assert '"weight","drag",-4.4795' in downloaded(lab, "Download the table")
    assert "'zqname.csv'" in downloaded(lab, "Download the script")
    assert any("/assets/runtime/" in request.url for request in requests)
    for request in (request for request in requests if not request.url.startswith("blob:")):
        assert re.fullmatch(rf"{re.escape(site)}[\w./-]*", request.url)
        assert (request.method, request.post_data) == ("GET", None)
        assert not re.search("zq(secret|private|name)", f"{request.url} {request.headers}")


def test_the_cars_sample_reads_well_narrow_and_printed(lab, axe):
    press(lab, "Cars")
    report = read(lab)
    expect(report).to_contain_text(STRONGEST)
    expect(report).to_contain_text("displacement, horsepower and weight move as a pack")
    expect(report.get_by_role("heading", level=2)).to_be_focused()
    lab.get_by_label("Take apart row").fill("3")
    lab.keyboard.press("Enter")
    expect(report).to_contain_text("The real answer is 15,")
    axe(lab)
    lab.set_viewport_size({"width": 360, "height": 700})
    assert lab.evaluate("document.documentElement.scrollWidth") <= 360
    lab.set_viewport_size({"width": 1280, "height": 720})
    lab.emulate_media(media="print")
    expect(report).to_be_visible()
    expect(lab.get_by_label("Answer column")).to_be_hidden()
    lab.emulate_media(media="screen")


def test_a_changed_choice_withdraws_the_report_and_keeps_the_focus(lab):
    press(lab, "Penguins")
    expect(read(lab)).to_contain_text("odds of male")
    lab.get_by_label("Reference for sex").focus()
    lab.get_by_label("Reference for sex").select_option("male")
    expect(lab.locator("[data-report]")).to_be_hidden()
    expect(lab.locator("[data-form]")).to_contain_text("the chance of female")
    expect(lab.get_by_label("Reference for sex")).to_be_focused()
    lab.get_by_role("checkbox", name="year").uncheck()
    expect(read(lab)).to_contain_text("Left out “year”, by choice")
    lab.get_by_label("Answer column").select_option("species")
    read(lab)
    expect(lab.get_by_role("alert")).to_contain_text("3 different words")


def test_a_workbook_asks_its_questions_and_its_names_stay_text(lab):
    rows = [["<b>size</b>", '<i>"y"'], *([f"1,{250 + n * 9}", n + n % 7 * 3] for n in range(40))]
    upload(lab, as_xlsx(first=rows[:20], second=rows), "book.xlsx")
    lab.get_by_label("Which one should be read?").select_option("second")
    lab.get_by_label("Which number is that?").select_option(label="1250 (decimal point)")
    expect(read(lab)).to_contain_text("The strongest lift is <b>size</b>")
    expect(lab.locator("[data-lab] :is(b, i)")).to_have_count(0)


def test_a_dropped_file_is_read_and_a_huge_one_refused(lab):
    drop = """([text, padding]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text, new Uint8Array(padding)], "dropped.csv"));
        const event = new DragEvent("drop", { dataTransfer, bubbles: true });
        document.querySelector("[data-drop]").dispatchEvent(event);
    }"""
    lab.evaluate(drop, [made_up(33, 3).to_csv(index=False), 0])
    expect(lab.locator("[data-form]")).to_contain_text("33 rows and 3 columns")
    lab.evaluate(drop, ["a,b", MAX_BYTES])
    expect(lab.get_by_role("alert")).to_contain_text("limit of 50 MB")
    expect(lab.get_by_role("button", name="Read the dials")).to_be_disabled()


@pytest.mark.slow
def test_stop_keeps_the_file_and_the_choices(lab):
    upload(lab, made_up(40_000, 12, bins=True))
    lab.get_by_role("checkbox", name="x2", exact=True).uncheck()
    report = read(lab)
    lab.wait_for_function("document.querySelector('[data-progress]').innerText.includes('fold')")
    press(lab, "Stop")
    expect(lab.locator("[data-status]")).to_contain_text("Stopped")
    expect(report).to_be_hidden()
    expect(read(lab)).to_contain_text("40,000 rows and 10 columns")


@pytest.mark.parametrize("name", ["my cars.csv", "my cars.xlsx"])
def test_the_script_runs_in_the_playground(lab, name):
    cars = sample("cars")[[*FOUR, "mpg"]]
    book = as_xlsx(cars=[list(cars), *cars.to_numpy().tolist()])
    upload(lab, book if name.endswith("xlsx") else cars, name)
    expect(read(lab)).to_contain_text(STRONGEST)
    press(lab, "Open in the playground")
    press(lab, "Run")
    expect(lab.locator("[data-output]")).to_contain_text(re.compile(r"weight +-4\.479552"))
    lab.go_back()
