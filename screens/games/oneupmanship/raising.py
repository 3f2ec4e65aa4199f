"""Raising money on shares, deeds and trophies."""

from collections.abc import Iterable
from functools import partial

from banker.actions.debts import shortfall
from banker.errors import Needs
from banker.games.oneupmanship import winning
from banker.games.oneupmanship.contents import TROPHY
from banker.games.oneupmanship.market import board, stock
from banker.games.oneupmanship.market.companies import shares_of, stock_box
from banker.money import dollars
from screens.games.oneupmanship.endgame import PillSheet
from screens.kit.cells import Cell, button
from screens.play.debt import DebtSheet
from screens.sheets.flow import Flow
from screens.sheets.missing import ask_figure


class ShareholderDebtSheet(DebtSheet):
    def ways(self) -> Iterable[Cell]:
        position, who = self.position, {"player": self.player}
        if winning.pill_owed(position, self.player):
            yield button("Give things up", self.opens(PillSheet, self.player), "for the Pill, at list price")
        for company, held in shares_of(position, self.player).items():
            yield button(
                f"Sell {stock_box(position).companies[company].name}",
                partial(self._sell, company),
                self._forced_price(company, held),
                name=f"sell {company}",
            )
        yield from self.mortgages()
        if position.free(self.player, TROPHY):
            yield self.way("Hock a trophy", "hock", who, "hock")

    def _forced_price(self, company: str, held: int) -> str:
        try:
            return f"{held:,} at {dollars(board.lowest_price(self.position, company))}, the lowest"
        except Needs:
            return "price unknown"

    def _sell(self, company: str) -> None:
        position, player = self.position, self.player
        try:
            enough = stock.enough_to_raise(position, player, company, shortfall(position, player))
        except Needs as needs:
            ask_figure(self.desk, needs, partial(self._sell, company))
        else:
            answers = {"player": player, "company": company, "when": "forced", "count": enough or None}
            Flow(self.desk, "sell-shares", answers, self).ask_for("count")
