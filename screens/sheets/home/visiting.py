"""A deed on the home screen: what its tile offers the chosen player, and what a tap on it does."""

from collections.abc import Callable

from banker.accounts import BANK
from banker.box.model import Deed
from banker.engine.position import Position
from banker.memo import memoised
from banker.money import dollars
from banker.reports.statement import deed_words
from banker.table import Table
from screens.kit.cells import labelled
from screens.sheets.base.deed_tile import toll_words
from screens.sheets.base.flow import Flow
from screens.sheets.deeds.buying import SaleSheet, auction, buy
from screens.sheets.home.selection import Selection
from screens.sheets.session import Session


def offer(table: Table, selection: Selection, deed: Deed) -> str:
    """What a tap on the deed would do for the chosen player, in words. Empty with nobody chosen."""
    owner, price = table.position.owner(deed.id), deed.figures.get("price")
    if not selection.player:
        return ""
    if owner == BANK:
        return "Auction" if selection.declining else f"Buy {dollars(price) if price else '?'}"
    if owner == selection.player:
        return "Manage"
    toll = toll_words(table.position, deed)
    return f"{table.game.toll.title()} {toll}" if toll else f"No {table.game.toll}"


def deed_label(table: Table, deed: Deed, offered: str) -> str:
    """A deed's tile as a screen reader says it. What is `offered` takes the place of its toll."""
    toll = toll_words(table.position, deed)
    return labelled(_standings(table.position)[deed.id], offered or (toll and f"{table.game.toll} {toll}"))


@memoised
def _standings(position: Position) -> dict[str, str]:
    def standing(deed: Deed) -> str:
        owner, price = position.owner(deed.id), deed.figures.get("price")
        unowned = f"for sale at {dollars(price)}" if price else "for sale"
        return labelled(deed_words(position, deed), unowned if owner == BANK else position.name(owner))

    return {deed.id: standing(deed) for deed in position.deeds}


def deed_action(session: Session, selection: Selection) -> Callable[[str], None]:
    """The function that has the chosen player buy, manage or pay for a deed. It clears the selection."""
    declining = selection.declining
    player = selection.take_player()

    def visit(deed: str) -> None:
        owner = session.table.position.owner(deed)
        if owner != BANK and player in (None, owner):
            session.open(session.game_screens.manage_sheet(session, deed))
        elif owner != BANK:
            Flow(session, session.table.game.toll, {"player": player, "deed": deed})()
        elif not player:
            session.open(SaleSheet(session, deed))
        elif declining:
            auction(session, deed, player)
        else:
            buy(session, deed, player)

    return visit
