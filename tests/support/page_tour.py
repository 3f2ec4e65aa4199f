"""The tour on the page: the app runs in this process, and a tab in Chromium paints each of its views."""

import json
import os
import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import platformdirs

from ledger.files import locked
from screens.hosts.page.app import PageApp
from screens.hosts.page.browser import PageBrowser
from screens.painters.page import icons, messages
from screens.sheets.games.known import EVERY_ICON
from tests.support import tour
from tests.support.browser import device, lacking
from tests.support.hosting import Host

AXE = "axe-core@4.11.0"
STATIC = Path(messages.__file__).with_name("static")
FAULTS = Path(__file__).with_name("page_faults.js")
SIDEWAYS_GRID = (106, 34)  # at which the routes are tapped

_INK = r'(?:colour|back)": "[^"]+|"detail"|"notes"|"hatched"'
_OPEN = """async () => {
    for (const name of ["paint", "announce", "page_faults"]) {
        Object.assign(window, await import(`./pages/${name}.js`));
    }
    byId("status").hidden = true;
}"""
_GRID = """() => {
    const [sheet, unit] = [byId("sheet"), byId("unit").getBoundingClientRect()];
    return [Math.floor(sheet.clientWidth / unit.width), Math.floor(sheet.clientHeight / unit.height)];
}"""


def axe_script():
    """The path of axe-core, which is installed once into the user's cache."""
    cache = platformdirs.user_cache_path("banker-tests", ensure_exists=True)
    script = cache / AXE / "node_modules/axe-core/axe.min.js"
    with locked(cache / "axe.lock", 300):
        if not script.exists():
            if not shutil.which("npm"):
                lacking("Node.js")
            quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
            subprocess.run(["npm", "install", "--prefix", cache / AXE, *quietly, AXE], check=True)
    return script


def host_page(folder):
    """The real page on loopback, without the script that would look for an app."""
    pages = shutil.copytree(STATIC, folder / "pages")
    shutil.copy(FAULTS, pages)
    (pages / "icons.css").write_text(icons.stylesheet(EVERY_ICON))
    (pages / "start.js").write_text("")
    (pages / "banker.html").rename(folder / "index.html")
    return Host(folder)


class Tab:
    """The page at one size."""

    def __init__(self, browser, url, size):
        self.size, self.page = size, browser.new_context(**device(size), reduced_motion="reduce").new_page()
        self.page.goto(url)
        self.page.evaluate(_OPEN)
        self.grid = tuple(self.page.evaluate(_GRID))
        self.settings = self.page.context.new_cdp_session(self.page)

    def resize(self, size, text_size=16):
        """`text_size` is the browser's own setting, in px."""
        self.settings.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
        self.page.set_viewport_size(device(size)["viewport"])
        self.size, self.grid = size, tuple(self.page.evaluate(_GRID))

    def paint(self, view):
        self.page.evaluate("(text) => paint(JSON.parse(text)[1])", messages.encode(view))

    def faults(self):
        return self.page.evaluate("layoutFaults()")

    def faults_of(self, views, check="layoutFaults()"):
        """The faults of each. Painted in one go, they cost no frames."""
        each = f"(texts) => texts.map((text) => (paint(JSON.parse(text)[1]), {check}))"
        return self.page.evaluate(each, [messages.encode(view) for view in views])

    def axe_findings(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.add_script_tag(path=axe_script())
        return self.page.evaluate("axeFindings()")


class Banker:
    """Taps the page's app by the names of its controls, with a clock that the guard trusts."""

    def __init__(self, path, served=None, alone=False):
        self.now = 0.0
        self.app = PageApp(path, PageBrowser(lambda _: None, alone), served, clock=lambda: self.now)
        self.view(SIDEWAYS_GRID)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.session.close()
        self.app.scheduler.runner.shutdown()

    @property
    def controls(self):
        return self.app.painter._controls

    def view(self, grid, daylight=False):
        self.app.handle(messages.Resize(*grid, light=daylight))
        return self.app.painter.shown

    def tap(self, script):
        """As `Finger.tap`, but letters are typed into the page's own field."""
        for name in script.split(", "):
            sheet = self.view(SIDEWAYS_GRID).sheet
            if name[0] == "'":
                self.app.handle(messages.TextEdited(sheet, name[1:].title()))
            elif name[0] == "#":
                self.tap(", ".join(name[1:]))
            elif name == "home":
                if "Back" in self.controls:
                    self.tap("Back, home")
            elif name not in self.controls and "Other actions" in self.controls:
                self.tap(f"Other actions, {name}")
            else:
                assert name in self.controls, f"no {name!r} among {list(self.controls)}"
                self.now += 1
                cell, depth = self.controls[name], self.app.session.depth
                self.app.handle(messages.Tapped(sheet, name, None))
                if self.app.session.depth > depth:
                    assert cell.types == bool(self.app.painter._box), f"{name} and iOS's keyboard"


class Stop(NamedTuple):
    name: str
    kind: type  # of its sheet
    banker: Banker


def stops(folder, names, fortune=0):
    """Each stop of each route, while the app stands at it."""
    for title, (prepare, route) in tour.TOURS.items():
        (home := folder / title).mkdir()
        with mock.patch.dict(os.environ, BANKER_HOME=str(home)):
            path = prepare(home, names, fortune)
            served = tour.served() if title == "gay monopoly" else None
            with Banker(path, served, alone=title == "shelf") as banker:
                for taps in ["", *tour.route_for(route, names)]:
                    if taps:
                        banker.tap(taps)
                    yield Stop(f"{title}: {taps}", type(banker.app.session.top), banker)


def likeness(view):
    """The same for two views that are laid out alike: their digits may differ, but not how many there are."""
    return re.sub(
        r'"[^"]*"', lambda text: re.sub(r"\d", "0", text[0]), json.dumps([view.page, view.panel, view.after])
    )


class Samples:
    """For each theme, on a page and on a panel, one cell for each colour of words on each background."""

    def __init__(self):
        self._themes = {}

    def add(self, view):
        _, cells = self._themes.setdefault((str(view.colours), bool(view.panel)), (view, {}))
        front = view.panel or view.page
        lines = [*front["head"], *front["body"], *front["foot"]]
        for cell in filter(None, [front["beside"], *(cell for line in lines for cell in line["cells"])]):
            for ink in ["", *re.findall(_INK, json.dumps(cell))]:
                cells.setdefault((str(cell.get("look")), ink), cell)

    def views(self):
        """A sheet of them for each theme."""
        for view, by_colours in self._themes.values():
            cells = list({str(cell): cell for cell in by_colours.values()}.values())
            line = {"height": 3, "grows": 0, "stretch": "", "tight": False}
            body = [line | {"cells": cells[at : at + 3]} for at in range(0, len(cells), 3)]
            sections = {"head": [], "beside": None, "body": body, "foot": []}
            yield replace(view, **{"panel" if view.panel else "page": sections})
