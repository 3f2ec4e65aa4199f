"""History: the game as a statement, newest first. Only a window of its entries is ever read."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from banker.history.record import CORRECTED
from banker.history.steps import Step, involves
from banker.memo import memoised
from banker.reports.history_lines import history_line
from banker.table import Table
from ledger.records import Entry
from screens.kit.cells import (
    Cell,
    Row,
    Tap,
    button,
    labelled,
    list_cell,
    list_rows,
    switch,
    toggle,
)
from screens.kit.colours import KEY, QUIET
from screens.kit.content import ListRow
from screens.kit.icons import icon_for
from screens.sheets.base.players import badge_of
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.books.entry_sheet import EntrySheet
from screens.sheets.session import Session

WINDOW = 40


class Filter(NamedTuple):
    """Which entries are listed."""

    player: str | None = None
    folded: Container[str] = ()  # the verbs that are left out
    undone: bool = True  # with what was undone or voided, and the entries that did that or corrected others


@memoised
def window(table: Table, newest: int, shown: Filter) -> list[tuple[Entry, Step]]:
    """The entries on show, from `newest` back, each with its step as the history now has it."""
    history, found = table.history(), list[tuple[Entry, Step]]()
    while newest > 0 and len(found) < WINDOW:
        for entry in reversed(table.ledger.entries(newest - WINDOW + 1, newest)):
            stands = not entry.target and history.fate(entry.number) in ("", CORRECTED)
            step = history.step(entry.number) if stands else Step.of(entry)
            wanted = not shown.player or involves(step, shown.player)
            if wanted and (stands or shown.undone) and entry.action not in shown.folded:
                found.append((entry, step))
        newest -= WINDOW
    return found[:WINDOW]


def entry_cell(session: Session, entry: Entry, step: Step, whose: str | None, tap: Tap | None) -> Cell:
    table, position = session.table, session.table.position
    line, history = history_line(position, step, whose), table.history()
    gone = history.fate(entry.number) not in ("", CORRECTED)
    row = ListRow(
        line.what,
        " · ".join([entry.time[11:16], *history.marks(entry)]),
        session.game_screens.icon(step.verb) or icon_for("Note"),
        tuple(badge_of(position, player) for player in line.players),
        line.amount,
        "dim" if gone else "good" if line.gain > 0 else "bad" if line.gain else "",
        ink="dim" if gone else "",
    )
    return replace(
        list_cell(row, tap, f"entry {entry.number}"), label=labelled(step.sentence, row.detail, row.figure)
    )


class EntryList(Sheet):
    """A window of entries, with buttons for older and newer ones."""

    def __init__(self, session: Session, shown: Filter) -> None:
        super().__init__(session)
        self.shown = shown
        self._starts: list[int] = []  # the newest entry of each older window that was opened

    def window(self) -> list[tuple[Entry, Step]]:
        return window(self.table, self._starts[-1] if self._starts else self.table.head.number, self.shown)

    def turn_to(self, starts: list[int]) -> None:
        self._starts = starts
        self.rewind()

    def tools(self) -> Sequence[Cell]:
        entries = self.window()
        oldest = entries[-1][0].number if len(entries) == WINDOW else 1
        newer = partial(self.turn_to, self._starts[:-1]) if self._starts else None
        older = partial(self.turn_to, [*self._starts, oldest - 1]) if oldest > 1 else None
        return [button("Newer", newer, width=8), button("Older", older, width=8)] if newer or older else []


class HistorySheet(EntryList):
    """The game as corrected, everyone's or one player's. A tap on an entry opens it beside the list."""

    def __init__(self, session: Session, player: str | None = None) -> None:
        super().__init__(session, Filter(player, session.table.game.routine_verbs, undone=False))

    def heading(self) -> tuple[str, str]:
        whose = self.shown.player
        return f"History of {self.name(whose)}" if whose else "History", "Tap an entry to change it"

    def _show(self, shown: Filter) -> None:
        self.shown = shown
        self.turn_to([])
        self.session.unwind(self)

    def _filters(self) -> Iterable[Cell]:
        shown, game = self.shown, self.table.game
        for player in (None, *self.position.players):
            only = partial(self._show, shown._replace(player=player))
            yield toggle(
                self.name(player) if player else "Everyone", only, player == shown.player, name=player or ""
            )
        folding = shown._replace(folded=() if shown.folded else game.routine_verbs)
        yield switch(game.routine_name, partial(self._show, folding), not shown.folded, name="Routine")
        undone = partial(self._show, shown._replace(undone=not shown.undone))
        yield switch("Undone entries", undone, shown.undone, name="Undone")

    def tools(self) -> Sequence[Cell]:
        choose = self.opens(Menu, "Which entries?", self._filters, narrowest=30)
        return [*super().tools(), button("Filter", choose, look=QUIET, width=12)]

    def _open(self, number: int) -> None:
        self.session.unwind(self)
        self.session.open(EntrySheet(self.session, number, partial(self._rows, number)))

    def _rows(self, lit: int = 0) -> list[Row]:
        cells = []
        for entry, step in self.window():
            cell = entry_cell(self.session, entry, step, self.shown.player, partial(self._open, entry.number))
            if entry.number == lit and isinstance(cell.content, ListRow):
                cell = replace(cell, content=cell.content._replace(colour="", ink=""), look=KEY, chosen=True)
            cells.append(cell)
        return list_rows(cells)

    def body(self) -> Iterable[Row]:
        return self._rows()
