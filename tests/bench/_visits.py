"""Timed visits to a page, in a browser with a new profile on disk."""

import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

from course.browsers import chromium
from tests.bench._host import BenchHost
from tests.support.chromium import QUIET
from tests.support.other_browsers import display

PATIENCE_SECONDS = 180
SAMPLE_SECONDS = 0.1
CALM_LOAD = 0.1


@dataclass
class Visit:
    seconds: float
    output: str
    start: str | None
    bytes: int
    # Resident memory of all the browser's processes at its highest, less that of the new browser.
    memory: int


def _command(browser, profile):
    if browser == "Firefox":
        return [shutil.which("firefox-esr"), "--headless", "--no-remote", "--profile", profile]
    if browser == "WebKit":
        return [next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))]
    if not (program := chromium()):
        with sync_playwright() as playwright:
            program = playwright.chromium.executable_path
    # Without a debugging port, headless Chromium ends as soon as the page has loaded.
    headless = ["--headless", "--no-sandbox", "--disable-gpu", "--remote-debugging-port=0"]
    return [program, *QUIET, *headless, "--window-size=1280,900", f"--user-data-dir={profile}"]


@contextmanager
def _launch(browser, address):
    with ExitStack() as stack:
        profile = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        env = os.environ | {"XDG_CACHE_HOME": profile, "XDG_DATA_HOME": profile}
        if browser == "WebKit":
            env["DISPLAY"] = stack.enter_context(display())
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = psutil.Popen([*_command(browser, profile), address], env=env, **quiet)
        try:
            yield process
        finally:
            for member in _family(process):
                with suppress(psutil.NoSuchProcess):
                    member.kill()
            process.wait()


def _family(process):
    return [process, *process.children(recursive=True)]


def _total(processes, measure):
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += measure(process)
    return total


def _memory(family):
    return _total(family, lambda process: process.memory_info().rss)


def _settle(process):
    """Wait until the browser has finished starting, or tidying up after the last visit."""
    family, before = _family(process), -1.0
    for _ in range(40):
        used = _total(family, lambda member: sum(member.cpu_times()[:2]))
        if abs(used - before) < CALM_LOAD * 0.25:
            break
        before = used
        time.sleep(0.25)


def visits(browser, folder, path, count, megabits=None):
    """A first visit, then return visits: `count` in all."""
    with BenchHost(folder, megabits) as host, _launch(browser, f"{host.origin}/wait") as process:
        made, idle = [], None
        for _ in range(count):
            host.waiting.get(timeout=PATIENCE_SECONDS)
            _settle(process)
            idle = idle or _memory(_family(process))
            made.append(_visit(host, process, path, idle))
        return made


def _visit(host, process, path, idle):
    family, sent, peak = _family(process), host.sent, idle
    host.orders.put(path)
    for sample in range(int(PATIENCE_SECONDS / SAMPLE_SECONDS)):
        try:
            report = host.reports.get(timeout=SAMPLE_SECONDS)
        except Empty:
            report = None
        # Finding processes costs far more than measuring them.
        if report or sample % 5 == 4:
            family = _family(process)
        peak = max(peak, _memory(family))
        if report:
            seconds, output, start = report["seconds"], report["output"], report.get("start")
            return Visit(seconds, output, start, host.sent - sent, peak - idle)
    raise TimeoutError(f"{path} gave no result")
