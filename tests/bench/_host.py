"""A host like GitHub Pages (gzip, ten minutes of caching), which also tells the browser what to do.

A browser opens /wait, which sends it on to the next address put in `orders`. That page posts its
timing to /report and returns to /wait. So no driver sits between the browser and the page.
"""

import gzip
import json
import mimetypes
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import SimpleQueue
from urllib.parse import urlsplit

PAGES = Path(__file__).parent / "pages"
WAITING_ROOM = (
    b"<script>fetch('/order').then(r => r.text()).then(a => location.replace(a))</script>"
)
COMPRESSED = {".bin", ".whl", ".zip", ".woff2"}
CHUNK_BYTES = 1 << 16


@cache
def body_of(file):
    content = file.read_bytes()
    if file.suffix == ".html":
        reader = (PAGES / "reader.js").read_bytes()
        content = content.replace(b"<head>", b"<head><script>{%b}</script>" % reader, 1)
    return content if file.suffix in COMPRESSED else gzip.compress(content, 6)


class BenchHost(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder, megabits=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.megabits = folder, megabits
        self.orders, self.reports, self.waiting = SimpleQueue(), SimpleQueue(), SimpleQueue()
        self.sent = 0
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self._lock, self._free_at = threading.Lock(), 0.0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def server_close(self):
        self.orders.put("about:blank")
        self.shutdown()
        super().server_close()

    def pace(self, count):
        """All connections share one link."""
        with self._lock:
            self.sent += count
            if not self.megabits:
                return
            # A little credit keeps late wake-ups from slowing the link below its rate.
            begin = max(self._free_at, time.monotonic() - 0.02)
            self._free_at = done = begin + count * 8 / (self.megabits * 1e6)
        time.sleep(max(0, done - time.monotonic()))

    def handle_error(self, request, client_address):
        """Browsers drop connections when they close."""


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        path = urlsplit(self.path).path
        if path == "/wait":
            return self.answer(WAITING_ROOM, {"Content-Type": "text/html"})
        if path == "/order":
            self.server.waiting.put(True)
            return self.answer(self.server.orders.get().encode(), {"Cache-Control": "no-store"})
        file = self.server.folder / (path + "index.html" * path.endswith("/")).lstrip("/")
        if not file.is_file():
            return self.send_error(404)
        headers = {"Content-Type": mimetypes.guess_type(file)[0] or "application/octet-stream"}
        if file.suffix not in COMPRESSED:
            headers["Content-Encoding"] = "gzip"
        return self.answer(body_of(file), headers | {"Cache-Control": "max-age=600"})

    def do_POST(self):
        self.server.reports.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.answer(b"", {})

    def answer(self, body, headers):
        self.send_response(200)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        for start in range(0, len(body), CHUNK_BYTES):
            chunk = memoryview(body)[start : start + CHUNK_BYTES]
            self.server.pace(len(chunk))
            self.wfile.write(chunk)

    def log_message(self, *_):
        pass
