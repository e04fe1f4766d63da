"""The servers that tests start: HTTP for inputs that are URLs, and Dask's."""

import base64
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

SECRET = "s3cr3t"


class Handler(BaseHTTPRequestHandler):
    """Serves a folder. Under /private it wants the secret, and under /whole it knows no ranges."""

    def do_GET(self):
        name, _, query = self.path.partition("?")
        login = "Basic " + base64.b64encode(f"me:{SECRET}".encode()).decode()
        is_known = query == f"token=a:{SECRET}" or self.headers["Authorization"] == login
        path = self.server.folder / name.rpartition("/")[2]
        if name.startswith("/private") and not is_known:
            return self.send_error(401)
        if not path.is_file():
            return self.send_error(404)
        content = path.read_bytes()
        asked = re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers["Range"] or "")
        if asked and name.startswith("/failing") and int(asked[1]):
            return self.send_error(503)
        is_part = asked and not name.startswith("/whole")
        if is_part:
            content = content[int(asked[1]) : int(asked[2]) + 1]
        self.send_response(206 if is_part else 200)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if self.command == "GET":
            self.server.bytes_sent += len(content)
            self.wfile.write(content)
        return None

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.folder = folder
        server.bytes_sent = 0
        server.host = f"127.0.0.1:{server.server_port}"
        server.handle_error = lambda *_: None  # a client may hang up on a whole file
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def local_cluster(workers=1, threads=1, **options):
    """A Dask cluster on the loopback interface. Skips the test without Dask."""
    distributed = pytest.importorskip("distributed", reason="Dask is not installed")
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=threads,
        host="127.0.0.1",
        silence_logs=50,
        **{"dashboard_address": "127.0.0.1:0"} | options,
    )
