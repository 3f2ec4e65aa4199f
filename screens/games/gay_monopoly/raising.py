"""Raising money on buildings and deeds, and auctioning what a bankrupt left."""

from collections.abc import Iterable
from functools import partial

from banker.games.gay_monopoly.buildings import piece_at
from banker.games.gay_monopoly.contents import BATHHOUSE_LEVEL
from screens.deeds.buying import auction
from screens.kit.cells import Cell, Row, gap, grid
from screens.play.debt import DebtSheet
from screens.sheets.asking import holder_button
from screens.sheets.flow import Flow
from screens.sheets.sheet import Sheet


class MonopolyDebtSheet(DebtSheet):
    def ways(self) -> Iterable[Cell]:
        for deed in self.position.deeds_of(self.player):
            level, answers = self.position.level(deed.id), {"deed": deed.id}
            if level:
                yield self.way(
                    f"Sell a {piece_at(level)} on {deed.name}", "unbuild", answers, f"sell {deed.id}"
                )
            if level == BATHHOUSE_LEVEL:
                yield self.way(
                    f"Clear {deed.name} outright", "unbuild", {**answers, "whole": "yes"}, f"clear {deed.id}"
                )
        yield from self.mortgages()


class AuctionSheet(Sheet):
    def applies(self) -> bool:
        return bool(self.position.auctions)

    def heading(self) -> tuple[str, str]:
        first, *rest = self.position.auctions
        more = f". {len(rest)} more to come." if rest else ""
        return f"Auction: {first.name}", f"Tap the highest bidder{more}"

    def body(self, width: int) -> Iterable[Row]:
        deed = {"deed": self.position.auctions[0].id}
        sold = partial(auction, self.desk, deed["deed"], None, stay=self)
        yield from grid(
            [holder_button(self.position, player, sold) for player in self.position.in_game], width, 22
        )
        yield Row([Flow(self.desk, "no-bids", deed, self).button("No bids"), gap()], stretch="grid")
