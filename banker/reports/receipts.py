"""Money when it arrives, each sum traced to the step that called for it.

A bill that opens a debt moves nothing. What later closes that debt is found from a step's rows, whatever
its verb: the claim goes back to the debtor, and cash or holdings go to the creditor.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from banker import accounts
from banker.accounts import BANK, CASH
from banker.engine.game import Game
from banker.engine.position import Position
from banker.errors import Refused
from banker.history.steps import Step
from ledger.records import ADVANCE, SIDE_EFFECT


class Receipt(NamedTuple):
    """Money that arrived, with the step that billed it."""

    cause: Step  # the bill, or the step itself if it was paid at once
    step: Step  # in which it arrived
    payer: str
    payee: str
    amount: int  # negative when a correction gave it back
    in_kind: int = 0  # how much of it was holdings, at list price
    exact: bool = True  # False if some of those holdings have no known price


class _Bill(NamedTuple):
    """The part of a debt that one step opened."""

    cause: Step
    amount: int
    excess: bool = False  # closed without having been open, until a correction puts that right


class _Claim:
    """What one debtor owes one creditor, bill by bill."""

    def __init__(self) -> None:
        self.open: list[_Bill] = []
        self.closed: list[_Bill] = []

    def add(self, bills: Iterable[_Bill]) -> None:
        real = (bill for bill in bills if not bill.excess)
        self.open = sorted([*self.open, *real], key=lambda bill: bill.cause.origin)

    def take(self, step: Step, amount: int) -> list[_Bill]:
        """Remove open bills worth this amount: one of exactly that, or else the oldest first."""
        for index, bill in enumerate(self.open):
            if bill.amount == amount:
                return [self.open.pop(index)]
        taken, self.open, left = _split(self.open, amount)
        return [*taken, _Bill(step, left, excess=True)] if left else taken

    def reopen(self, step: Step, amount: int) -> list[_Bill]:
        """Open closed bills worth this amount again, the latest to be closed first."""
        taken, rest, left = _split(self.closed[::-1], amount)
        self.closed = rest[::-1]
        self.add([*taken, _Bill(step, left)] if left else taken)
        return taken


def _split(bills: Iterable[_Bill], amount: int) -> tuple[list[_Bill], list[_Bill], int]:
    """The first `amount` dollars of these bills, the rest of them, and any of the amount that is left."""
    first, rest = [], []
    for bill in bills:
        if part := min(bill.amount, amount):
            first.append(bill._replace(amount=part))
        if part < bill.amount:
            rest.append(bill._replace(amount=bill.amount - part))
        amount -= part
    return first, rest, amount


def _net_rows(step: Step) -> Counter[tuple[str, str, str]]:
    """Cash and debts by giver, receiver and item, with each also as a negative the other way."""
    net: Counter[tuple[str, str, str]] = Counter()
    for credit, debit, item, quantity, _ in step.transfers:
        if item == CASH or accounts.is_debt(item):
            net[credit, debit, item] += quantity
            net[debit, credit, item] -= quantity
    return net


def receipts(replayed: Iterable[tuple[Step, Position]]) -> Iterator[Receipt]:
    """Every receipt of a replayed history. Less what was in kind, they add up to each player's cash."""
    claims: dict[tuple[str, str], _Claim] = defaultdict(_Claim)  # by item and creditor
    for step, position in replayed:
        net = _net_rows(step)
        for (giver, receiver, item), quantity in list(net.items()):
            if item == CASH or quantity <= 0:
                continue
            debtor, found = accounts.subject_of(item), []
            if receiver == debtor:
                claim = claims[item, giver]
                claim.closed += (bills := claim.take(step, quantity))
                found = _paid(step, position, debtor, giver, bills, net[debtor, giver, CASH])
            elif giver != debtor:  # it passes to an heir
                claims[item, receiver].add(claims[item, giver].take(step, quantity))
            elif _takes_back_a_settlement(step, receiver):
                bills = claims[item, receiver].reopen(step, quantity)
                refunded = _split(bills, max(net[receiver, debtor, CASH], 0))[0]
                found = [Receipt(bill.cause, step, debtor, receiver, -bill.amount) for bill in refunded]
            else:
                claims[item, receiver].add([_Bill(step, quantity)])
            for receipt in found:
                net[receipt.payer, receipt.payee, CASH] -= receipt.amount - receipt.in_kind
                net[receipt.payee, receipt.payer, CASH] += receipt.amount - receipt.in_kind
            yield from found
        for (giver, receiver, item), quantity in net.items():
            if item == CASH and quantity > 0:
                yield Receipt(step, step, giver, receiver, quantity)


def _takes_back_a_settlement(step: Step, creditor: str) -> bool:
    """Whether a step that opens a debt is a correction taking a payment back, and not the Bank lending."""
    lent = creditor == BANK and any(transfer.part == ADVANCE for transfer in step.transfers)
    return step.verb == SIDE_EFFECT and not lent


def _paid(
    step: Step, position: Position, debtor: str, creditor: str, bills: list[_Bill], cash: int
) -> list[Receipt]:
    """The receipts for closed bills. The oldest is paid first, and none more than its amount."""
    game, owed = Game.of(position), sum(bill.amount for bill in bills)
    if creditor == BANK and step.verb in game.ruin_verbs:
        return []  # the Bank takes it all, whatever was owed
    bundle = {
        item: quantity
        for credit, debit, item, quantity, _ in step.transfers
        if (credit, debit) == (debtor, creditor) and item != CASH and not accounts.is_liability(item)
    }
    if bundle and creditor == BANK:  # which accepts only what covers the debt, and gives change
        value, exact = owed, True
    else:
        holdings, exact = _list_price(position, bundle) if bundle else (0, True)
        value = min(max(cash + holdings, 0), owed)
    cash, found = min(cash, value), []
    for bill in bills:
        amount = min(bill.amount, value)
        in_cash = min(cash, amount)  # below nothing, if change was given
        value, cash = value - amount, cash - in_cash
        if amount or not exact:
            found.append(Receipt(bill.cause, step, debtor, creditor, amount, amount - in_cash, exact))
    return found


def _list_price(position: Position, bundle: dict[str, int]) -> tuple[int, bool]:
    """As much of a bundle's list price as is known, and whether that is all of it."""
    try:
        worth = Game.of(position).at_list(position, bundle)
    except Refused:  # today's box may not fit an earlier position
        return 0, False
    return max(worth.known, 0), not worth.missing
