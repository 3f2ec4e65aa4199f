"""What a player is worth: to the tax, in a timed game, and to a creditor."""

from functools import partial

from banker.box.model import Deed
from banker.engine.position import Position
from banker.engine.worth import BUILDINGS, DEEDS, WorkingLine, Worth
from banker.games.gay_monopoly.buildings import building, cost_of, printed_cost
from banker.money import half


def hard_assets(position: Position, player: str) -> Worth:
    worth = Worth([WorkingLine("Cash", position.cash(player))])
    for deed in position.deeds_of(player):
        mortgaged = " (mortgaged)" if position.principal(deed.id) else ""
        worth.add(deed.name + mortgaged, partial(deed.figure, "price"), DEEDS)
        if level := position.level(deed.id):
            worth.add(f"  with {building(level)}, at cost", partial(cost_of, position, deed), BUILDINGS)
    return worth


def net(position: Position, player: str) -> Worth:
    worth = hard_assets(position, player)
    for deed in position.deeds_of(player):
        if principal := position.principal(deed.id):
            worth.add(f"Mortgage on {deed.name}", -principal, "Mortgages")
    if owed := position.owes(player):
        worth.add("Open debts", -owed)
    return worth


def raisable(position: Position, player: str) -> Worth:
    worth, sold = Worth([WorkingLine("Cash", position.cash(player))]), 0

    def refund(deed: Deed) -> int:
        """What this lot adds to one sale of them all, which is rounded once."""
        nonlocal sold
        before, sold = sold, sold + printed_cost(position, deed)
        return half(sold) - half(before)

    for deed in position.deeds_of(player):
        if level := position.level(deed.id):
            worth.add(f"Sell {building(level)} on {deed.name}", partial(refund, deed))
        if not position.principal(deed.id):
            worth.add(f"Mortgage {deed.name}", partial(deed.figure, "mortgage"))
    return worth
