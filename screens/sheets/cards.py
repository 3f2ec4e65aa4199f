"""The shapes that cards take in both games. The cards themselves are read from the real decks."""

from collections.abc import Iterable

from banker.accounts import BANK, EVERYONE, KEEPER, KITTY
from banker.statement import has_kitty
from screens.desk import Desk
from screens.kit.cells import Cell, button
from screens.sheets.flow import Flow
from screens.sheets.paying import pay_sheet


def card_cells(desk: Desk, player: str) -> Iterable[Cell]:
    position = desk.table.position
    shapes = {"From the Bank": (BANK, player), "To the Bank": (player, BANK)}
    if has_kitty(position):
        shapes[f"To {position.name(KITTY)}"] = (player, KITTY)
    shapes |= {"From everyone": (EVERYONE, player), "To everyone": (player, EVERYONE)}
    for label, sides in shapes.items():
        yield button(label, desk.top.opens(pay_sheet, *sides, "card"))
    yield Flow(desk, "move", {"from": BANK, "to": player, "items": {KEEPER: 1}}).button("Keep the card")
    if position.held(player, KEEPER):
        yield Flow(desk, "move", {"from": player, "to": BANK, "items": {KEEPER: 1}}).button("Return a keeper")
