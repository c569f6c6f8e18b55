"""A plain static host on loopback, for the tests and the benchmark."""

import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class _Handler(SimpleHTTPRequestHandler):
    server: "_Server"

    def log_message(self, format: str, *args: Any) -> None:
        self.server.asked.setdefault(Path(self.translate_path(self.path)), time.time())


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    asked: dict[Path, float]

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A tab that closes in the middle of a download is no fault."""


class StaticHost:
    """Serves the folder above a site, so that the site is always tried in a subfolder."""

    def __init__(self, site: Path) -> None:
        self.site = site
        self._server = _Server(("127.0.0.1", 0), partial(_Handler, directory=str(site.parent)))
        self.asked = self._server.asked = {}
        """When each file was first asked for."""
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}/{site.name}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()
