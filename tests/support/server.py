"""A plain static host on loopback: no special headers, and the site under a sub-path."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


class Host(ThreadingHTTPServer):
    """`mounts` maps a path such as `/course/` to a folder, and may be changed while it serves."""

    request_queue_size = 128

    def __init__(self, mounts):
        super().__init__(("127.0.0.1", 0), Handler)
        self.mounts = mounts
        self.requests = []
        # Given the handler; returns True if it has answered the request itself.
        self.intercept = lambda handler: False
        self.origin = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, request, client_address):
        """Browsers drop connections when a page or a worker ends."""


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if not self.server.intercept(self):
            super().do_GET()

    def translate_path(self, path):
        for prefix, folder in self.server.mounts.items():
            if urlsplit(path).path.startswith(prefix):
                self.directory = str(folder)
                return super().translate_path(path[len(prefix) - 1 :])
        return ""

    def log_message(self, *_):
        pass


def serve(folder, path="/course/"):
    """The address of the folder, served until the process ends."""
    return Host({path: folder}).origin + path
