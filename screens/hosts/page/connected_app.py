"""The app at one end of a connection, to the server or to a page. See messages.py."""

import base64
import time
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from pathlib import Path

from banker.auction import Auction
from banker.lobby.lobby import WAITING, Lobby
from screens.app import BankerApp
from screens.hosts.page.browser import Browser
from screens.hosts.page.payments import payment_in
from screens.painters.page import messages
from screens.painters.page.messages import Message, PageToApp, ServerToApp
from screens.sheets.play.timer import TIME_UP, time_is_up
from screens.sheets.served import Served

_MOST_ANNOUNCED = 3


def _waiting_in(lobby: Lobby) -> set[str]:
    return {claim.phone for claim in lobby.claims} | {
        one.id for one in lobby.requests if one.state == WAITING
    }


class ConnectedApp(BankerApp):
    """It takes messages, and tells the page and the phones of each entry."""

    def __init__(
        self,
        path: Path | None,
        browser: Browser,
        served: Served | None = None,
        backup_runner: Executor | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.browser = browser
        self._announced = ("", 0)  # a game, and its last entry
        self._time_is_up = False
        self._auctions: list[Auction] = []  # as the server was last told
        super().__init__(path, served, clock, browser, backup_runner)
        self.session.guarded(self.announce_entries)  # so that only later entries count as new

    async def action_quit(self) -> None:
        """Do nothing: a page is left by closing it."""

    def receive(self, text: str | bytes) -> None:
        """Act on an encoded message. A bad one is reported as a bug, and the app carries on."""
        if self.session.guarded(lambda: self.handle(messages.decode(text, PageToApp, ServerToApp))):
            self.painter.redraw()

    def handle(self, message: Message) -> None:
        match message:
            case messages.Repaint():
                self.repaint()
            case messages.LobbyChanged(lobby):
                self._take_lobby(lobby)
            case messages.PickedFile(name, data):
                self._take_file(name, data)
            case _:
                raise NotImplementedError(f"The app has no handler for {message.kind!r}.")

    def repaint(self) -> None:
        """Send the whole screen again."""
        raise NotImplementedError

    def _take_lobby(self, lobby: Lobby) -> None:
        before, self.browser.lobby = self.browser.lobby, lobby
        if _waiting_in(lobby) - _waiting_in(before):
            self.browser.send(messages.Chime())
        self.painter.redraw(news=True)

    def _take_file(self, name: str, data: str) -> None:
        self.browser.send(messages.FileTaken())
        if take := self.browser.take_file:
            self.session.press(lambda: take(name, base64.b64decode(data)))
        else:
            self.session.notice = "Banker was restarted before the file arrived, so open it again."
        self.painter.redraw()

    def pulse(self) -> None:
        super().pulse()
        up = self.session.playing and time_is_up(self.session.table.position, self.session.setbacks.total())
        before, self._time_is_up = self._time_is_up, up
        if self._time_is_up and not before:
            self.browser.send(messages.Speak(TIME_UP))

    def announce_entries(self) -> None:
        self._announce_new_entries()
        if self.session.served and self.session.playing:
            table, before = self.session.table, self._auctions
            self._auctions = table.auctions.open_in(table.position)
            if self._auctions != before:
                self.browser.send(messages.GameMoved())

    def _announce_new_entries(self) -> None:
        if not self.session.playing:
            return
        table, served, (game, last) = self.session.table, self.session.served, self._announced
        self._announced = table.identity, table.head.number
        fresh = table.head.number - last if game == table.identity else 0
        if served and fresh > 0:
            with suppress(OSError):  # the phones then stay where they were
                served.follow(table)
        if served and (game, last) != self._announced:
            self.browser.send(messages.GameMoved())
        for entry in list(table.recent)[-min(fresh, _MOST_ANNOUNCED) :] if fresh > 0 else ():
            self.browser.send(messages.NewEntry(entry.description))
        if fresh > 0 and (payment := payment_in(table.head, table.position)):
            self.browser.send(payment)
