"""The home screen: the players, and the deed board."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from banker.accounts import BANK, BAR, BATHHOUSE, KITTY
from banker.box.model import BATHHOUSE_LEVEL, STREET, Deed
from banker.money import dollars
from banker.position import STRAIGHT_CITY, Position
from banker.statement import has_kitty
from screens.gay_monopoly.cards import card_menu, straight_city_menu
from screens.gay_monopoly.debt import AuctionSheet, MonopolyDebtSheet
from screens.gay_monopoly.group import GroupSheet
from screens.kit.cells import Cell, Row, button, in_rows, padded
from screens.kit.colours import GROUPS, KEY, PANEL, Look
from screens.kit.text import Ink, Line, spread, width_of, wrap
from screens.sheets.box_editor import add_deed
from screens.sheets.buying import BuySheet
from screens.sheets.flow import Flow
from screens.sheets.home import Home
from screens.sheets.log_band import Business
from screens.sheets.receipt import show_working
from screens.sheets.sheet import Sheet, colour_of
from screens.sheets.tiles import short_name

_DEED_WIDTH = 13
_FULL_BOARD = 28
_NO_GROUP = Look("#3d3f4d", "text")
_NO_COLOUR = (Look("#6e6478", "text"), Look("#5a6b78", "text"))  # greys, so as to suggest no colour


class GayMonopolyHome(Home):
    income_verb = "salary"
    debt_sheet = MonopolyDebtSheet
    help_text = """\
# Deeds
Tap a player, then a deed: they buy it, pay its rent, or manage it, according to who owns it. \
Managing is building, selling, mortgaging and lifting. If a deed is not on the board, tap Another deed.
On a deed, each ■ is a bar, BATH is a bathhouse and MORT a mortgage. Deeds with the same letter are one group.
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

    def body(self, width: int) -> Iterable[Row]:
        box = self.position.box
        letters = dict(
            zip((key for key, group in box.groups.items() if group.deeds), ascii_uppercase, strict=False)
        )
        cells = [self._deed(deed, letters.get(deed.group or "", "")) for deed in self.position.deeds]
        if len(cells) < _FULL_BOARD:
            cells.append(button("Another deed", self._add_deed, "not listed", Look("panel", "accent")))
        return in_rows(cells, min((width + 1) // (_DEED_WIDTH + 1), 7))

    def foot(self, width: int) -> Iterable[Row]:
        position = self.position
        supply = f"{position.held(BANK, BAR)} bars, {position.held(BANK, BATHHOUSE)} baths"
        cells = [replace(self.holder_cell(BANK, "Bank", supply), width=10 if has_kitty(position) else 19)]
        if has_kitty(position):
            cells.append(self.holder_cell(KITTY, "Jackpot", dollars(position.cash(KITTY))))
        cells += [
            button("Tax", partial(self.with_player, self._tax)),
            button("Card", self.for_player(card_menu)),
            replace(button("Straight City", self.for_player(straight_city_menu)), width=10),
        ]
        yield Row([*cells, *self.last_verbs()], stretch="verbs")
        yield from super().foot(width)

    def _tax(self, player: str) -> None:
        Flow(self.desk, "tax", {"player": player}, then=partial(show_working, self.desk))()

    def _add_deed(self) -> None:
        player = self.take_player()
        add_deed(self.desk, lambda deed: self.desk.open(BuySheet(self.desk, deed, player)))

    def _deed(self, deed: Deed, letter: str) -> Cell:
        position, key = self.position, deed.id
        owner, level, mortgaged = position.owner(key), position.level(key), position.principal(key)
        colour = position.box.groups[deed.group].colour if deed.group else None
        band = KEY if deed.kind == STREET else _NO_GROUP
        if letter:
            band = GROUPS.get(colour or "", _NO_COLOUR[ord(letter) % 2])
        if owner == BANK:
            price = deed.figures.get("price")
            holder, state = Ink(f"{dollars(price)}" if price else "for sale", "dim"), ""
        else:
            holder = Ink(position.name(owner), colour_of(owner), True)
            state = "MORT" if mortgaged else "BATH" if level == BATHHOUSE_LEVEL else "■" * level
        fresh = self.deed_touched(key)
        if fresh and owner != BANK:
            holder = holder._replace(colour="dark")

        def face(width: int, height: int) -> list[Line]:
            names = [*wrap(deed.name, width, height - 1), *[""] * height][: height - 1]
            lines = [spread(Ink(name, band.ink, True, band.back), (), width) for name in names]
            if letter and width_of([Ink(names[-1])]) < width - 1:
                lines[-1] = spread(lines[-1][0], (Ink(letter, band.ink, back=band.back),), width)
            mark = Ink(state, "dark" if fresh else "bad" if mortgaged else "text", True)
            room = width - len(state) - bool(state)
            who = holder if owner == BANK else holder._replace(text=short_name(position, owner, room))
            return [*lines, spread(who, (mark,), width)]

        look = PANEL if not fresh else Look("fresh" if owner == BANK else colour_of(owner), "text")
        return Cell(padded(face, _DEED_WIDTH), partial(self.visit, key, GroupSheet), key, look)
