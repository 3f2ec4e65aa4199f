"""The Phones sheet: the codes to scan, who has a seat, and what the phones may show."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from banker.lobby.service import LobbyService
from screens.kit.cells import Cell, Grid, Row, button, caption, switch
from screens.kit.colours import DANGER, PRIMARY, Look, colour_of
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.books.codes import link_sheet
from screens.sheets.host import Served
from screens.sheets.phones.inbox import InboxSheet
from screens.sheets.session import Session


def phones_sheet(session: Session) -> Sheet:
    if not session.served:
        return link_sheet(session)
    if (path := session.table.ledger.path) and session.served.phones.showing != path.resolve():
        return _elsewhere(session, session.served, path)
    return PhonesSheet(session, session.served.phones)


def _elsewhere(session: Session, served: Served, path: Path) -> Sheet:
    def move() -> None:
        served.phones.show(path)
        session.back()
        session.open(phones_sheet(session))

    choices = [button("Move the phones here", move), button("Leave them", session.back, look=PRIMARY)]
    return Menu(session, "Phones", lambda: choices, "The phones and the display are following another game.")


class PhonesSheet(Sheet):
    """The Banker's controls for the phones: links, seats and settings."""

    def __init__(self, session: Session, phones: LobbyService) -> None:
        super().__init__(session, "Phones", "Players ask, and only you enter anything")
        self.phones = phones

    def _setting(self, label: str, detail: str, subject: str, shown: bool) -> Cell:
        return switch(label, partial(self.phones.decide, "hide" if shown else "show", subject), shown, detail)

    def _seat(self, player: str) -> Cell:
        if player not in self.phones.lobby.seats:
            return button(self.name(player), None, "no phone")
        look = Look(colour_of(player), "dark")
        return button(self.name(player), partial(self._ask, player), "has a phone", look, name=player)

    def _ask(self, player: str) -> None:
        def take_back() -> None:
            self.phones.decide("take-back", player)
            self.session.unwind(self)

        choices = [
            button("Take it back", take_back, look=DANGER),
            button("Leave it", self.session.back, look=PRIMARY),
        ]
        text = "The phone loses its wallet, and its requests lapse. Any card that it has copied still waits."
        self.session.open(Menu(self.session, f"Take back {self.name(player)}'s seat?", lambda: choices, text))

    def body(self) -> Iterable[Row]:
        lobby = self.phones.lobby
        codes = [
            button("Players' code", self.opens(link_sheet), "for phones to scan", PRIMARY),
            button("Display's code", self.opens(link_sheet, "board"), "for a TV or a tablet"),
            button("Requests", self.opens(InboxSheet), "all that wait"),
        ]
        yield Row(codes, stretch="grid")
        yield caption("Seats")
        yield Row([self._seat(player) for player in self.position.in_game], tight=True, grid=Grid(19))
        worth = self._setting("Own worth", "to each seated player", "worth", lobby.shows_worth)
        cash = self._setting("Rivals' cash", "and so does the display", "cash", lobby.shows_cash)
        yield from self.listed([worth, cash], "Phones show")
