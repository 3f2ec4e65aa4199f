"""The app for a client of /ws that is a plain terminal: it gets frames, and sends keys and clicks."""

from collections.abc import Callable, Iterable
from functools import partial

from textual import events
from textual._xterm_parser import XTermParser
from textual.constants import ESCAPE_DELAY
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from screens.hosts.page.connected_app import ConnectedApp
from screens.painters.page import messages

_MODES = "\x1b[?25l\x1b[?7l\x1b[?2004h"  # no cursor, no wrapping, and a paste that is marked as one


class _SocketDriver(Driver):
    """Hands each frame to `paint`, and turns what `feed` is given into Textual's events."""

    paint: Callable[[str], object]  # set by the app

    def start_application_mode(self) -> None:
        self._written: list[str] = []
        self._parser = XTermParser()
        self.resize(*self._size or (80, 24))

    def disable_input(self) -> None:
        pass

    def stop_application_mode(self) -> None:
        pass

    def write(self, data: str) -> None:
        self._written.append(data)

    def flush(self) -> None:
        if self._written:
            frame, self._written = "".join(self._written), []
            self.paint(frame)

    def send_message(self, message: Message) -> None:
        self._app.post_message(message)

    def resize(self, width: int, height: int) -> None:
        self.send_message(events.Resize(Size(width, height), Size(width, height)))

    def feed(self, data: str) -> None:
        if data:  # the parser takes an empty string for the end of the input
            self._process(self._parser.feed(data))
        if data.endswith("\x1b"):  # only a pause tells Escape from the start of a sequence
            self._loop.call_later(2 * ESCAPE_DELAY, lambda: self._process(self._parser.tick()))

    def _process(self, messages: Iterable[Message]) -> None:
        for message in messages:
            self.process_message(message)


class PlainTerminalApp(ConnectedApp):
    """The app with the terminal painter, whose frames go out as messages."""

    _started = False
    _waiting: tuple[messages.Message, ...] = ()  # that came before there was a screen

    def _build_driver(
        self, headless: bool, inline: bool, mouse: bool, size: tuple[int, int] | None
    ) -> Driver:
        self._socket = self._driver = _SocketDriver(self, size=size)
        self._socket.paint = lambda frame: self.browser.send(messages.Paint(frame))
        return self._socket

    def on_ready(self) -> None:
        self._started = True
        self.browser.send(messages.Paint(_MODES))
        for message in self._waiting:
            self.handle(message)

    def repaint(self) -> None:
        self.browser.send(messages.Paint(_MODES))
        self.screen.refresh()

    def handle(self, message: messages.Message) -> None:
        match message:
            case _ if not self._started:
                self._waiting += (message,)
            case messages.Stdin(data):
                self._socket.feed(data)
            case messages.Resize(width, height):
                if width in messages.SIZES and height in messages.SIZES:
                    self._socket.resize(width, height)
            case _:  # in the app's own turn, since the terminal painter is a widget
                self.call_later(self.session.guarded, partial(super().handle, message))
