"""The ending: the winner, each player's fortunes on a chart of their own, and the evening's honours."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from banker.actions.ending import standings
from banker.engine.worth import Worth
from banker.memo import memoised
from banker.money import dollars
from banker.reports import story
from banker.reports.honours import Honour, honours
from banker.reports.statement import result_words
from banker.table import Table
from screens.kit.cells import Cell, Grid, Row, Size, button, labelled, note, paragraph
from screens.kit.colours import DANGER, PANEL, PRIMARY, Look
from screens.kit.content import Chart, Headline, Tile
from screens.sheets.base.players import badge_of, colour_of
from screens.sheets.base.sheet import Sheet
from screens.sheets.books.codes import link_sheet
from screens.sheets.books.exporting import ExportSheet, export
from screens.sheets.home.worth import open_worth
from screens.sheets.session import Session
from screens.sheets.setup.new_game import new_game, play_again
from screens.sheets.setup.storage_info import copy_offer

_HONOUR_HEIGHT, _CHART_WIDTH = 4, 18


@memoised
def _evening(table: Table) -> tuple[list[story.Moment], list[Honour]]:
    """The game's timeline, and its honours."""
    moments = story.timeline(table.game, table.steps(), table.position)
    return moments, honours(table.position, table.steps(), moments)


class FinalSheet(Sheet):
    """The result of a finished game, with buttons for the report, exports and a rematch."""

    is_page = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._saved = ""  # where the report or the picture went, in a terminal

    def applies(self) -> bool:
        return self.position.over

    def heading(self) -> tuple[str, str]:
        position, game = self.position, self.table.game
        if not position.winner:
            return "A tie", f"Nobody is ahead by {game.score_name.lower()}"
        worth, accolade = game.score_of(position, position.winner).total, game.accolade(position)
        title = f"{self.name(position.winner)} wins" + (f": {accolade.name}" if accolade else "")
        return title, "" if worth is None else f"{game.score_name} {dollars(worth)}"

    def head(self) -> Iterable[Row]:
        winner, (words, detail) = self.position.winner, self.heading()
        shorter = (f"{self.name(winner)} wins", self.name(winner), "Winner") if winner else ("A tie",)
        look = Look(colour_of(winner), "dark") if winner else PRIMARY
        banner = Cell(Headline(words, detail, shorter), look=look, label=labelled(words, detail))
        if self.session.notice:
            banner = note(self.session.notice, look=DANGER)
        yield Row([self.back_button(), replace(banner, spare=True)], 5, "banner", ideal=9)

    def _chart(self, place: int | None, player: str, worth: Worth, high: int) -> Cell:
        """A player's worth through the evening. All have one scale, and are apart so that none is hidden."""
        moments, _ = _evening(self.table)
        colour, values = colour_of(player), tuple(moment.worth.get(player) for moment in moments)
        name = f"{place}. {self.name(player)}" if place else self.name(player)
        result = result_words(self.position, player, worth)
        tile = Tile(
            name,
            colour,
            badge=badge_of(self.position, player),
            figure=result,
            chart=Chart(values, colour, high),
        )
        return Cell(
            tile, partial(open_worth, self.session, player), player, PANEL, label=labelled(name, result)
        )

    def body(self) -> Iterable[Row]:
        moments, won = _evening(self.table)
        high = max([1, *(worth or 0 for moment in moments for worth in moment.worth.values())])
        charts = [
            self._chart(place, player, worth, high) for place, player, worth in standings(self.position)
        ]
        wide = 2 if len(charts) == 4 else 3 if len(charts) < 7 else 4
        most = {Size.WIDE: wide, Size.UPRIGHT: 2, Size.NARROW: 1}[self.size]
        yield from copy_offer(self.session)
        caption = f"{self.table.game.score_name} through the evening. Tap a player for their sum."
        yield from paragraph(self._saved or caption, "good" if self._saved else "dim")
        yield Row(charts, stretch="charts", tight=True, ideal=5, grid=Grid(_CHART_WIDTH, most))
        if won:
            honoured = [note(one.title, one.words, colour_of(one.player), PANEL) for one in won]
            yield Row(honoured, _HONOUR_HEIGHT, grid=Grid(_CHART_WIDTH + 6))

    def _export(self, name: str) -> None:
        assert self.table.ledger.path
        export(self.session, self.table.ledger.path, name, partial(setattr, self, "_saved"))

    def foot(self) -> Iterable[Row]:
        session = self.session
        sharing = [
            button(
                "Share picture" if session.browser else "Save picture",
                partial(self._export, "svg"),
                name="picture",
            ),
            button("Report", partial(self._export, "html"), hotkey="enter"),
            *(
                [button("To a phone", self.opens(link_sheet, "report"), "by QR code")]
                if session.served
                else []
            ),
        ]
        again = button("Rematch", partial(play_again, session), "the same table", PRIMARY)
        others = [button("Export", self.opens(ExportSheet)), button("New game", partial(new_game, session))]
        others.append(replace(again, commits=True))
        return [Row(sharing + others)] if self.size == Size.WIDE else [Row(sharing), Row(others)]
