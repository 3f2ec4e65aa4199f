"""The app behind the Banker's page, served or alone. It runs with no terminal."""

import base64
import time
from collections.abc import Callable
from concurrent.futures import Executor
from pathlib import Path

from textual.driver import Driver
from textual.drivers.headless_driver import HeadlessDriver

from screens.app import BankerApp
from screens.hosts.page.browser import PageBrowser
from screens.kit import keys
from screens.kit.themes import role_colours, theme_name
from screens.painters.page import messages
from screens.painters.page.painter import PagePainter
from screens.sheets.host import Served
from screens.sheets.play.timer import TIME_UP

_MOST_ANNOUNCED = 3


class PageApp(BankerApp):
    """The app with the page for its painter. It takes the page's messages, and tells it of each entry."""

    painter: PagePainter

    def __init__(
        self,
        path: Path | None,
        browser: PageBrowser,
        served: Served | None = None,
        backup_runner: Executor | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.browser = browser
        self._announced = ("", 0)  # a game, and its last entry
        super().__init__(path, served, clock, browser, backup_runner)
        self._new_entries()  # so that only later ones count as new

    def make_painter(self, clock: Callable[[], float]) -> PagePainter:
        return PagePainter(self.session, self.browser.send, self._colours, clock)

    def get_driver_class(self) -> type[Driver]:
        return HeadlessDriver

    def _colours(self) -> dict[str, str]:
        name = theme_name(self.session.palette, daylight=self.session.daylight, truecolor=True)
        return role_colours(self.available_themes[name])

    def repaint(self) -> None:
        """Send the whole screen again."""
        self.painter.shown = None
        self.painter.redraw()

    def receive(self, text: str | bytes) -> None:
        """Act on an encoded message. A bad one is reported as a bug, and the app carries on."""
        if self.session.guarded(lambda: self.handle(messages.decode(text))):
            self.painter.redraw()

    def handle(self, message: messages.PageToApp) -> None:
        """Everything is handled at once and in order, so a tap cannot overtake the key before it."""
        match message:
            case messages.Tapped():
                self.painter.tap(message)
            case messages.TextEdited():
                self.painter.edit(message)
            case messages.KeyPressed(key):
                if not (len(key) == 1 and self.painter.type_text(key)):
                    self.painter.press_key(keys.HOTKEYS.get(key, key))
            case messages.WentBack():
                self.painter.go_back()
            case messages.Pasted(text):
                self.painter.type_text(text.strip())
            case messages.Resize(columns, lines, light):
                self.session.preferences.device_is_light = light
                if columns in messages.SIZES and lines in messages.SIZES:
                    self.painter.resize(columns, lines)
            case messages.Ping():
                self.browser.send(messages.Pong())
            case messages.PickedFile(name, data):
                self._take_file(name, data)
            case _:
                raise NotImplementedError(f"The app has no handler for {message.kind!r}.")

    def _take_file(self, name: str, data: str) -> None:
        self.browser.send(messages.FileTaken())
        if take := self.browser.take_file:
            self.session.press(lambda: take(name, base64.b64decode(data)))
        else:
            self.session.notice = "Banker was restarted before the file arrived, so open it again."
        self.painter.redraw()

    def pulse(self) -> None:
        before = self.clock_shown
        super().pulse()
        if self.clock_shown == TIME_UP != before:
            self.browser.send(messages.Speak(TIME_UP))

    def _new_entries(self) -> int:
        """How many entries the game in play has gained since this was last asked."""
        if not self.session.playing:
            return 0
        table, (game, last) = self.session.table, self._announced
        self._announced = table.identity, table.head.number
        return max(table.head.number - last, 0) if game == table.identity else 0

    def announce_entries(self) -> None:
        fresh, served = self._new_entries(), self.session.served
        if fresh:
            table = self.session.table
            for entry in list(table.recent)[-min(fresh, _MOST_ANNOUNCED) :]:
                self.browser.send(messages.NewEntry(entry.description))
            if moment := self.session.moment:
                self.browser.send(messages.Tune([*self.session.game_screens.tune(moment.kind)]))
            if served:
                served.phones.follow(table)
        if served:
            served.phones.note_bids()
