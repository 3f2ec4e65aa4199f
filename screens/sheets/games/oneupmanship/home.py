"""The home screen: the players over the market; or, once one is chosen, over the spaces."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from banker.accounts import BANK, KITTY
from banker.box.model import Deed
from banker.engine.position import Position
from banker.games.oneupmanship import winning
from banker.games.oneupmanship.bitter_pill import pill_owed
from banker.games.oneupmanship.contents import TROPHY, shares
from banker.games.oneupmanship.landing import latest
from banker.games.oneupmanship.market.board import ROW, TRAIL
from banker.games.oneupmanship.market.companies import stock_box
from banker.games.oneupmanship.real_estate import ego_building
from banker.games.oneupmanship.scarlet_letter import ALMS, SCARLET_B, on_charity
from banker.games.oneupmanship.spaces import BONUS
from banker.games.oneupmanship.valuations import cash_out
from banker.money import dollars, signed
from screens.kit.cells import Cell, Row, Size, button, grid, in_rows
from screens.kit.colours import PANEL, PRIMARY, QUIET
from screens.kit.content import Chip, Tile
from screens.sheets.base.asking import who_sheet
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Sheet
from screens.sheets.deeds.buying import SaleSheet
from screens.sheets.games.oneupmanship.broker import ACROSS
from screens.sheets.games.oneupmanship.endgame import ClaimSheet
from screens.sheets.games.oneupmanship.ladders import CompanyEditor, IndicatorSheet, LadderCheck
from screens.sheets.games.oneupmanship.landing import CompanySpaces, Landing
from screens.sheets.games.oneupmanship.menus import DollarCardSheet, trophy_menu
from screens.sheets.games.oneupmanship.selling import SellSheet
from screens.sheets.games.oneupmanship.stock_board import company_tile, indicator_chart
from screens.sheets.home.home_sheet import Home
from screens.sheets.home.status_bar import Unfinished
from screens.sheets.home.tiles import Signs, could_claim, shows_worth

_TILE_HEIGHT, _CHART_HEIGHT, _KEY_WIDTH = 8, 7, 10


class OneupmanshipHome(Home):
    """Oneupmanship's home screen. The Banker taps a player, and then the space that they landed on."""

    how_to_begin = "To begin, tap whose turn it is, then the space that they landed on."
    what_next = "Which space?"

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
        in_hock = (Chip(f"☆ {hocked} in hock", "warn"),) if hocked else ()
        # A Pill is paid at list price, so what it leaves depends on how it is paid.
        return Signs(letter, (*trophies, *in_hock), worth_in_doubt=bool(pill_owed(self.position, player)))

    def follow_up(self, before: Position | None) -> None:
        """A chosen player who draws their Bonus has yet to land, and so stays chosen."""
        chosen, head = self.selection.player, self.table.head
        super().follow_up(before)
        if chosen and (head.action, head.answers) == ("bonus", {"player": chosen}):
            self.selection.choose(chosen)

    def head(self) -> Iterable[Row]:
        """The tiles keep one height, whether the market or the spaces are under them."""
        return [replace(row, height=max(row.height, row.ideal), stretch="") for row in super().head()]

    def body(self) -> Iterable[Row]:
        player = self.selection.player
        return Landing(self.session, player).rows() if player else self._market()

    def _market(self) -> Iterable[Row]:
        position, session = self.position, self.session
        moved = any(fact.name in (ROW.name, TRAIL.name) for fact in self.table.head.facts)
        tiles = [
            company_tile(position, key, partial(self._tap_company, key), moved or self.touched(shares(key)))
            for key in stock_box(position).companies
        ]
        across = 3 if self.size == Size.NARROW else ACROSS
        crowded = self.size == Size.WIDE and len(position.players) > self.table.game.seats
        market = in_rows(tiles, across, _TILE_HEIGHT - 3, "market" * crowded)
        yield from (replace(row, ideal=_TILE_HEIGHT) for row in market)
        cells = [*map(self._deed, position.deeds), self._free_lunch()]
        if crowded:  # the players' tiles have the chart's room
            cells.append(button("The indicator", self.opens(IndicatorSheet), name="Indicator"))
        elif chart := indicator_chart(position):
            chart = chart._replace(detail="Tap to move it by hand")
            cell = Cell(chart, self.opens(IndicatorSheet), "Indicator", PANEL, label=chart.title)
            yield Row([cell], 4, "chart", ideal=_CHART_HEIGHT)
        if on_charity(position):
            cells.append(Flow(session, "doubles", {}).button("Doubles", signed(ALMS), PRIMARY))
        yield from grid([replace(cell, in_sight=True) for cell in cells], 10)

    def _free_lunch(self) -> Cell:
        return self.holder_cell(KITTY, "Free Lunch", dollars(self.position.cash(KITTY)))

    def verbs(self) -> list[Cell]:
        opens, player = self.selection.opens, self.selection.player
        usual = [
            self.verb_button("Sell", "sell-shares", self.selection.with_player(self._sell)),
            self.verb_button("Trophy", "buy-trophy", opens(trophy_menu)),
        ]
        if not player:
            return usual
        landing, here = Landing(self.session, player), latest(self.position, player)
        rare = [button("Card", opens(DollarCardSheet), "with no landing"), self._free_lunch()]
        rare.append(Flow(self.session, "claim", {"player": player}).button("Claim the win"))
        if here and landing.has_choice(here):
            again = self.selection.with_player(lambda _: landing.open_choice(here))
            rare.insert(0, button("This landing", again, "its choice again"))
        return [landing.unlisted_key(), *usual, *rare]

    def status(self) -> list[Cell]:
        """While worth is on show, the richest player who can claim the win has a button for it."""
        cells, position = super().status(), self.position
        if self.selection.holder or winning.claimant(position) or not shows_worth(position):
            return cells
        able = [player for player in position.in_game if could_claim(position, player)]
        if not able:
            return cells
        player = max(able, key=lambda one: cash_out(position, one).known)
        claim = Flow(self.session, "claim", {"player": player})
        width = 9 if self.size == Size.NARROW else 20
        return [
            cells[0],
            claim.button("Claim the win", f"for {self.name(player)}", PRIMARY, width=width),
            *cells[1:],
        ]

    def foot(self) -> Iterable[Row]:
        """Under the spaces it is one line."""
        if not (player := self.selection.player) or self.size == Size.NARROW:
            return super().foot()
        (words, *status, cancel), (trade, worth, _) = self.status(), self.common_buttons()
        debt, verbs = [cell for cell in status if cell.name == "Debt"], self.verbs()
        other = self.other_actions(player, [*verbs[3:], worth, *status[len(debt) :]])
        keys = [*verbs[:3], trade, *self.holders(), other, cancel]
        return [Row([words, *debt, *(replace(key, width=_KEY_WIDTH) for key in keys)])]

    def _sell(self, player: str) -> None:
        self.session.open(SellSheet(self.session, player, rolls_next=partial(self.selection.choose, player)))

    def _ask_who_landed(self, place: str, then: Callable[[str], object], instead: Cell) -> None:
        sheet = who_sheet(self.session, f"Who landed on {place}?", self.position.in_game, then)
        sheet.extra_tools = [replace(instead, width=14)]
        self.session.open(sheet)

    def _tap_company(self, company: str) -> None:
        prices = button("Its prices", self.opens(CompanyEditor, company), look=QUIET)
        name = stock_box(self.position).companies[company].name
        self._ask_who_landed(
            name, lambda player: self.session.open(CompanySpaces(self.session, player, company)), prices
        )

    def _tap_unowned(self, deed: Deed) -> None:
        def landed(player: str) -> None:
            Landing(self.session, player).on_deed(deed.id)

        self._ask_who_landed(
            deed.name, landed, button("No landing", self.opens(SaleSheet, deed.id), look=QUIET)
        )

    def _deed(self, deed: Deed) -> Cell:
        cell = self.deed_cell(deed)
        if self.position.owner(deed.id) == BANK:
            cell.tap = partial(self._tap_unowned, deed)
        elif deed == ego_building(self.position) and isinstance(cell.content, Tile):
            cell.content = cell.content._replace(tag="EGO")
        return cell
