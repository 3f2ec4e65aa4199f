"""What a bankruptcy gave back of the cost of each deed's buildings."""

from collections import Counter

from banker.accounts import BANK, CASH, subject_of
from banker.engine.game import PastAction
from banker.engine.position import Position
from banker.games.gay_monopoly.buildings import MOST_BARS
from banker.games.gay_monopoly.contents import BAR, BATHHOUSE


def refunds(position: Position, step: PastAction) -> dict[str, int]:
    """A bankruptcy's refund by deed: the Bank's one sum, divided by the buildings' printed prices."""
    if step.verb != "bankrupt":
        return {}
    refund, printed = 0, Counter[str]()
    for credit, _, item, quantity, _ in step.transfers:
        if item == CASH and credit == BANK:
            refund += quantity
        elif item in (BAR, BATHHOUSE) and (deed := position.box.deeds.get(subject_of(credit))):
            bars, bathhouses = (quantity, 0) if item == BAR else (MOST_BARS, 1)
            printed[deed.id] += bars * deed.figures.get(BAR, 0) + bathhouses * deed.figures.get(BATHHOUSE, 0)
    parts, rest = {}, printed.total()
    for key, price in (+printed).items():
        parts[key] = refund * price // rest
        refund, rest = refund - parts[key], rest - price
    return parts
