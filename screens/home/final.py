"""The final screen: who won, the standings, and how each player's worth moved."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from banker.history.steps import steps
from banker.reports import story
from screens.books.exporting import ExportSheet
from screens.desk import Desk
from screens.home.holdings import standing_cells
from screens.kit.cells import Cell, Row, button, grid, paragraph
from screens.kit.colours import PANEL, PRIMARY
from screens.kit.layout import SIDEWAYS
from screens.kit.numerals import line_chart
from screens.setup.new_game import new_game
from screens.sheets.sheet import Sheet, colour_of, figure_row

_POINTS = 100


class FinalSheet(Sheet):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._moments: tuple[int, list[story.Moment]] = (0, [])

    def applies(self) -> bool:
        return self.position.over

    def heading(self) -> tuple[str, str]:
        winner = self.position.winner
        honour = f": {accolade.name}" if (accolade := self.table.game.accolade(self.position)) else ""
        return f"{self.name(winner)} wins{honour}" if winner else "A tie", "Tap a player to see their sum"

    def body(self, width: int) -> Iterable[Row]:
        table = self.table
        if self._moments[0] != table.head.number:
            told = steps(table.entries())
            self._moments = table.head.number, story.timeline(table.game, told, self.position, _POINTS)
        moments = self._moments[1]
        series = {colour_of(p): [moment.worth.get(p) for moment in moments] for p in self.position.players}
        standings = [replace(row, stretch="") for row in grid(list(standing_cells(self.desk)), width, 16)]
        banner = self.desk.height >= SIDEWAYS[1] and self.position.winner
        if banner:
            worth = table.game.score_of(self.position, banner).total
            yield figure_row(worth, self.heading()[0], table.game.score_name, colour_of(banner))
        yield from standings
        gaps = (
            "; a line breaks where a figure is unknown"
            if any(None in m.worth.values() for m in moments)
            else ""
        )
        yield from paragraph(f"{table.game.score_name} from the opening to the end{gaps}", width, "dim")
        height = min(max(self.desk.height - 9 - 4 * len(standings) - 5 * bool(banner), 6), 24)
        yield Row([Cell(partial(line_chart, series), look=PANEL)], height, tight=True)

    def foot(self, width: int) -> Iterable[Row]:
        export = button("Export", self.opens(ExportSheet), look=PRIMARY, hotkey="enter")
        yield Row([export, button("New game", partial(new_game, self.desk))])
