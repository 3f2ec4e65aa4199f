"""A real server on loopback, and a tablet in Chromium that reads the screen and touches it."""

import os
import shutil
import subprocess
import time

import pyte

from tests.support.games import BANKER

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
PATIENCE = 30


def find(screen, text):
    """The cell where the text stands by itself, as a label does; failing that, anywhere."""
    rows = [
        "".join(screen.buffer[y][x].data or "\0" for x in range(screen.columns)) for y in range(screen.lines)
    ]
    for pattern in (f"  {text}  ", f"▌{text} ", f" {text} ", text):
        for y, row in enumerate(rows):
            if pattern in row:
                return row.index(pattern) + len(pattern) // 2, y
    return None


class Serving:
    def __init__(self, *arguments, port=0):
        command = [*BANKER, "serve", *map(str, arguments), "--no-open", "--port", str(port)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ)
        self.banker, self.players = (self.process.stdout.readline().split()[1] for _ in range(2))
        self.origin = self.banker.split("/?")[0]
        self.port = int(self.origin.rpartition(":")[2])

    def stop(self, kill=False):
        (self.process.kill if kill else self.process.terminate)()
        self.process.communicate(timeout=PATIENCE)


class Tablet:
    """The terminal is a canvas, so its text is rebuilt from what the websocket carries."""

    def __init__(self, browser, url, size=(1024, 768), scale=1):
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(
            viewport=viewport, has_touch=True, is_mobile=True, device_scale_factor=scale
        )
        self.page = self.context.new_page()
        self.requests, self.errors = [], []
        self.screen = pyte.Screen(150, 70)
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("framenavigated", lambda frame: self.screen.reset())
        self.page.on("websocket", self._listen)
        self.fingers = self.context.new_cdp_session(self.page)
        self.page.goto(url)

    def _listen(self, socket):
        self.requests.append(socket.url.replace("ws:", "http:"))
        stream = pyte.ByteStream(self.screen)
        socket.on("framereceived", lambda data: isinstance(data, bytes) and stream.feed(data))

    @property
    def grid(self):
        return tuple(
            int(self.page.get_attribute("#terminal", f"data-{side}")) for side in ("width", "height")
        )

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline, "\n".join(
                row.rstrip() for row in self.screen.display
            ).rstrip()
            self.page.wait_for_timeout(25)
        return found

    def sees(self, text):
        return self.until(lambda: find(self.screen, text))

    def point(self, text):
        (x, y), (columns, rows) = self.sees(text), self.grid
        box = self.page.locator(".xterm-screen").bounding_box()
        return box["x"] + (x + 0.5) * box["width"] / columns, box["y"] + (y + 0.5) * box["height"] / rows

    def tap(self, *labels):
        for label in labels:
            self.page.touchscreen.tap(*self.point(label))
            self.page.wait_for_timeout(450)  # past the double-tap guard

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in points]
        self.fingers.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
