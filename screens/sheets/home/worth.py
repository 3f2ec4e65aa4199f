"""Who is winning, and what one player is worth."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from banker.actions.ending import standings
from banker.engine.facts import OUT
from banker.engine.worth import WorkingLine, Worth
from banker.errors import Needs
from banker.money import dollars, dollars_or_unknown
from banker.reports.statement import result_words
from screens.kit.cells import Cell, Grid, Row, Size, button, labelled, note, stack, toggle
from screens.kit.colours import PANEL, PRIMARY, colour_of
from screens.kit.content import Label, Tile
from screens.sheets.base.missing import ask_figures
from screens.sheets.base.players import badge_of
from screens.sheets.base.sheet import Sheet, figure_row, sum_rows
from screens.sheets.home.tiles import progress_of
from screens.sheets.session import Session

_PART_WIDTH, _MOST_PARTS = 10, 6


class WorthSheet(Sheet):
    """What a player is worth: one valuation at a time, line by line."""

    other_valuations: Sequence[tuple[str, str]] = ()  # besides the score: each one's key and words

    def __init__(self, session: Session, player: str) -> None:
        super().__init__(session)
        self.player = player
        self.valuations = [(self.table.game.score, self.table.game.score_name), *self.other_valuations]
        self.valuation = self.valuations[0]

    def heading(self) -> tuple[str, str]:
        return f"What {self.name(self.player)} is worth", ""

    def verdict(self) -> str:
        return ""

    def body(self) -> Iterable[Row]:
        worth = self.table.game.worths(self.position, self.player)[self.valuation[0]]
        yield figure_row(worth.total, self.valuation[1], self.verdict())
        yield from sum_rows(worth.lines, WorkingLine(self.valuation[1], worth.total))

    def last_button(self) -> Cell:
        return button("Done", self.session.unwind, hotkey="enter")

    def foot(self) -> Iterable[Row]:
        tabs = [toggle(one[1], self.sets("valuation", one), one == self.valuation) for one in self.valuations]
        return self.button_rows([*tabs, *(_fill_in(self.session, self._gaps) or [self.last_button()])])

    def _gaps(self) -> list[Needs]:
        return self.table.game.worths(self.position, self.player)[self.valuation[0]].gaps


def _fill_in(session: Session, gaps: Callable[[], list[Needs]]) -> list[Cell]:
    if not (count := len({needs.figure for needs in gaps()})):
        return []
    return [button("Enter missing figures", partial(ask_figures, session, gaps), f"{count} of them", PRIMARY)]


def open_worth(session: Session, player: str) -> None:
    session.open(session.game_screens.worth_sheet(session, player))


def _part(name: str, amount: int | None) -> Cell:
    figure = dollars_or_unknown(amount)
    return Cell(Label(figure, name, caption=True), look=PANEL, label=labelled(name, figure))


class StandingsSheet(Sheet):
    """The players in order, each with their worth, what it is made of, and how far they have to go."""

    overview = True

    def heading(self) -> tuple[str, str]:
        return "Standings", f"By {self.table.game.score_name.lower()}. Tap a player for their sum"

    def _distances(self, player: str, total: int | None, ranked: Sequence[tuple[str, int]]) -> Iterable[str]:
        if total is None:
            yield "A figure is missing"
            return
        if rivals := [pair for pair in ranked if pair[0] != player] if (player, total) in ranked else []:
            rival, lead = self.name(rivals[0][0]), total - rivals[0][1]
            yield (
                f"{dollars(abs(lead))} {'ahead of' if lead > 0 else 'behind'} {rival}"
                if lead
                else f"Level with {rival}"
            )
        if target := self.table.game.target(self.position):
            side = "short of" if total < target else "over"
            yield f"{dollars(abs(total - target))} {side} {dollars(target)}"

    def _rows(
        self, place: int | None, player: str, worth: Worth, ranked: Sequence[tuple[str, int]]
    ) -> list[Row]:
        position, out = self.position, self.position.status(player) == OUT
        name = f"{place}. {self.name(player)}" if place else self.name(player)
        progress = None if out else progress_of(position, player)._replace(words="")
        tile = Tile(
            name,
            colour_of(player),
            badge=badge_of(position, player),
            figure=result_words(position, player, worth),
            large=True,
            progress=progress,
        )
        cell = Cell(
            tile,
            partial(open_worth, self.session, player),
            player,
            PANEL,
            weight=2,
            label=labelled(name, tile.figure),
        )
        if out:
            return [Row([cell])]
        words = note("; ".join(self._distances(player, worth.total, ranked)), colour=colour_of(player))
        parts = [_part(part, amount) for part, amount in worth.parts.items()]
        about = [Row([words], 1), Row(parts, 2, tight=True, grid=Grid(_PART_WIDTH, _MOST_PARTS, even=False))]
        if self.size == Size.NARROW:
            return [Row([cell]), replace(about[0], tight=True), about[1]]
        return [Row([cell, replace(stack(about), weight=5)], stretch="players", growth=1)]

    def body(self) -> Iterable[Row]:
        table = standings(self.position)
        known = [(p, worth.known) for place, p, worth in table if place and p in self.position.in_game]
        for place, player, worth in table:
            yield from self._rows(place, player, worth, sorted(known, key=lambda pair: -pair[1]))

    def foot(self) -> Iterable[Row]:
        def gaps() -> list[Needs]:
            return [needs for _, _, worth in standings(self.position) for needs in worth.gaps]

        cells = _fill_in(self.session, gaps)
        return [Row(cells)] if cells else ()
