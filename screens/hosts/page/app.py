"""The app behind the Banker's page, served or alone. It runs with no terminal."""

import time
from collections.abc import Callable

from textual.driver import Driver
from textual.drivers.headless_driver import HeadlessDriver

from screens.hosts.page.connected_app import ConnectedApp
from screens.kit import keys
from screens.kit.themes import role_colours, theme_name
from screens.painters.page import messages
from screens.painters.page.painter import PagePainter


class PageApp(ConnectedApp):
    """The app with the page for its painter."""

    painter: PagePainter

    def make_painter(self, clock: Callable[[], float] = time.monotonic) -> PagePainter:
        return PagePainter(self.session, self.browser.send, self._colours, clock)

    def get_driver_class(self) -> type[Driver]:
        return HeadlessDriver

    def _colours(self) -> dict[str, str]:
        name = theme_name(self.session.palette, daylight=self.session.daylight, truecolor=True)
        return role_colours(self.available_themes[name])

    def repaint(self) -> None:
        self.painter.shown = None
        self.painter.redraw()

    def handle(self, message: messages.Message) -> None:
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
            case messages.Resize(columns, lines):
                if columns in messages.SIZES and lines in messages.SIZES:
                    self.painter.resize(columns, lines)
            case _:
                super().handle(message)
