"""The ending: the ranking, one chart of everyone with its turning points, and the honours."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from banker.engine.report_parts import Honour
from banker.engine.worth import Worth
from banker.memo import memoised
from banker.money import dollars
from banker.reports.evening import Evening
from banker.reports.statement import result_words
from banker.table import Table
from exports.charts import chart, scale_of, spread
from screens.kit.cells import Cell, Grid, Row, Size, button, labelled, list_cell, note, paragraph
from screens.kit.colours import DANGER, PANEL, PRIMARY, QUIET, Look, colour_of
from screens.kit.content import Graph, Headline, Label, ListRow, Series
from screens.kit.icons import icon_for
from screens.sheets.base.players import badge_of
from screens.sheets.base.sheet import Sheet
from screens.sheets.books.codes import link_sheet
from screens.sheets.books.exporting import ExportSheet, export
from screens.sheets.home.worth import open_worth
from screens.sheets.session import Session
from screens.sheets.setup.new_game import new_game, play_again
from screens.sheets.setup.storage_info import copy_offer

_RANK_WIDTH, _HONOUR_WIDTH = 22, 28
_BADGE_SPACING = 12  # in percent of the chart's height


@memoised
def _evening(table: Table) -> Evening:
    return Evening(table.position, table.steps())


@memoised
def _graph(table: Table) -> Graph:
    evening, position = _evening(table), table.position
    worths, entries = evening.worths, [point.entry for point in evening.timeline]
    scale, ends = scale_of(worths), chart(entries, worths).ends
    downs = spread({player: down for player, (_, down) in ends.items()}, 100, _BADGE_SPACING)
    series = (
        Series(
            tuple(None if worth is None else worth - scale[-1] for worth in worths[player]),
            colour_of(player),
            (badge_of(position, player), round(downs[player])) if player in downs else None,
        )
        for _, player, _ in evening.ranking
    )
    turns = evening.turning_points.items()
    marks = tuple(
        (100 * bisect_left(entries, entry) // max(len(entries) - 1, 1), words) for entry, words in turns
    )
    return Graph(
        table.game.score_name,
        "through the evening",
        tuple(series),
        scale[0] - scale[-1],
        tuple(map(dollars, scale)),
        marks,
    )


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
        details = [] if worth is None else [f"{game.score_name} {dollars(worth)}"]
        named = None if accolade else _evening(self.table).accolade
        return title, ". ".join([named.name, *details] if named else details)

    def head(self) -> Iterable[Row]:
        winner, (words, detail) = self.position.winner, self.heading()
        shorter = (f"{self.name(winner)} wins", self.name(winner), "Winner") if winner else ("A tie",)
        look = Look(colour_of(winner), "dark") if winner else PRIMARY
        banner = Cell(
            Headline(words, detail, shorter, icon=icon_for("win") if winner else ""),
            look=look,
            label=labelled(words, detail),
        )
        if self.session.notice:
            banner = note(self.session.notice, look=DANGER)
        yield Row([self.back_button(), replace(banner, spare=True)], 5)

    def _rank(self, place: int | None, player: str, worth: Worth) -> Cell:
        """A tap shows the player's sum."""
        name, badge = (
            f"{place}. {self.name(player)}" if place else self.name(player),
            badge_of(self.position, player),
        )
        row = ListRow(
            name, badges=(badge,), figure=result_words(self.position, player, worth), ink=colour_of(player)
        )
        return list_cell(row, partial(open_worth, self.session, player), player)

    def _honour(self, honour: Honour) -> Cell:
        icon = self.session.game_screens.icon(honour.kind) or icon_for("Honour")
        words = Label(honour.title, honour.words, colour_of(honour.player), left=True, icon=icon)
        return Cell(words, look=PANEL, label=labelled(honour.title, honour.words))

    def body(self) -> Iterable[Row]:
        evening, graph = _evening(self.table), _graph(self.table)
        yield from copy_offer(self.session)
        yield from paragraph(self._saved, "good") if self._saved else ()
        yield Row([self._rank(*rank) for rank in evening.ranking], grid=Grid(_RANK_WIDTH, 4))
        yield Row([Cell(graph, look=PANEL, label=labelled(graph.title, graph.detail))], 5, "chart", ideal=10)
        if evening.honours:
            yield Row(list(map(self._honour, evening.honours)), grid=Grid(_HONOUR_WIDTH))

    def _export(self, name: str) -> None:
        assert self.table.ledger.path
        export(self.session, self.table.ledger.path, name, partial(setattr, self, "_saved"))

    def foot(self) -> Iterable[Row]:
        session = self.session
        rarer = [
            button("Report", partial(self._export, "html"), look=QUIET, hotkey="enter"),
            *([button("To a phone", self.opens(link_sheet, "report"), look=QUIET)] if session.served else []),
            button("Export", self.opens(ExportSheet), look=QUIET, icon=""),
            button("New game", partial(new_game, session), look=QUIET),
        ]
        share = button(
            "Share picture" if session.browser else "Save picture",
            partial(self._export, "svg"),
            name="picture",
            icon=icon_for("Share"),
        )
        again = replace(button("Rematch", partial(play_again, session), look=PRIMARY), commits=True)
        if self.size == Size.WIDE:
            return [Row([*rarer, replace(share, weight=2), replace(again, weight=2)])]
        return [Row(rarer), Row([share, again])]
