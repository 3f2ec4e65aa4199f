"""A real server on loopback, and a tablet in Chromium that reads the screen and touches it."""

import math
import os
import re
import shutil
import time
from contextlib import contextmanager, suppress
from functools import partial

import pytest
from playwright.sync_api import Error, expect

from screens.kit.guard import IMPATIENT_SECONDS, ONE_TAP_SECONDS, SETTLE_SECONDS
from tests.support.server import CLOCK, PATIENCE

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
UNWANTED_FEATURES = [
    # Each window would start two more processes, one of them for an address bar that is never shown.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
    # From Playwright's own list, which this one replaces.
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter",
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,ThirdPartyStoragePartitioning",
]
QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
QUIET += [f"--disable-features={','.join(UNWANTED_FEATURES)}"]
NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"]  # imitating one takes much of the processor
DIALOG_SECONDS = 0.36  # files.js ignores a tap on a dialog that is newer than this
NEAR = 60  # pixels: more than the three columns and one row that the guard calls near
SIDEWAYS, UPRIGHT, PHONE, NARROW = (1024, 768), (820, 1180), (390, 844), (320, 568)

# The words of each cell, unless the sheet is covered.
PAINTED = """() => {
    const front = ".layer:not([inert]) .cell:not(.stack, .cornered)";
    const cells = document.querySelectorAll(`#ribbon:not([hidden]), ${front}`);
    const words = (cell) => cell.querySelector("input")?.value ?? cell.innerText;
    const shown = [...cells].filter((cell) => cell.getClientRects().length);
    return document.querySelector("#status[hidden]") ? shown.map(words) : [];
}"""

# It differs once a tap has been acted on, and not before.
SHOWN = """[...document.querySelectorAll("#sheet, #status, dialog")]
    .map((part) => part.outerHTML.replaceAll(" pressed", "")).join()"""

# A button's name, its edges and its middle.
CONTROL = """(button) => {
    const { left, top, right, bottom } = button.getBoundingClientRect();
    return { name: button.name, left, top, right, bottom, point: [(left + right) / 2, (top + bottom) / 2] };
}"""
# The control with a text for its name, or for a whole line of its words, or failing that anywhere in them.
CONTROL_SAYING = f"""(text) => {{
    if (!document.querySelector("#status[hidden]")) return null;
    const buttons = [...document.querySelectorAll(".layer:not([inert]) button:enabled")];
    const words = (button) => ` ${{button.innerText.split(/\\s+/).join(" ")}} `;
    const button =
        buttons.find((one) => one.name === text) ??
        buttons.find((one) => one.innerText.split("\\n").includes(text)) ??
        buttons.find((one) => words(one).includes(` ${{text}} `)) ??
        buttons.find((one) => words(one).includes(text));
    button?.scrollIntoView({{ block: "nearest" }});
    return button && ({CONTROL})(button);
}}"""
SKIP = "(ms) => { const now = performance.now.bind(performance); performance.now = () => now() + ms; }"
NAMES = '[...document.querySelectorAll(".layer:not([inert]) button:enabled")].map((button) => button.name)'


def lacking(program):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


