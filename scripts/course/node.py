"""Node and the npm packages."""

import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

from filelock import FileLock

from course.faults import SetupError
from course.hashing import digest_files
from course.project import TOOLS

OLDEST_NODE = 20


@cache
def node() -> str:
    found = shutil.which("node")
    version = subprocess.check_output([found, "--version"], text=True).strip() if found else ""
    major = re.match(r"v(\d+)", version)
    if not found or not major or int(major[1]) < OLDEST_NODE:
        raise SetupError(
            f"The course needs Node {OLDEST_NODE} or later, and found {version or 'none'}. "
            "Install it from https://nodejs.org/ and try again."
        )
    return found


@cache
def node_modules() -> Path:
    """Install the locked packages unless they are already there."""
    node()
    folder = TOOLS / "node_modules"
    stamp = folder / ".installed"
    wanted = digest_files([TOOLS / "package-lock.json"])
    with FileLock(TOOLS / ".cache" / "npm.lock"):
        if not stamp.exists() or stamp.read_text() != wanted:
            print("Installing the npm packages…", flush=True)
            npm = shutil.which("npm")
            if not npm or subprocess.call([npm, "ci", "--ignore-scripts", "--silent"], cwd=TOOLS):
                raise SetupError(f"`npm ci` failed. Run it in {TOOLS} to see why.")
            stamp.write_text(wanted)
    return folder


def npm_tool(name: str) -> str:
    """The path of a command that an npm package provides."""
    found = shutil.which(name, path=node_modules() / ".bin")
    if not found:
        raise SetupError(f"{name} is missing. Delete {node_modules()} and try again.")
    return found
