"""Raising money on shares, deeds and trophies."""

from collections.abc import Iterable
from dataclasses import replace

from banker.actions.debts import shortfall
from banker.engine.bundles import item_words
from banker.errors import Needs
from banker.games.oneupmanship.bitter_pill import pill_owed
from banker.games.oneupmanship.contents import TROPHY, shares
from banker.games.oneupmanship.market.companies import shares_of
from banker.games.oneupmanship.market.forced_sale import smallest_sale
from banker.games.oneupmanship.market.stock import FORCED, value_of
from banker.money import dollars
from banker.words import counted, listed
from screens.kit.cells import Cell, Row, button
from screens.kit.colours import PRIMARY
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Sheet
from screens.sheets.games.oneupmanship.endgame import ClaimSheet
from screens.sheets.games.oneupmanship.selling import SellSheet, sale
from screens.sheets.play.debt import DebtSheet
from screens.sheets.session import Session


def debt_sheet(session: Session, player: str) -> Sheet:
    """The sheet for a player's debt. A Pill is paid at list price, not in cash, so it gets the claim's."""
    return (ClaimSheet if pill_owed(session.table.position, player) else ShareholderDebtSheet)(
        session, player
    )


class ShareholderDebtSheet(DebtSheet):
    """The debt sheet, on which shares are sold, deeds mortgaged and trophies hocked."""

    def _smallest_sale(self) -> Iterable[Row]:
        """One button that makes the smallest forced sale that covers the debt, and then settles."""
        position, who = self.position, {"player": self.player}
        try:
            counts = smallest_sale(position, self.player, shortfall(position, self.player))
        except Needs:
            return
        if counts:
            settle = Flow(self.session, "settle", who)
            flow = replace(
                sale(self.session, self.player, counts, FORCED), stay=self, then=lambda posted: settle()
            )
            lots = listed(item_words(position, shares(company), count) for company, count in counts.items())
            fetches, worth = value_of(position, counts, FORCED), value_of(position, counts)
            cost = (
                f"They fetch {dollars(fetches)}"
                + f", which is {dollars(worth - fetches)} under the board price" * (worth > fetches)
            )
            yield Row(
                [flow.button(f"Sell {lots}, and settle", cost, PRIMARY, "Sell and settle")], stretch="grid"
            )

    def body(self) -> Iterable[Row]:
        return [*self._smallest_sale(), *super().body()]

    def ways(self) -> Iterable[Cell]:
        if held := sum(shares_of(self.position, self.player).values()):
            sell = self.opens(SellSheet, self.player, self)
            yield button("Sell shares", sell, f"{counted(held, 'share')}, at the lowest prices")
        yield from self.mortgages()
        if self.position.free(self.player, TROPHY):
            yield self.entry("Hock a trophy", "hock", {"player": self.player}, "hock")
