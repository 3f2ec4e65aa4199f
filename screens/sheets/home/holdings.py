"""A player's page: all that their wallet shows."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from banker.engine.report_parts import Holding
from banker.memo import memoised
from banker.reports.statement import other_possessions, standing, worth_facts
from banker.table import Table
from screens.kit.cells import Cell, Grid, Row, button, list_rows, note, paragraph, stack
from screens.kit.colours import PANEL
from screens.sheets.base.deed_picker import deed_panel
from screens.sheets.base.deed_tile import deed_facts
from screens.sheets.base.sheet import Sheet
from screens.sheets.books.entries import Filter, HistorySheet, entry_cell, window
from screens.sheets.session import Session

_CARD_WIDTH, _LATEST = 36, 5


def _facts(facts: Sequence[tuple[str, str]]) -> str:
    return "\n".join(f"{label}: {words}" for label, words in facts)


@memoised
def _portfolio(table: Table, player: str) -> list[Holding]:
    cards = table.game.portfolio(player).add(table.steps()).cards(table.position)
    return [card for card in cards if table.position.held(player, card.item)]


class HoldingsSheet(Sheet):
    """A player's worth, each thing that they hold with its figures, and their latest entries."""

    def __init__(self, session: Session, player: str) -> None:
        super().__init__(session)
        self.player = player

    def heading(self) -> tuple[str, str]:
        return f"What {self.name(self.player)} holds", "To check against the cards on the table"

    def _cards(self) -> Iterable[Cell]:
        position = self.position
        for deed in position.deeds_of(self.player):
            tile = deed_panel(position, deed)
            yield stack([Row([tile, replace(note("", _facts(deed_facts(position, deed))), weight=2)])])
        for card in _portfolio(self.table, self.player):
            yield note(card.name, _facts(card.facts), "accent", PANEL)

    def body(self) -> Iterable[Row]:
        position, player = self.position, self.player
        yield from paragraph("\n".join([*standing(position, player), _facts(worth_facts(position, player))]))
        cards, others = (
            list(self._cards()),
            other_possessions(position, player, _portfolio(self.table, self.player)),
        )
        if cards:
            yield Row(cards, grid=Grid(_CARD_WIDTH, 3, even=False))
        if others:
            yield from paragraph("\n".join(others))
        shown = Filter(player, self.table.game.routine_verbs, undone=False)
        latest = window(self.table, self.table.head.number, shown)[:_LATEST]
        yield from list_rows(
            (entry_cell(self.session, *pair, player, None) for pair in latest), "Latest entries"
        )

    def foot(self) -> Iterable[Row]:
        history = button("History", self.opens(HistorySheet, self.player))
        yield Row([history, button("Worth", self.opens(self.session.game_screens.worth_sheet, self.player))])
