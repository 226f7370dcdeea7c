"""A local HTTP server that emulates GitHub Pages."""

import os
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

from helpers import run_python

REPOSITORY = "https://github.com/example/primer"


class PagesHandler(SimpleHTTPRequestHandler):
    def send_error(self, code, *_):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(Path(self.directory, "primer", "404.html").read_bytes())

    def handle(self):
        with suppress(ConnectionError):  # the page was closed during a download
            super().handle()

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def serve_directory(root, handler=PagesHandler, tls=None):
    """Serve the directory `root` in a thread. The server's `url` is that of root/primer."""
    with Server(("127.0.0.1", 0), partial(handler, directory=root)) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.url = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}/primer/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def build_site(site, editions=False):
    """Build the site. The editions are optional, since a new port in the URL misses their cache."""
    quick = "" if editions or os.environ.get("PRIMER_COMPLETE") else "1"
    command = ["-m", "mkdocs", "build", "--strict", "-d", site.directory]
    result = run_python(*command, SITE_URL=site.url, REPOSITORY_URL=REPOSITORY, PRIMER_QUICK=quick)
    assert result.returncode == 0, result.stdout + result.stderr


@contextmanager
def build_and_serve(root):
    """Build the site into root/primer, and serve it."""
    with serve_directory(root) as server:
        build_site(site := SimpleNamespace(url=server.url, directory=root / "primer"))
        yield site
