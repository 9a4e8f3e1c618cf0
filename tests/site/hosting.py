"""A plain static host, under a sub-path, whose network a test can spoil."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PATH = "/club/our%20tools/revoke/"
# It knows nothing of WebAssembly, modules or manifests, and compresses nothing.
_TYPES = {"html": "text/html; charset=utf-8", "js": "text/javascript"}


class Host(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.address = f"http://127.0.0.1:{self.server_port}{PATH}"
        self.asked = []  # every request, as its method and path
        self.sent = []  # the pieces that were sent whole and right
        self.pieces_left = None  # after so many, each piece is cut off half way
        self.spoiled = set()  # these files are sent with a wrong byte
        self.down = False
        self.lock = threading.Lock()

    def handle_error(self, request, client_address):
        """A browser that closes leaves its requests unread."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        host.asked.append(f"{self.command} {self.path}")
        if host.down:
            return
        name = self.path.partition("?")[0].removeprefix(PATH) or "index.html"
        if not self.path.startswith(PATH) or not (file := host.folder / name).is_file():
            self.send_error(404)
            return
        content = body = file.read_bytes()
        with host.lock:
            if name in host.spoiled:
                body = bytes([content[0] ^ 1]) + content[1:]
            elif name.startswith("pieces/") and host.pieces_left == 0:
                body = content[: len(content) // 2]
            elif name.startswith("pieces/"):
                host.pieces_left = host.pieces_left and host.pieces_left - 1
                host.sent.append(name)
        self.send_response(200)
        self.send_header("Content-Type", _TYPES.get(file.suffix[1:], "application/octet-stream"))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")  # as on GitHub Pages
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
