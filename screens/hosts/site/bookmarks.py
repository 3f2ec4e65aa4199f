"""Where the Banker is, so that a reload can return there.

A bookmark names a base sheet, which can be opened afresh, and the taps and typing since. Doing those again
rebuilds whatever was half entered. One that wrote a file, as an entry does, is never done again.
"""

import time
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path

from banker import typed_json
from banker.games.catalogue import GAMES
from banker.saves import saved_games
from banker.storage import data_folder
from banker.table import Table
from screens.painters.page.painter import Input, PagePainter
from screens.sheets.base_sheet import BaseSheet
from screens.sheets.card_options import CardOptions
from screens.sheets.deeds.dealing import DealSheet
from screens.sheets.deeds.deed_card import DeedCard
from screens.sheets.home.home_sheet import Home
from screens.sheets.session import Session
from screens.sheets.setup.box_editor import BoxEditor
from screens.sheets.setup.new_game import SetupSheet
from screens.sheets.setup.takeover import TakeoverSheet

KEPT_SECONDS = 2 * 3600
_MOST_INPUTS = 200
_HOME, _SETUP, _TAKEOVER, _DEAL, _BOX, _CARD = "home", "set-up", "takeover", "deal", "box", "card"


@dataclass(frozen=True)
class Bookmark:
    """A base sheet of a game, and what has been done since it was on top."""

    time: int = 0
    game: str = ""  # its path; or empty, for the game being played
    head: str = ""  # the request of its last entry
    base: str = ""
    place: int = 0  # the takeover's step, or the player being dealt to
    inputs: list[Input] | None = field(default_factory=list)  # None if they cannot be done again
    title: str = ""  # of the sheet on top
    box: str = ""  # the game whose box is being edited with none in play
    card: tuple[str, str, str] = ("", "", "")  # a deed, its line in use, and what its card was opened for

    @classmethod
    def read(cls, text: str) -> "Bookmark":
        """A blank one, for text that is unreadable or old."""
        try:
            found = typed_json.load(cls, typed_json.parse(text))
        except typed_json.Malformed:
            return cls()
        return found if abs(time.time() - found.time) < KEPT_SECONDS else cls()

    @property
    def path(self) -> Path | None:
        """The game to open."""
        if self.base == _SETUP or self.box:
            return None
        return Path(self.game) if data_folder.is_there(Path(self.game)) else saved_games.to_resume()


def _as_base(sheet: BaseSheet | None) -> tuple[str, int] | None:
    match sheet:
        case Home():
            return _HOME, 0
        case BoxEditor():
            return _BOX, 0
        case SetupSheet():
            return _SETUP, 0
        case TakeoverSheet():
            return _TAKEOVER, sheet.step
        case DealSheet() if sheet.applies():
            return _DEAL, sheet.position.in_game.index(sheet.player)
    return None


def _is_at_rest(sheet: BaseSheet) -> bool:
    """Whether a base sheet holds nothing that its bookmark would not say."""
    return (
        not sheet.selection.holder
        if isinstance(sheet, Home)
        else not isinstance(sheet, SetupSheet | DeedCard)
    )


class Bookmarks:
    """Follows the Banker's inputs to keep a bookmark, and returns to one."""

    def __init__(self, session: Session, painter: PagePainter) -> None:
        self._session, self._painter = session, painter
        self._base: BaseSheet | None = None
        self._inputs: list[Input] | None = None
        self._card = Bookmark.card

    def note(self, given: Input | None, wrote: bool) -> None:
        """Call after each message, with the input that it was, and whether a file was written."""
        top = self._session.top
        base = next(
            (one for one in reversed(self._session.stack) if _as_base(one) or one is self._base), None
        )
        if isinstance(top, DeedCard) and wrote:  # the taps that opened it cannot be done again, but it can be
            base, self._inputs, self._card = top, [], (top.key, top.field or "", top.options.title)
        elif base is top and (base is not self._base or _is_at_rest(top)):
            self._inputs = []
        elif base is not self._base or wrote or len(self._inputs or ()) >= _MOST_INPUTS:
            self._inputs = None
        elif given and self._inputs is not None:
            replaces = given.kind == "edit" and self._inputs and self._inputs[-1].kind == "edit"
            self._inputs = [*self._inputs[: -1 if replaces else None], given]
        self._base = base

    def current(self) -> Bookmark:
        session, table = self._session, self._session.in_use
        base, place = _as_base(self._base) or ("", 0)
        title = session.top.heading()[0] if base or table else ""
        found = Bookmark(int(time.time()), base=base, place=place, inputs=self._inputs, title=title)
        if isinstance(self._base, DeedCard):
            found = replace(found, base=_CARD, card=self._card)
        if not (table and session.playing):
            return replace(found, box=table.game.id) if table and found.base else found
        in_hand = session.top is not session.stack[0] or bool(self._inputs)
        own = table.practice or (in_hand and not table.position.over)
        if own or table.ledger.path == data_folder.last_played():
            return replace(found, game=str(table.ledger.path), head=table.head.request)
        return Bookmark()  # a past game was only being looked at

    def return_to(self, bookmark: Bookmark) -> None:
        """Open the bookmark's sheets over its game, which is open; or say that they are gone."""
        session = self._session
        head = session.table.head.request if session.playing else ""
        found = bookmark.head == head
        if found and (bookmark.base not in ("", _HOME) or bookmark.inputs):
            self._open_base(bookmark)
            self.note(None, wrote=bookmark.base == _CARD)
            found = self._repeat(bookmark.inputs or [])
        if bookmark.title and not (found and session.top.heading()[0] == bookmark.title):
            closed = f"Banker was reloaded, which closed “{bookmark.title}”."
            session.notice = f"{closed} Every entry is saved, but nothing half entered."
        elif bookmark.base == _CARD and (purpose := bookmark.card[2]):
            session.notice = (
                f"Banker was reloaded. The card is as you left it, but “{purpose}” is not entered."
            )

    def _open_base(self, bookmark: Bookmark) -> None:
        session = self._session
        session.unwind()
        if bookmark.box:
            session.edit_box(Table.for_box_editing(GAMES[bookmark.box]))
        if bookmark.box or bookmark.base == _BOX:
            session.open(BoxEditor(session))
        if bookmark.base == _CARD:
            session.game_screens.deed_card.open(session, bookmark.card[0], CardOptions())
            assert isinstance(session.top, DeedCard)
            session.top.field = bookmark.card[1] or None
        elif bookmark.base == _SETUP:
            session.open(SetupSheet(session))
        elif bookmark.base == _TAKEOVER:
            session.open(TakeoverSheet(session, bookmark.place))
        elif bookmark.base == _DEAL:
            session.open(DealSheet(session, bookmark.place))

    def _repeat(self, inputs: list[Input]) -> bool:
        """False if one no longer fits, as after an update. None can post, whatever it now means."""
        table = self._session.in_use
        with table.read_only() if table else nullcontext():
            self._painter.redraw()
            for given in inputs:
                if not self._painter.act(given):
                    self._session.unwind(self._base)
                    return False
                self.note(given, wrote=False)
        return True
