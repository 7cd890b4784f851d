"""How soon a drill or a quiz replies."""

from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench import Table
from tests.support import chromium
from tests.support.courses import real_site
from tests.support.server import serve

TARGET_MS = 50

# A task queued from an animation frame runs once that frame is painted.
TIME_NEXT_KEY = """widget => {
  window.replied = new Promise((resolve, reject) => {
    addEventListener("keydown", ({ timeStamp }) => {
      widget.addEventListener("submit", () => requestAnimationFrame(() => setTimeout(() => {
        if (/pass|fail/.test(widget.dataset.verdict)) resolve(performance.now() - timeStamp);
        else reject(new Error("The answer was not judged"));
      })), { once: true });
    }, { once: true, capture: true });
  });
}"""
RIGHT_ANSWER = """drill => {
  const { numbers, names } = JSON.parse(drill.dataset.variants)[0].answer;
  return numbers ? numbers.join("; ") : names[0];
}"""


def tables(rounds):
    site = real_site()
    lesson = _longest_lesson(site)
    url = f"{serve(site)}{lesson}/"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium.launch_options())
        visits = [_visit(browser, url) for _ in range(rounds)]
        browser.close()
    rows = []
    for name in visits[0]:
        times = [visit[name] for visit in visits]
        rows.append([name, f"{median(times):.0f}", f"{max(times):.0f}", TARGET_MS])
    yield Table(
        "Drills and quizzes",
        ["Answer", "Median (ms)", "Slowest (ms)", "Target (ms)"],
        rows,
        f"From Enter to the painted reply, saving included, in a new profile on {lesson}.",
    )


def _longest_lesson(site):
    pages = {file: file.read_text(encoding="utf-8") for file in site.glob("*/*/index.html")}
    marks = ("data-finish=", "data-drill=", "data-question=")
    lessons = [file for file, html in pages.items() if all(mark in html for mark in marks)]
    return max(lessons, key=lambda file: len(pages[file])).parent.relative_to(site).as_posix()


def _visit(browser, url):
    page = browser.new_page()
    page.goto(url, wait_until="networkidle")
    drill, question = page.locator("[data-drill]").first, page.locator("[data-question]").first
    drill.get_by_label("Your answer").fill(drill.evaluate(RIGHT_ANSWER))
    times = {"drill, right": _time_enter(drill)}
    question.locator("input:not([data-right])").first.check()
    times["quiz, wrong"] = _time_enter(question)
    question.locator("input[data-right]").check()
    times["quiz, right"] = _time_enter(question)
    page.close()
    return times


def _time_enter(widget):
    # A reader pauses before Enter, by which time the scrolling has been painted.
    widget.page.wait_for_timeout(300)
    widget.evaluate(TIME_NEXT_KEY)
    widget.page.keyboard.press("Enter")
    return widget.page.evaluate("window.replied")
