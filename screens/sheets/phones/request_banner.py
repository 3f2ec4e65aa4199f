"""News from the phones, shown in a sheet's spare cell, so that no control moves or is covered."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from screens.kit.cells import Banner, Cell, Tap, button, note
from screens.kit.colours import CHOSEN
from screens.sheets.base.flow import Review
from screens.sheets.phones.inbox import InboxSheet
from screens.sheets.phones.waiting import waiting
from screens.sheets.session import Session

_NAME = "From the phones"


class RequestBanner:
    """The oldest waiting request and its button, laid over whichever sheet is on show."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def message(self) -> Banner | None:
        session, phones = self._session, self._session.served and self._session.served.phones
        if not (phones and phones.lobby.game and session.playing) or isinstance(
            session.top, InboxSheet | Review
        ):
            return None
        if phones.lobby.game != session.table.identity and not session.table.position.over:
            tap: Tap = partial(session.resume, Path(phones.lobby.path))
            words = "Another game is being played now, and the phones follow that"
            return self._offering(words, tap, button("Go to it", tap), "Other game")
        item = next(waiting(session), None)
        if not item or (session.table.position.over and not item.agree):  # it lapsed with the game
            return None
        inbox, main = session.opens(InboxSheet), item.agree_button()
        return self._offering(item.words, inbox, main if main.tap else button("Look", inbox), "Request")

    def _offering(self, words: str, look: Tap, main: Cell, briefly: str) -> Banner:
        brief = replace(button(briefly, look, look=CHOSEN, name=_NAME), label=words)
        return Banner(replace(note(words, look=CHOSEN), tap=look, name=_NAME), main, brief)
