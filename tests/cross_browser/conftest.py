from pathlib import Path

import pytest

from http_server import PagesHandler, serve_directory

from .drivers import start_firefox, start_webkit
from .page_driver import PageDriver

ERROR_RECORDER = b"""<script>
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
</script>"""


class ErrorRecordingHandler(PagesHandler):
    """Appends ERROR_RECORDER to each page. Sends no response while `server.is_offline`."""

    def do_GET(self):
        if self.server.is_offline:
            return
        page_file = Path(self.translate_path(self.path), "index.html")
        if not page_file.exists():
            super().do_GET()
            return
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(page_file.read_bytes() + ERROR_RECORDER)

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # so that only a saved copy works offline
        super().end_headers()


@pytest.fixture(scope="package", params=[start_webkit, start_firefox], ids=["WebKit", "Firefox"])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as driver:
        yield driver


@pytest.fixture
def server(site):
    """A server on a new port, so that the origin's storage is empty."""
    with serve_directory(site.directory.parent, ErrorRecordingHandler) as server:
        server.is_offline = False
        yield server


@pytest.fixture
def page(driver, server):
    page = PageDriver(driver, server.url)
    yield page
    page.unload()
