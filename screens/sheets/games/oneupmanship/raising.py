"""Raising money on shares, deeds and trophies."""

from collections.abc import Iterable

from banker.games.oneupmanship.bitter_pill import pill_owed
from banker.games.oneupmanship.contents import TROPHY
from banker.games.oneupmanship.market.companies import shares_of
from banker.words import counted
from screens.kit.cells import Cell, button
from screens.sheets.base.sheet import Sheet
from screens.sheets.games.oneupmanship.endgame import ClaimSheet
from screens.sheets.games.oneupmanship.selling import SellSheet
from screens.sheets.play.debt import DebtSheet
from screens.sheets.session import Session


def debt_sheet(session: Session, player: str) -> Sheet:
    """The sheet for a player's debt. A Pill is paid at list price, not in cash, so it gets the claim's."""
    return (ClaimSheet if pill_owed(session.table.position, player) else ShareholderDebtSheet)(
        session, player
    )


class ShareholderDebtSheet(DebtSheet):
    """The debt sheet, on which shares are sold, deeds mortgaged and trophies hocked."""

    def ways(self) -> Iterable[Cell]:
        if held := sum(shares_of(self.position, self.player).values()):
            sell = self.opens(SellSheet, self.player, self)
            yield button("Sell shares", sell, f"{counted(held, 'share')}, at the lowest prices")
        yield from self.mortgages()
        if self.position.free(self.player, TROPHY):
            yield self.entry("Hock a trophy", "hock", {"player": self.player}, "hock")
