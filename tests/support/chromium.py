"""Chromium and axe, through Playwright."""

from course.browsers import chromium
from course.node import node_modules

QUIET = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# A loopback address that is not a secure context.
INSECURE_HOST = "classroom.test"
PATIENCE_MS = 90_000


def launch_options(*flags):
    rule = f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1"
    return {"executable_path": chromium(), "args": [*QUIET, rule, *flags]}


def axe(page):
    """Fails on any serious or critical finding."""
    page.evaluate((node_modules() / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    found = [
        (finding["id"], [(node["target"], node["failureSummary"]) for node in finding["nodes"][:3]])
        for finding in page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        if finding["impact"] in ("serious", "critical")
    ]
    assert not found, found
