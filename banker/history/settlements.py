"""The debts of a corrected entry: taking back what was paid for the old ones, and paying the new ones."""

from collections.abc import Iterable, Sequence

from banker import accounts
from banker.accounts import CASH
from banker.engine.draft import Draft
from banker.errors import InTheWay
from banker.history.obstacles import closes, in_the_way
from banker.history.steps import Step, amended, is_cash_settlement
from banker.money import dollars
from ledger.records import SETTLES, Transfer


def debts_in(transfers: Iterable[Transfer]) -> list[Transfer]:
    """The transfers of debts among these. Each runs from a debtor to a creditor."""
    return [transfer for transfer in transfers if accounts.is_debt(transfer.item)]


class Settlements:
    """The payments of a corrected entry's debts.

    A debt stays at the time of its bill, and its payment at the time when it was settled. So whatever was
    worked out from a player's cash in between sees the cash that they really had.
    """

    def __init__(self, old: Step, later: list[Step], number: int) -> None:
        """Find what paid the old debts. `later` is amended in place; `number` is the correction's entry."""
        self._old, self._later, self._number = old, later, number
        self._paid = {debt: paid_in for debt in debts_in(old.transfers) if (paid_in := self._paid_in(debt))}
        self.paid_today = False  # the correction itself has settled something

    def _paid_in(self, debt: Transfer) -> int | None:
        """The entry that paid one of the old debts in cash. None while it is open."""
        for row in self._old.entry.transfers:
            if row.part.startswith(SETTLES) and (row.credit, row.item) == (debt.debit, debt.item):
                return int(row.part.removeprefix(SETTLES))
        # A correction opens its debt when it is made, however old its target.
        since = (step for step in self._later if step.entry.number > self._old.entry.number)
        step = next((step for step in since if closes(step, debt)), None)
        if step and not is_cash_settlement(step):
            raise self._ended_otherwise(step)
        return step.entry.number if step else None

    @staticmethod
    def _ended_otherwise(step: Step) -> InTheWay:
        how = "was settled by a deal" if step.verb == "settle" else "was written off or passed on"
        return in_the_way(f"Its debt {how}", step)

    def _pay(self, draft: Draft, debt: Transfer, number: int, sign: int) -> None:
        debtor, creditor, item, quantity, _ = debt
        draft.transfer(debtor, creditor, CASH, sign * quantity, f"{SETTLES}{number}")
        draft.transfer(creditor, debtor, item, sign * quantity, f"{SETTLES}{number}")
        for index, step in enumerate(self._later):
            if step.entry.number == number and is_cash_settlement(step):
                self._later[index] = amended(step, draft.transfers[-2:])

    def take_back(self, draft: Draft) -> None:
        for debt, number in self._paid.items():
            self._pay(draft, debt, number, -1)

    def pay(self, draft: Draft, new: Sequence[Transfer]) -> str:
        """Settle the new debts of whoever has the cash today. Returns the words to add to the sentence."""
        said = ""
        for debtor in dict.fromkeys(debt.credit for debt in debts_in(new)):
            debts = [debt for debt in debts_in(new) if debt.credit == debtor]
            if draft.position.cash(debtor) < (total := sum(debt.quantity for debt in debts)):
                continue
            earlier = next((number for debt, number in self._paid.items() if debt.credit == debtor), None)
            for debt in debts:
                self._pay(draft, debt, earlier or self._number, +1)
            self.paid_today |= not earlier
            said += f"; {draft.name(debtor)} has paid the {dollars(total)}"
        return said
