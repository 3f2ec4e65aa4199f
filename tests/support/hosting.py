"""A plain static host on loopback for the built site, and a tablet that keeps its storage."""

import subprocess
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.browser import CHROMIUM, NO_GPU, QUIET, SIDEWAYS, Tablet, device
from tests.support.games import banker_of

SUB_PATH = "/somebody/banker/"


def build_site(folder, checkout=None):
    subprocess.run(
        [*banker_of(checkout), "site", str(folder)], cwd=checkout, check=True, stdout=subprocess.DEVNULL
    )
    return folder


class _UnderASubPath(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        del self.headers["If-Modified-Since"]  # too coarse for a site that changes within a second
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        return super().do_GET()

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_UnderASubPath, directory=folder))
        self.asked = []
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + SUB_PATH
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


def start_browser(chromium, profile, size=SIDEWAYS, flags=()):
    args = [*QUIET, *flags]
    return chromium.launch_persistent_context(profile, executable_path=CHROMIUM, args=args, **device(size))


@contextmanager
def switched_on(chromium, profile, url, size=SIDEWAYS, flags=(), script=""):
    """Optimising Pyodide for a few taps would take much of the processor."""
    context = start_browser(chromium, profile, size, ["--js-flags=--liftoff-only", *NO_GPU, *flags])
    context.add_init_script(script or "0")
    try:
        yield Tablet(context, url)
    finally:
        context.close()
