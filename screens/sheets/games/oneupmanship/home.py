"""The home screen: the players, the stock board and its ticks, and the four properties."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from banker.accounts import KITTY
from banker.box.model import Deed
from banker.engine.position import Position
from banker.games.oneupmanship import winning
from banker.games.oneupmanship.contents import TROPHY, shares
from banker.games.oneupmanship.market.board import ROW, TICKS, TRAIL
from banker.games.oneupmanship.market.companies import stock_box
from banker.games.oneupmanship.real_estate import ego_building
from banker.games.oneupmanship.scarlet_letter import ALMS, SCARLET_B, on_charity
from banker.games.oneupmanship.spaces import BONUS
from banker.money import dollars, signed
from screens.kit.cells import Cell, Row, Size, button, grid, in_rows
from screens.kit.colours import PRIMARY, Look
from screens.kit.content import Chip, Tile
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Sheet
from screens.sheets.games.oneupmanship.betting import BetSheet
from screens.sheets.games.oneupmanship.endgame import ClaimSheet
from screens.sheets.games.oneupmanship.ladders import LadderCheck
from screens.sheets.games.oneupmanship.landing import CompanyMenu, LandingSheet
from screens.sheets.games.oneupmanship.menus import DollarCardSheet, fee_menu, trophy_menu
from screens.sheets.games.oneupmanship.selling import SellSheet
from screens.sheets.games.oneupmanship.stock_board import TILE_HEIGHT, company_tile
from screens.sheets.games.oneupmanship.wild_card import WildCardSheet
from screens.sheets.home.home_sheet import Home
from screens.sheets.home.status_bar import Unfinished
from screens.sheets.home.tiles import Signs


class OneupmanshipHome(Home):
    """Oneupmanship's home screen, with a tile for each company and each property."""

    how_to_begin = "To begin, tap the space's ticks, whose turn it is, and where they landed."

    def income(self) -> int:
        return BONUS

    def unfinished(self) -> Unfinished | None:
        if winning.claimant(self.position):
            return "Claim", ClaimSheet
        return None if stock_box(self.position).ladders_checked else ("Check prices", LadderCheck)

    def next_sheet(self, before: Position | None) -> Sheet | None:
        claimant = winning.claimant(self.position)
        if claimant and claimant != (before and winning.claimant(before)):
            return ClaimSheet(self.session)
        return None if before or stock_box(self.position).ladders_checked else LadderCheck(self.session)

    def signs(self, player: str) -> Signs:
        letter = (Chip("B", "bad"),) if self.position.get(SCARLET_B) == player else ()
        held, hocked = self.position.free(player, TROPHY), self.position.pledged(player, TROPHY)
        trophies = (Chip(f"★ {held}", "accent"),) if held else ()
        return Signs(letter, (*trophies, *((Chip(f"☆ {hocked} in hock", "warn"),) if hocked else ())))

    def body(self) -> Iterable[Row]:
        position, session = self.position, self.session
        moved = any(fact.name in (ROW.name, TRAIL.name) for fact in self.table.head.facts)
        tiles = [
            company_tile(position, key, partial(self._tap_company, key), moved or self.touched(shares(key)))
            for key in stock_box(position).companies
        ]
        across, narrow = 6 if self.size == Size.WIDE else 3, self.size == Size.NARROW
        board = [replace(row, ideal=TILE_HEIGHT) for row in in_rows(tiles, across, stretch="board")]
        ticks, other = [*map(self._tick, TICKS)], Flow(session, "tick", {})
        # A tick comes first on every landing, so on a phone it must not need a scroll.
        yield from (
            [*grid(ticks, 0), *board]
            if narrow
            else [*board, *grid([*ticks, other.button("Other", name="Other ticks")], 0)]
        )
        cells = [self._deed(deed) for deed in position.deeds]
        cells.append(self.holder_cell(KITTY, "Free Lunch", dollars(position.cash(KITTY))))
        cells.append(button("Wild Card", self.selection.opens(WildCardSheet)))
        if narrow:  # so that the usual ticks keep to two lines
            cells.append(other.button("Other ticks"))
        if on_charity(position):
            cells.append(Flow(session, "doubles", {}).button("Doubles", signed(ALMS), PRIMARY))
        yield from grid(cells, 18 if self.size == Size.UPRIGHT and len(position.players) <= 4 else 10)

    def verbs(self) -> list[Cell]:
        opens = self.selection.opens
        return [
            self.verb_button("Sell", "sell-shares", opens(SellSheet)),
            self.verb_button("Tax/Fee", "tax", opens(fee_menu)),
            button("Card", opens(DollarCardSheet)),
            self.verb_button("Trophy", "buy-trophy", opens(trophy_menu)),
            self.verb_button("Bet", "vegas", opens(BetSheet)),
        ]

    def _tick(self, by: int) -> Cell:
        look = Look("key", "good" if by > 0 else "bad")
        return Flow(self.session, "tick", {"by": by}).button(
            f"{by:+}".replace("-", "−"), look=look, name=f"tick {by:+}"
        )

    def _tap_company(self, company: str) -> None:
        player = self.selection.take_player()
        self.session.open(
            LandingSheet(self.session, player, company) if player else CompanyMenu(self.session, company)
        )

    def _deed(self, deed: Deed) -> Cell:
        cell = self.deed_cell(deed)
        if deed == ego_building(self.position) and isinstance(cell.content, Tile):
            cell.content = cell.content._replace(tag="EGO")
        return cell
