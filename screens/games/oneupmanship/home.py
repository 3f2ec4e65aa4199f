"""The home screen: the players, the stock board and its ticks, and the four properties."""

from collections.abc import Iterable
from functools import partial

from banker.box.model import Deed
from banker.engine import accounts
from banker.engine.accounts import BANK, KITTY
from banker.engine.position import Position
from banker.games.oneupmanship import winning
from banker.games.oneupmanship.board import TICKS
from banker.games.oneupmanship.real_estate import building, ego_building
from banker.games.oneupmanship.scarlet_letter import ALMS, on_charity
from banker.games.oneupmanship.spaces import BONUS
from banker.money import dollars, signed
from screens.games.oneupmanship.betting import bet_menu
from screens.games.oneupmanship.company import CompanySheet
from screens.games.oneupmanship.endgame import CashOutSheet, ClaimSheet
from screens.games.oneupmanship.ladders import LadderCheck, LadderSheet
from screens.games.oneupmanship.menus import DollarCardSheet, PropertySheet, fee_menu, trophy_menu
from screens.games.oneupmanship.raising import ShareholderDebtSheet
from screens.games.oneupmanship.stock_board import TILE_HEIGHT, company_tile
from screens.home.home_sheet import Home
from screens.home.log_band import Business
from screens.home.tiles import short_name
from screens.kit.cells import TARGET_WIDTH, Cell, Row, button, grid, in_rows, padded, toggle
from screens.kit.colours import PANEL, PRIMARY, Look
from screens.kit.text import Ink, Line, fit, middle, short, spread
from screens.sheets.flow import Flow
from screens.sheets.sheet import Sheet, colour_of


class OneupmanshipHome(Home):
    income_verb = "bonus"
    debt_sheet = ShareholderDebtSheet
    manage_sheet = PropertySheet
    worth_sheet = CashOutSheet
    help_text = """\
# The stock board
On every landing, tap the space's ticks first. Tap a company by itself to see its ladder and set the row.
Tap a player, then a company, for its dividend and a purchase. The same sheet has its Shareholder \
Meeting, both kinds of sale, and the Wild Card's purchase from another player.
# Spaces
Bonus: the + button on the player's tile.
Real estate: the player, then the property, to buy it, pay its lease, or build and mortgage. \
If they will not buy, tap Auction before the property.
Taxman, Broker Fee, Black Thursday: the player, then Tax/Fee.
Gold Star: the player, then Trophy.
$ Card, Wild Card and the contests: the player, then Card.
Vegas and Do or Die: the player, then Bet.
Free Lunch: the player, Free Lunch, then Take it all.
Doubles appears while anyone is on charity.
# Winning
Worth, then a player, shows their cash-out value against the target. Claim the win there, and the app \
offers each opponent the Bitter Pill."""

    def income(self) -> int:
        return BONUS

    def unfinished(self) -> Business | None:
        if winning.claimant(self.position):
            return "Claim", ClaimSheet
        return None if self.position.box.ladders_checked else ("Check prices", LadderCheck)

    def next_sheet(self, before: Position | None) -> Sheet | None:
        claimant = winning.claimant(self.position)
        if claimant and claimant != (before and winning.claimant(before)):
            return ClaimSheet(self.desk)
        return None if before or self.position.box.ladders_checked else LadderCheck(self.desk)

    def takeover_cells(self, sheet: Sheet, player: str | None) -> Iterable[Cell]:
        desk, position, who = self.desk, self.position, {"player": player}
        if not player:
            for company in list(position.box.companies)[:1]:
                yield button(
                    "The indicator",
                    self.opens(LadderSheet, company),
                    "tap to set it",
                )
            return
        yield Flow(desk, "count-hocked", who, sheet).button(
            f"{position.hocked(player)} in hock", name="In hock"
        )
        wears, had = position.fact("scarlet-b") == player, winning.has_swallowed(position, player)
        yield toggle("Scarlet B", Flow(desk, "scarlet-b", {} if wears else who, sheet), wears)
        yield toggle(
            "Had a Pill", Flow(desk, "swallowed", {**who, "pill": "no" if had else "yes"}, sheet), had
        )

    def body(self, width: int) -> Iterable[Row]:
        position, desk = self.position, self.desk
        moved = any(fact.name in ("row", "trail") for fact in self.table.head.facts)
        tiles = [
            company_tile(
                position, key, partial(self._tap_company, key), moved or self.touched(accounts.shares(key))
            )
            for key in position.box.companies
        ]
        yield from in_rows(tiles, 3 if self.upright else 6, 3 if self.low else TILE_HEIGHT, "board")
        ticks = [self._tick(by) for by in TICKS]
        yield from grid(
            [*ticks, Flow(desk, "tick", {}).button("Other", "ticks", name="Other ticks")], width, TARGET_WIDTH
        )
        ego = ego_building(position)
        cells = [self._deed(deed, deed == ego) for deed in position.deeds]
        cells.append(self.holder_cell(KITTY, "Free Lunch", dollars(position.cash(KITTY))))
        if on_charity(position):
            cells.append(Flow(desk, "doubles", {}).button("Doubles", signed(ALMS), PRIMARY))
        yield from grid(cells, width, 18 if self.upright and len(position.players) <= 4 else 10)

    def foot(self, width: int) -> Iterable[Row]:
        menus = {"Tax/Fee": fee_menu, "Trophy": trophy_menu, "Card": DollarCardSheet, "Bet": bet_menu}
        verbs = [button(label, self.for_player(menu)) for label, menu in menus.items()]
        yield Row([self.holder_cell(BANK, "Bank"), *verbs, *self.last_verbs()], stretch="grid")
        yield from super().foot(width)

    def _tick(self, by: int) -> Cell:
        look = Look("key", "good" if by > 0 else "bad")
        return Flow(self.desk, "tick", {"by": by}).button(
            f"{by:+}".replace("-", "−"), look=look, name=f"tick {by:+}"
        )

    def _tap_company(self, company: str) -> None:
        player = self.take_player()
        self.desk.open(
            CompanySheet(self.desk, player, company) if player else LadderSheet(self.desk, company)
        )

    def _deed(self, deed: Deed, ego: bool) -> Cell:
        position, key = self.position, deed.id
        owner, level = position.owner(key), position.level(key)
        price = deed.figures.get("price")
        mark = Ink("MORT", "bad", True) if position.principal(key) else Ink("EGO" * ego, "accent", True)

        offer, earning = self.offer(deed), owner != BANK and not position.principal(key)
        lease = Ink(self.toll_words(deed) if earning else "", bold=True)

        def face(width: int, height: int) -> list[Line]:
            holder = Ink(dollars(price) if price else "for sale", "dim")
            if owner != BANK:
                holder = Ink(short_name(position, owner, width - 5 * bool(mark.text)), colour_of(owner), True)
            built = building(level) if len(building(level)) + len(lease.text) < width else f"{level}■"
            last = spread(Ink(built if level else ""), (lease,), width)
            if offer:
                last = (Ink(fit(offer, width), "accent", True),)
            return middle(
                [(Ink(short(deed.name, width), bold=True),), spread(holder, (mark,), width), last], height
            )

        return Cell(
            padded(face, 16),
            partial(self.visit, key),
            key,
            Look("fresh", "text") if self.deed_touched(key) else PANEL,
        )