class Tapped:
    """A tap that the app has just answered. The app ignores what could be the second half of a double tap."""

    def __init__(self, control, names_now):
        self.control, self.gone, self.answered = control, control["name"] not in names_now, time.monotonic()

    def seconds_guarded(self, control):
        """How much longer a tap on that control might be ignored."""
        last = self.control
        across = max(last["left"] - control["right"], control["left"] - last["right"])
        down = max(last["top"] - control["bottom"], control["top"] - last["bottom"])
        overlaps = across < 0 and down < 0
        if overlaps and self.gone:
            guard = IMPATIENT_SECONDS
        elif overlaps or control["name"] == last["name"] or math.dist(control["point"], last["point"]) < NEAR:
            guard = ONE_TAP_SECONDS
        else:
            return 0
        return max(0, self.answered + guard - time.monotonic())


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
        self._tapped = self._began = None
        self._edition = "0"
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

    def turn(self, size):
        """Turn it, and wait for the sheet to be laid out for its new shape."""
        shape = partial(self.page.get_attribute, "#sheet", "data-size")
        before = shape()
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.until(lambda: shape() != before)

    @contextmanager
    def changing(self):
        """Waits for the app to answer whatever is done inside."""
        before = self.page.evaluate(SHOWN)
        yield
        self.until(lambda: self.page.evaluate(f"(before) => {SHOWN} !== before", before))

    def until(self, condition):
        deadline, pause = time.monotonic() + PATIENCE, 30
        while not (found := condition()):
            assert time.monotonic() < deadline, "\n".join(
                [
                    *map(str.rstrip, self.rows),
                    *self.page.locator("#status").all_inner_texts(),
                    *map(str, self.errors),
                ]
            )
            self.page.wait_for_timeout(pause := min(1.4 * pause, 250))  # asking often would slow the app
        return found

    def sees(self, text):
        self.until(lambda: text in self.text)

    def _control(self, text):
        """The control that says the text, scrolled into view, once a tap on it would count."""
        self._pass_guard(control := self.until(partial(self._control_now, text)))
        return control

    def _control_now(self, text):
        with suppress(Error):  # the page is being loaded again
            return self.page.evaluate(CONTROL_SAYING, text)

    def point(self, text):
        return tuple(self._control(text)["point"])

    def _pass_guard(self, control):
        seconds = self._tapped.seconds_guarded(control) if self._tapped else 0
        if (edition := self.page.locator("#sheet").get_attribute("data-edition")) != self._edition:
            self._edition, seconds = edition, max(seconds, SETTLE_SECONDS)
        if seconds:
            self.skip(seconds)

    def skip(self, seconds):
        """Put the app's clock forward, whether it runs on a server or in this page's worker."""
        CLOCK.skipped += seconds
        for worker in self.page.workers:
            with suppress(Error):  # it has just ended
                worker.evaluate(SKIP, 1000 * seconds)

    @contextmanager
    def tapping(self, button):
        """Around any way of pressing a button: waits until that would count, and then for the answer."""
        button.scroll_into_view_if_needed()
        control = button.evaluate(CONTROL)
        self._pass_guard(control)
        with self._answered(control):
            yield

    @contextmanager
    def _answered(self, control):
        with self.changing():
            yield
        self._tapped = Tapped(control, self.page.evaluate(NAMES))

    def press(self, label):
        """Tap the control whose label starts so, once it has stood long enough to be trusted."""
        button = self.page.locator("#sheet").get_by_role(
            "button", name=re.compile(f"^{re.escape(label).replace('/', '.')}")
        )
        self.until(lambda: self.rows)
        with self.tapping(button):
            button.tap()

    def _dialog_button(self, label):
        return self.page.locator("dialog[open]").get_by_role("button", name=label)

    def answer(self, label):
        """Tap a button of the page's own dialog."""
        button = self._dialog_button(label)
        button.wait_for()
        self.page.wait_for_timeout(1000 * DIALOG_SECONDS)
        button.tap()

    def save(self, label):
        self.tap(label)
        with self.page.expect_download() as download:
            self.answer("Save")
        self._dialog_button("Close").tap()
        return download.value.path()

    def open_file(self, path):
        self.tap("Open a file")
        with self.page.expect_file_chooser() as chooser:
            self.answer("Choose a file")
        chooser.value.set_files(path)

    def follow_report_link(self):
        """Tap the open report's first link to an entry, and see that it scrolls there."""
        report = self.page.frame_locator("iframe")
        link = report.get_by_role("link", name=re.compile(r"^entry \d")).first
        entry = report.locator(link.get_attribute("href"))
        expect(entry).not_to_be_in_viewport()
        link.tap()
        expect(entry).to_be_in_viewport()
        expect(report.locator("tr:target")).to_have_id(entry.get_attribute("id"))

    def tap(self, *labels):
        for label in labels:
            with self._answered(control := self._control(label)):
                self.page.touchscreen.tap(*control["point"])

    def touch(self, kind, *points, at=None):
        """`at` stamps it with so many seconds after the first of its gesture, however slow the machine."""
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in points]
        if at == 0:
            self._began = time.time()
        stamp = {} if at is None else {"timestamp": self._began + at}
        event = {"type": f"touch{kind}", "touchPoints": fingers, **stamp}
        self.fingers.send("Input.dispatchTouchEvent", event)

    def roll(self, first, second):
        """Two taps that overlap: the second finger lands and lifts while the first is still down."""
        self.touch("Start", (0, first), at=0)
        self.touch("Start", (0, first), (1, second), at=0.05)
        self.touch("End", (1, second), at=0.1)
        self.touch("End", at=0.15)

    def drum(self, *points):
        """Taps with no wait for an answer."""
        for point in points:
            self.page.touchscreen.tap(*point)
