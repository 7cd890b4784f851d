"""Firefox and WebKit, through Selenium. Each is a context manager that gives a new profile."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from course.browsers import ensure_other_browsers

PATIENCE_SECONDS = 180
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1"
)


@contextmanager
def firefox():
    ensure_other_browsers()
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(user_agent=None):
    ensure_other_browsers()
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    if user_agent:
        options.add_argument(f"--user-agent={user_agent}")
    with display() as screen, TemporaryDirectory(ignore_cleanup_errors=True) as home:
        own = {"DISPLAY": screen, "XDG_CACHE_HOME": home, "XDG_DATA_HOME": home}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | own)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def display():
    """WebKitGTK has no headless mode."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def wait_for(driver, selector):
    """The first element that matches, once there is one."""
    wait = WebDriverWait(driver, PATIENCE_SECONDS, poll_frequency=0.1)
    return wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector))


def run_cell(driver, id):
    """Presses Run, and gives the state that the cell ends in and the text of its output."""
    cell = f'[data-cell="{id}"]'
    driver.execute_script("arguments[0].click()", wait_for(driver, f"{cell} [data-action=run]"))
    ended = wait_for(driver, f"{cell}:is([data-state=done], [data-state=error])")
    output = wait_for(driver, f"{cell} [data-output]")
    return ended.get_attribute("data-state"), output.get_property("textContent")
