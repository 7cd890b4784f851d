"""The few things that a reader does, in one form for Playwright's browsers and Selenium's."""

import re
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright
from selenium.webdriver import ActionChains, Keys

from tests.support import other_browsers
from tests.support.chromium import PATIENCE_MS, launch_options

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


class Driver:
    def text(self, selector):
        return self.script(f"document.querySelector({selector!r})?.textContent ?? ''")

    def wait(self, selector, words=""):
        """Until something matches, and holds these words."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        found = f"document.querySelector({selector!r})?.textContent.includes({words!r})"
        while not self.script(found):
            outer = re.match(r"[^\]\s]*\]?", selector)[0]
            assert time.monotonic() < deadline, f"No {selector} {words} in: {self.text(outer)}"
            time.sleep(0.05)


class PlaywrightDriver(Driver):
    def __init__(self, page, touch):
        self.page, self.touch = page, touch

    def open(self, url):
        self.page.goto(url)

    def script(self, expression):
        return self.page.evaluate(expression)

    def press(self, selector):
        target = self.page.locator(selector).first
        target.tap() if self.touch else target.click()

    def replace_text(self, text, enter=False):
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text + "\n" * enter)

    def choose_file(self, selector, file):
        self.page.locator(selector).set_input_files(file)


class SeleniumDriver(Driver):
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get(url)

    def script(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def press(self, selector):
        target = other_browsers.wait_for(self.driver, selector)
        centre = "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})"
        self.driver.execute_script(centre, target)
        target.click()

    def replace_text(self, text, enter=False):
        keys = ActionChains(self.driver).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL)
        keys.perform()
        self.driver.switch_to.active_element.send_keys(text + Keys.ENTER * enter)

    def choose_file(self, selector, file):
        other_browsers.wait_for(self.driver, selector).send_keys(str(file))


@contextmanager
def drive(name):
    """`chromium`, `phone`, `firefox` or `webkit`."""
    if name in ("firefox", "webkit"):
        with getattr(other_browsers, name)() as driver:
            yield SeleniumDriver(driver)
        return
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        page = browser.new_page(**(PHONE if name == "phone" else {}))
        page.set_default_timeout(PATIENCE_MS)
        yield PlaywrightDriver(page, touch=name == "phone")
