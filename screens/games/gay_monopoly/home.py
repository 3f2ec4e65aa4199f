"""The home screen: the players, and the deed board."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from banker.box.model import Deed
from banker.engine.accounts import BANK, BAR, BATHHOUSE, KITTY
from banker.engine.position import STRAIGHT_CITY, Position
from banker.money import dollars
from banker.reports.statement import has_kitty
from screens.deeds.deed_picker import deeds_across
from screens.games.gay_monopoly.decks import SleazeBagSheet, straight_city
from screens.games.gay_monopoly.deed_tile import deed_tile
from screens.games.gay_monopoly.group_sheet import GroupSheet
from screens.games.gay_monopoly.raising import AuctionSheet, MonopolyDebtSheet
from screens.home.home_sheet import Home
from screens.home.log_band import Business
from screens.kit.cells import Cell, Row, button, gap, in_rows
from screens.play.receipt import show_working
from screens.sheets.flow import Flow
from screens.sheets.sheet import Sheet

_FULL_BOARD = 28


class GayMonopolyHome(Home):
    income_verb = "salary"
    debt_sheet = MonopolyDebtSheet
    manage_sheet = GroupSheet
    help_text = """\
# Deeds
Tap a player, and each deed says what a tap on it will do: buy it, pay its rent, or manage it. \
Managing is building, selling, mortgaging and lifting. If they will not buy, tap Auction, then the deed. \
If a deed is not on the board, tap Another deed.
On a deed, 3■ is three bars, BATH a bathhouse and MORT a mortgage. Deeds with the same letter are one group. \
They stay in their places unless you tap More, then Sort the deeds.
# Spaces
Stonewall Savings: the + button on the player's tile.
Hard Assets Tax: the player, Tax, then their choice.
Manhipulation and all other cards: the player, then Card.
Straight City, and each try at leaving it: the player, then Straight City."""

    def income(self) -> int:
        return int(self.position.setting("salary"))

    def unfinished(self) -> Business | None:
        return ("Auction", AuctionSheet) if self.position.auctions else None

    def next_sheet(self, before: Position | None) -> Sheet | None:
        new = len(self.position.auctions) > len(before.auctions if before else ())
        return AuctionSheet(self.desk) if new else None

    def takeover_cells(self, sheet: Sheet, player: str | None) -> Iterable[Cell]:
        if player and self.position.status(player) == STRAIGHT_CITY:
            flow = Flow(self.desk, "status", {"player": player, "is": STRAIGHT_CITY}, sheet, ask=["misses"])
            yield flow.button("Rolls missed", str(self.position.fact(f"misses:{player}", 0)))

    def _spots(self, width: int) -> int:
        """Room for a whole box from the start, so that no row is added under the finger."""
        across = deeds_across(width)
        return -(-max(_FULL_BOARD, 1 + max(self.position.spots, default=0)) // across) * across

    def body(self, width: int) -> Iterable[Row]:
        spots = self.position.spots
        cells = [self._deed(spots[spot]) if spot in spots else gap() for spot in range(self._spots(width))]
        if not cells[-1].face:
            cells[-1] = self.another_deed()
        return [replace(row, growth=1) for row in in_rows(cells, deeds_across(width))]

    def chosen_cells(self) -> list[Cell]:
        full = self._spots(self.desk.width - 2) - 1 in self.position.spots
        unlisted = [replace(self.another_deed(), width=10, name="Unlisted")] if full else []
        return [*unlisted, *super().chosen_cells()]

    def foot(self, width: int) -> Iterable[Row]:
        position = self.position
        supply = f"{position.held(BANK, BAR)} bars, {position.held(BANK, BATHHOUSE)} baths"
        cells = [replace(self.holder_cell(BANK, "Bank", supply), width=10 if has_kitty(position) else 19)]
        if has_kitty(position):
            cells.append(self.holder_cell(KITTY, "Jackpot", dollars(position.cash(KITTY))))
        cells += [
            button("Tax", partial(self.with_player, self._tax)),
            button("Card", self.for_player(SleazeBagSheet)),
            replace(
                button("Straight City", partial(self.with_player, partial(straight_city, self.desk))),
                width=10,
            ),
        ]
        yield Row([*cells, *self.last_verbs()], stretch="verbs")
        yield from super().foot(width)

    def _tax(self, player: str) -> None:
        Flow(self.desk, "tax", {"player": player}, then=partial(show_working, self.desk))()

    def _deed(self, deed: Deed) -> Cell:
        rent = "" if self.position.owner(deed.id) == BANK else self.toll_words(deed)
        offer = self.offer(deed)
        tile = deed_tile(self.position, deed, offer, rent, self.deed_touched(deed.id) and not offer)
        return replace(tile, tap=partial(self.visit, deed.id))
