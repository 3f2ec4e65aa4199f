"""The debt sheet: ways to raise the money, the shortfall counting down, then settle, deal or go bankrupt."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from banker.accounts import is_player
from banker.actions.debts import shortfall
from banker.engine.action import Answers
from banker.engine.position import Position
from banker.errors import Needs, Refused
from banker.money import dollars, signed
from banker.preview import Preview, preview
from banker.words import counted, listed
from screens.kit.cells import Cell, Row, Tap, button, grid, paragraph
from screens.kit.colours import DANGER, KEY, PRIMARY
from screens.sheets.base.flow import Flow
from screens.sheets.base.missing import ask_figures
from screens.sheets.base.sheet import Sheet, figure_row
from screens.sheets.play.timer import clock_cells
from screens.sheets.play.trade import start_trade
from screens.sheets.session import Session


class DebtSheet(Sheet):
    """A player's debt and what is still to raise. Each game's subclass adds its ways of raising cash."""

    def __init__(self, session: Session, player: str) -> None:
        super().__init__(session)
        self.player = player

    def ways(self) -> Iterable[Cell]:
        """Each game's own ways of raising cash."""
        return ()

    def way(self, label: str, shown: Preview, tap: Tap, name: str) -> Cell:
        """A button for one way of raising cash, with what it would bring in."""
        if isinstance(shown.problem, Refused):
            return button(label, None, str(shown.problem))
        after = shown.proposal and shown.proposal.draft.position
        detail = (
            signed(after.cash(self.player) - self.raised.cash(self.player)) if after else "figure unknown"
        )
        if shown.warnings:
            detail += " against the rules"
        detail = "\n".join([detail, *shown.briefly(self.player)])
        return replace(button(label, tap, detail, name=name), commits=True)

    def entry(self, label: str, verb: str, answers: Answers, name: str) -> Cell:
        """A button for a way of raising cash that is an entry of its own."""
        return self.way(
            label, preview(self.table, verb, answers), Flow(self.session, verb, answers, self), name
        )

    def mortgages(self) -> Iterable[Cell]:
        for deed in self.position.deeds_of(self.player):
            if not self.position.principal(deed.id):
                yield self.entry(
                    f"Mortgage {deed.name}", "mortgage", {"deed": deed.id}, f"mortgage {deed.id}"
                )

    @property
    def raised(self) -> Position:
        """The position with whatever has been chosen here but not yet entered."""
        return self.position

    def outcome(self) -> Position | None:
        return self.raised

    def beside_shortfall(self) -> Iterable[Cell]:
        if self._gaps():
            yield button("Enter them", partial(ask_figures, self.session, self._gaps), width=8)

    def applies(self) -> bool:
        return bool(self.position.owes(self.player))

    def heading(self) -> tuple[str, str]:
        debts = (
            f"{self.name(who)} {dollars(owed)}" for who, owed in self.position.creditors(self.player).items()
        )
        return f"{self.name(self.player)} owes {listed(debts)}", "Close this to leave the debt open for now"

    def _gaps(self) -> list[Needs]:
        return self.table.game.raisable(self.position, self.player).gaps

    def tools(self) -> Sequence[Cell]:
        return clock_cells(self.session)

    def head(self) -> Iterable[Row]:
        yield from super().head()
        short = shortfall(self.raised, self.player)
        raisable = self.table.game.raisable(self.position, self.player)
        most = f"Could pay {dollars(raisable.known)} with all sold or pledged"
        if raisable.gaps:
            most += f", and {counted(len(raisable.gaps), 'value')} not known yet"
        label = "Still to raise" if short else "There is enough to settle"
        row = figure_row(short, label, most, "bad" if short else "good")
        yield replace(row, cells=[*row.cells, *self.beside_shortfall()])

    def body(self) -> Iterable[Row]:
        return grid(list(self.ways()), 24) or paragraph("There is nothing left to sell or pledge.")

    def foot(self) -> Iterable[Row]:
        session, who = self.session, {"player": self.player}
        covered = not shortfall(self.raised, self.player)
        cells = [
            button("Bankrupt", self._bankrupt, look=DANGER),
            button("Trade", partial(start_trade, session, self.player, self), "to raise cash"),
        ]
        creditor, *others = self.position.creditors(self.player)
        if is_player(creditor) and not others:
            cells.append(Flow(session, "settle", who, ask=["gives"]).button("Deal", "instead of cash"))
        yield Row(
            [*cells, Flow(session, "settle", who).button("Settle", "in cash", PRIMARY if covered else KEY)]
        )

    def _bankrupt(self) -> None:
        def deciding() -> list[Needs]:
            """The unknown figures that could change the warning: none, once what is known covers the debt."""
            raisable = self.table.game.raisable(self.position, self.player)
            return raisable.gaps if raisable.known < self.position.owes(self.player) else []

        ask_figures(
            self.session, deciding, Flow(self.session, "bankrupt", {"player": self.player}, confirm=True)
        )
