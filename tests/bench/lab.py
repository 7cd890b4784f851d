"""The lab at both sizes, timed in the page from the file's arrival to the report."""

from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from tests.bench import Table
from tests.support import chromium
from tests.support.courses import real_site, scratch_folder
from tests.support.server import serve
from tests.support.sheets import as_xlsx, made_up

# Presses "Read the dials" as soon as it can be pressed, and keeps the seconds to the outcome.
WATCH = """() => {
    const lab = document.querySelector("[data-lab]");
    window.seconds = undefined;
    lab.addEventListener("change", () => {
        const start = performance.now();
        const watcher = new MutationObserver(() => {
            if (lab.dataset.lab !== "idle") return;
            if (!lab.querySelector(".lab-summary, [role=alert]")) {
                return lab.querySelector("[data-read]").click();
            }
            watcher.disconnect();
            window.seconds = (performance.now() - start) / 1000;
        });
        watcher.observe(lab, { attributeFilter: ["data-lab"] });
    }, { once: true, capture: true });
}"""


def _csv(rows, **options):
    return made_up(rows, 20, **options).to_csv(index=False).encode()


def _cases():
    """Each has a name, a file's ending and bytes, a target, and what the page should show."""
    for rows, target in ((10_000, "3 s"), (100_000, "20 s, 1 GB")):
        yield f"{rows:,} × 20, a number", "csv", _csv(rows), target, "beats"
        yield f"{rows:,} × 20, two bins", "csv", _csv(rows, bins=True), target, "beats"
    sheet = made_up(10_000, 20)
    book = as_xlsx(data=[list(sheet), *sheet.to_numpy().tolist()])
    yield "10,000 × 20, xlsx", "xlsx", book, "", "beats"
    yield "too many bytes", "csv", b"1," * 30_000_000, "1 s", "limit"
    yield "too many rows, 40 MB", "csv", b"1,2\n" * 10_000_000, "1 s", "limit"
    yield "too many columns, 40 MB", "csv", (b"1," * 999 + b"1\n") * 20_000, "1 s", "limit"


def _seconds(page, file, expected):
    page.locator("[type=file]").set_input_files([])
    page.evaluate(WATCH)
    page.locator("[type=file]").set_input_files(file)
    peak = 0
    while (seconds := page.evaluate("window.seconds")) is None:
        peak = max(peak, _page_memory())
        page.wait_for_timeout(200)
    outcome = page.locator(".lab-summary, [data-refusal] p").inner_text()
    assert expected in outcome, outcome
    return seconds, max(peak, _page_memory())


def _page_memory():
    """Of the largest process that we started, which is the page with its worker."""
    children = psutil.Process().children(recursive=True)
    return max(child.memory_info().rss for child in children if child.is_running())


def tables(rounds):
    address, folder, rows = f"{serve(real_site())}lab/", scratch_folder(), []
    (warm_up := folder / "warm.xlsx").write_bytes(
        as_xlsx(data=[["x", "y"], *([n % 17, n % 17 + n % 5] for n in range(99))])
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium.launch_options())
        for name, ending, content, target, expected in _cases():
            (file := folder / f"sheet.{ending}").write_bytes(content)
            with browser.new_context() as context:
                context.set_default_timeout(chromium.PATIENCE_MS)
                page = context.new_page()
                page.goto(address)
                page.wait_for_selector("[data-lab=idle]")
                _seconds(page, warm_up, "beats")
                runs = [_seconds(page, file, expected) for _ in range(rounds)]
            seconds, peaks = zip(*runs, strict=True)
            rows.append([name, f"{median(seconds):.2f}", max(peaks) >> 20, target])
        browser.close()
    yield Table(
        "The lab",
        ["Sheet", "Seconds", "Peak MB", "Target"],
        rows,
        "With Python warm. Memory is the resident size of the page's process.",
    )
