"""The `course` command, run as a user runs it."""

import socket
import subprocess
import sys
from contextlib import contextmanager

COURSE = [sys.executable, "-m", "course"]


@contextmanager
def serving(project=None, command=COURSE, cwd=None):
    """The address of `course serve`, once it answers."""
    with socket.socket() as spare:
        spare.bind(("127.0.0.1", 0))
        port = spare.getsockname()[1]
    root = ["--root", str(project.root)] if project else []
    with subprocess.Popen(
        [*command, *root, "serve", "--port", str(port)],
        cwd=project.root if project else cwd,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as server:
        try:
            printed = []
            for line in server.stdout:
                printed.append(line)
                if line.startswith("Serving on "):
                    break
            assert server.poll() is None and "Built.\n" in printed, "".join(printed)
            yield printed[-1].split()[-1]
        finally:
            server.terminate()
