"""History: the entries in words, newest first. Only a window of them is ever read."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from functools import partial

from banker.accounts import EVERYONE
from banker.history.steps import involves
from banker.memo import memoised
from banker.table import Table
from ledger.records import Entry
from screens.kit.cells import Cell, Row, button, link, toggle
from screens.sheets.base.asking import who_sheet
from screens.sheets.base.sheet import Sheet
from screens.sheets.books.correcting import EntrySheet
from screens.sheets.session import Session

WINDOW = 40


@memoised
def _window(
    table: Table, newest: int, player: str | None, folded: Container[str]
) -> list[tuple[Entry, list[str]]]:
    """The entries on show, from `newest` back, each with its marks."""
    found: list[Entry] = []
    while newest > 0 and len(found) < WINDOW:
        batch = reversed(table.ledger.entries(newest - WINDOW + 1, newest))
        found += (one for one in batch if one.action not in folded and (not player or involves(one, player)))
        newest -= WINDOW
    return [(entry, table.history().marks(entry)) for entry in found[:WINDOW]]


class EntryList(Sheet):
    """A window of entries, with buttons for older and newer ones."""

    def __init__(self, session: Session, player: str | None = None) -> None:
        super().__init__(session)
        self.player = player
        self.folded: Container[str] = ()  # the verbs that are left out
        self._starts: list[int] = []  # the newest entry of each older window that was opened

    def window(self) -> list[tuple[Entry, list[str]]]:
        newest = self._starts[-1] if self._starts else self.table.head.number
        return _window(self.table, newest, self.player, self.folded)

    def turn_to(self, starts: list[int]) -> None:
        self._starts = starts
        self.rewind()

    def tools(self) -> Sequence[Cell]:
        window = self.window()
        oldest = window[-1][0].number if len(window) == WINDOW else 1
        newer = partial(self.turn_to, self._starts[:-1]) if self._starts else None
        older = partial(self.turn_to, [*self._starts, oldest - 1]) if oldest > 1 else None
        return [button("Newer", newer, width=8), button("Older", older, width=8)] if newer or older else []


class HistorySheet(EntryList):
    """The entries in words, everyone's or one player's. A tap on one opens it for correction."""

    def __init__(self, session: Session, player: str | None = None) -> None:
        super().__init__(session, player)
        self.folded = session.table.game.routine_verbs

    def _fold(self) -> None:
        self.folded = () if self.folded else self.table.game.routine_verbs
        self.turn_to([])

    def heading(self) -> tuple[str, str]:
        return (
            f"History of {self.name(self.player)}" if self.player else "History",
            "Tap an entry to change it",
        )

    def _filter(self, player: str) -> None:
        self.player = None if player == EVERYONE else player
        self.turn_to([])
        self.session.unwind(self)

    def tools(self) -> Sequence[Cell]:
        choose = self.opens(who_sheet, "Whose entries?", [*self.position.players, EVERYONE], self._filter)
        routine = toggle(self.table.game.routine_name, self._fold, not self.folded, name="Routine")
        return [*super().tools(), replace(routine, width=13), button("Filter", choose, width=8)]

    def body(self) -> Iterable[Row]:
        for entry, its_marks in self.window():
            detail = f"{entry.time[11:16]} · entry {entry.number}"
            text = "".join(f"[{mark.upper()}] " for mark in its_marks) + self.table.history().words(entry)
            tap = self.opens(EntrySheet, entry.number)
            yield Row([link(text, tap, detail, name=f"entry {entry.number}")])
