"""A real server on loopback, and a tablet in Chromium that reads the screen and touches it."""

import os
import re
import shutil
import subprocess
import time

import pytest
from playwright.sync_api import Error

from tests.support.games import BANKER

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
PATIENCE = 60
SIDEWAYS, UPRIGHT, PHONE, NARROW = (1024, 768), (820, 1180), (390, 844), (320, 568)


# What the terminal holds.
PAINTED = """async () => {
    const { terminal } = await import(new URL("pages/terminal.js", location));
    const row = (y) => terminal.buffer.active.getLine(y).translateToString(false, 0, terminal.cols);
    const covered = !document.getElementById("status").hidden;
    return covered ? [] : Array.from({ length: terminal.rows }, (_, y) => row(y));
}"""


def lacking(program):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


def find(rows, text):
    """The cell where the text stands by itself, as a label does; failing that, anywhere."""
    for pattern in (f"▌{text} ", f"  {text}  ", f" {text} ", text):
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


def device(size=SIDEWAYS, scale=1):
    viewport = {"width": size[0], "height": size[1]}
    return {"viewport": viewport, "has_touch": True, "is_mobile": True, "device_scale_factor": scale}


class Tablet:
    """Given a browser, it has a context of its own; given a context, it is one more tab there."""

    def __init__(self, browser, url, size=SIDEWAYS, scale=1):
        self.context = (
            browser.new_context(**device(size, scale)) if hasattr(browser, "new_context") else browser
        )
        self.page = self.context.new_page()
        self.requests, self.errors = [], []
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("websocket", lambda socket: self.requests.append(socket.url.replace("ws:", "http:")))
        self.fingers = self.context.new_cdp_session(self.page)
        self.page.goto(url)

    @property
    def rows(self):
        try:
            return self.page.evaluate(PAINTED)
        except Error:  # the page is being loaded again
            return []

    @property
    def text(self):
        return " ".join(" ".join(self.rows).split())

    @property
    def grid(self):
        rows = self.until(lambda: self.rows)
        return len(rows[-1]), len(rows)

    def turn(self, size):
        before = self.grid
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.until(lambda: self.grid != before)
        self.page.wait_for_timeout(400)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline, "\n".join(
                [*map(str.rstrip, self.rows), self.page.inner_text("#status"), *map(str, self.errors)]
            )
            self.page.wait_for_timeout(80)
        return found

    def sees(self, text):
        return self.until(lambda: find(self.rows, text))

    def point(self, text):
        (x, y), (columns, rows) = self.sees(text), self.grid
        box = self.page.locator(".xterm-screen").bounding_box()
        return box["x"] + (x + 0.5) * box["width"] / columns, box["y"] + (y + 0.5) * box["height"] / rows

    def press(self, label):
        """Tap the control whose label starts so, once it has stood long enough to be trusted."""
        button = self.page.locator("#controls").get_by_role(
            "button", name=re.compile(f"^{re.escape(label).replace('/', '.')}")
        )
        self.until(lambda: self.rows)
        button.wait_for()
        self.page.wait_for_timeout(950)
        button.tap()

    def answer(self, label):
        """Tap a button of the page's own dialog."""
        button = self.page.locator("dialog[open]").get_by_role("button", name=label)
        button.wait_for()
        self.page.wait_for_timeout(400)
        button.tap()

    def save(self, label):
        self.tap(label)
        with self.page.expect_download() as download:
            self.answer("Save")
        self.answer("Close")
        return download.value.path()

    def open_file(self, path):
        self.tap("Open a file")
        with self.page.expect_file_chooser() as chooser:
            self.answer("Choose a file")
        chooser.value.set_files(path)

    def tap(self, *labels):
        for label in labels:
            self.page.touchscreen.tap(*self.point(label))
            self.page.wait_for_timeout(450)  # past the double-tap guard

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in points]
        self.fingers.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
