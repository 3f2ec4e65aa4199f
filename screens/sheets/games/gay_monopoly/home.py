"""The home screen: the players, and the deed board."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from banker.accounts import BANK, KITTY
from banker.engine.position import Position
from banker.games.gay_monopoly.contents import BAR, BATHHOUSE, SALARY
from banker.money import dollars
from banker.reports.statement import has_kitty
from screens.kit.cells import Cell, Row, Size, button, gap
from screens.sheets.base.deed_picker import deed_rows
from screens.sheets.base.sheet import Sheet
from screens.sheets.games.gay_monopoly.bankrupts_auction import BankruptsAuction
from screens.sheets.games.gay_monopoly.decks import SleazeBagSheet, straight_city
from screens.sheets.games.gay_monopoly.tax import TaxSheet
from screens.sheets.home.home_sheet import Home
from screens.sheets.home.status_bar import Unfinished

_FULL_BOARD = 28


class GayMonopolyHome(Home):
    """Gay Monopoly's home screen, with a tile for each deed."""

    how_to_begin = "To begin, tap whose turn it is, then the deed that they landed on."
    what_next = "Now tap who is paid, or what it is about."

    def income(self) -> int:
        return self.position.setting(SALARY)

    def unfinished(self) -> Unfinished | None:
        return ("Auction", BankruptsAuction) if self.position.auctions else None

    def next_sheet(self, before: Position | None) -> Sheet | None:
        new = self.position.auctions and len(self.position.auctions) != len(before.auctions if before else ())
        return BankruptsAuction(self.session) if new else None

    def body(self) -> Iterable[Row]:
        """The deed board.

        It has room for a whole box from the start, so that no row is added under the finger.
        """
        spots = self.position.spots
        count = max(1 + max(spots, default=0), 0 if self.size == Size.NARROW else _FULL_BOARD - 1)
        cells = [self.deed_cell(spots[spot]) if spot in spots else gap() for spot in range(count)]
        return deed_rows(cells if self._is_full() else [*cells, self.another_deed()], self.size, "grid")

    def _is_full(self) -> bool:
        return max(self.position.spots, default=0) == _FULL_BOARD - 1

    def chosen_cells(self) -> list[Cell]:
        unlisted = [button("Unlisted", self.another_deed().tap, "deed", width=10)] if self._is_full() else []
        return (
            [*unlisted, self.selection.auction_toggle()] if unlisted or self.position.deeds_of(BANK) else []
        )

    def holders(self) -> list[Cell]:
        position = self.position
        supply = f"{position.held(BANK, BAR)} bars, {position.held(BANK, BATHHOUSE)} baths"
        bank = replace(self.holder_cell(BANK, "Bank", "" if self.size == Size.NARROW else supply), weight=2)
        jackpot = self.holder_cell(KITTY, "Jackpot", dollars(position.cash(KITTY)))
        return [bank, jackpot] if has_kitty(position) else [bank]

    def verbs(self) -> list[Cell]:
        selection, send = self.selection, partial(straight_city, self.session)
        return [
            button("Tax", selection.opens(TaxSheet)),
            button("Card", selection.opens(SleazeBagSheet)),
            self.verb_button("Straight City", "straight-city", selection.with_player(send)),
        ]
