import subprocess
import sys
from pathlib import Path

import pytest

from course.browsers import ensure_other_browsers
from course.project import TOOLS

WORKFLOWS = sorted((TOOLS / ".github" / "workflows").glob("*.yml"))


def test_zizmor_finds_nothing():
    zizmor = Path(sys.executable).with_name("zizmor")
    assert subprocess.call([zizmor, "--offline", "--quiet", *WORKFLOWS]) == 0


@pytest.mark.slow
def test_actionlint_finds_nothing():
    ensure_other_browsers()
    assert subprocess.call(["actionlint", *WORKFLOWS]) == 0
