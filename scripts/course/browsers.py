"""Finds the browsers that the tests drive, and installs those that are missing."""

import os
import platform
import shutil
import subprocess
import sys

from course.faults import SetupError
from course.project import user_cache

CHROMIUM_NAMES = ("google-chrome", "chromium", "chromium-browser")
# Each program that the slow suites need, and the Debian package that has it.
DEBIAN = {
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
}
CONDA = ("geckodriver", "actionlint")


def chromium() -> str | None:
    """None leaves Playwright to use its own download."""
    return os.environ.get("COURSE_CHROMIUM") or next(
        filter(None, map(shutil.which, CHROMIUM_NAMES)), None
    )


def firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def ensure_chromium() -> None:
    if chromium() or (_is_debian() and _apt(["chromium"])):
        return
    if subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
        raise SetupError("Install Chromium, or set COURSE_CHROMIUM to a Chrome on this machine.")


def ensure_other_browsers() -> None:
    """Firefox, WebKit and their drivers, and actionlint. Puts them on this process's PATH."""
    tools = user_cache() / "tools"
    os.environ["PATH"] += f"{os.pathsep}{tools / 'bin'}"
    packages = [package for name, package in DEBIAN.items() if not shutil.which(name)]
    packages += [] if firefox() else ["firefox-esr"]
    if packages and not (_is_debian() and _apt(packages)):
        raise SetupError(f"Install these Debian packages, then try again: {' '.join(packages)}.")
    if not all(map(shutil.which, CONDA)):
        conda = shutil.which("micromamba") or shutil.which("conda")
        create = ["create", "-qy", "-p", str(tools), "--override-channels", "-c", "conda-forge"]
        if not conda or subprocess.call([conda, *create, *CONDA]):
            raise SetupError(f"Put {' and '.join(CONDA)} on PATH, or install micromamba.")


def _is_debian() -> bool:
    # Ubuntu's packages of these browsers are snaps, which the drivers cannot start.
    return sys.platform == "linux" and platform.freedesktop_os_release()["ID"] == "debian"


def _apt(packages: list[str]) -> bool:
    """Installs them if this user may."""
    if os.geteuid() != 0:
        return False
    print(f"Installing {', '.join(packages)}…", flush=True)
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    steps = (["apt-get", "update", "-qq"], ["apt-get", "install", "-yqq", *packages])
    return all(subprocess.call(step, env=quiet, stdout=subprocess.DEVNULL) == 0 for step in steps)
