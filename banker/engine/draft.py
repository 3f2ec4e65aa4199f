"""An entry being worked out. Its position moves with each transfer, so a rule reads top to bottom."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from banker.box.model import Box, Elsewhere
from banker.engine import accounts
from banker.engine.accounts import BANK, CASH
from banker.engine.position import Position
from banker.engine.worth import Line
from banker.errors import Needs, Refused, Unaffordable
from banker.money import LIMIT, dollars
from banker.words import listed
from ledger.records import OWN, Fact, Json, Transfer


@dataclass(frozen=True)
class Revisit:
    """What a rule may know when an old entry is being worked out again."""

    time: datetime
    facts: Sequence[Fact]  # of the entry as it stands
    cash_today: Mapping[str, int]


class Draft:
    def __init__(self, before: Position, revisit: Revisit | None = None) -> None:
        self.before = before
        self.position = before.after()
        self.revisit = revisit
        self.now = revisit.time if revisit else datetime.now().astimezone()
        self.elsewhere: Callable[[], Elsewhere] = lambda: Elsewhere(Box({}))
        self.part = OWN  # of the rows that are being added
        self.transfers: list[Transfer] = []
        self.facts: list[Fact] = []
        self.warnings: list[str] = []
        self.cautions: list[str] = []
        self.working: list[Line] = []
        self.aside = ""  # added to the sentence in an action line's reply, and on no screen
        self.unchecked: Needs | None = None
        self.target: int | None = None  # the entry that this one reverses or repeats
        self.dependents: list[int] = []  # later entries that were worked out from the target

    def name(self, account: str) -> str:
        return self.position.name(account)

    def subject(self, account: str) -> str:
        return self.position.subject(account)

    def transfer(self, credit: str, debit: str, item: str, quantity: int, part: str | None = None) -> None:
        if quantity < 0:
            credit, debit, quantity = debit, credit, -quantity
        if quantity > LIMIT:
            raise Refused(f"{quantity:,} is past the limit of {LIMIT:,}.")
        if quantity and credit != debit:
            self.transfers.append(
                Transfer(credit, debit, item, quantity, self.part if part is None else part)
            )
            self.position.advance(self.transfers[-1:])

    def set(self, name: str, value: Json, part: str | None = None) -> None:
        previous = self.position.state.facts.get(name)
        if value != previous:
            self.facts.append(Fact(name, value, previous, self.part if part is None else part))
            self.position.advance((), self.facts[-1:])

    def warn(self, rule: str) -> None:
        if rule not in self.warnings:
            self.warnings.append(rule)

    def caution(self, slip: str) -> None:
        """A likely slip. The app asks first; an action line posts, and lists it in its reply."""
        if slip not in self.cautions:
            self.cautions.append(slip)

    @contextmanager
    def checking(self) -> Iterator[None]:
        """A figure that only a warning needs must not hide a refusal or another warning."""
        try:
            yield
        except Needs as needs:
            self.unchecked = self.unchecked or needs

    def warn_if_owing(self, player: str) -> None:
        if owed := self.before.owes(player):
            self.warn(f"{self.name(player)} owes {dollars(owed)}, which comes first.")

    def unaffordable(self, payer: str, cash: int, cost: int) -> Unaffordable:
        return Unaffordable(f"{self.subject(payer)} has {dollars(cash)}, and this takes {dollars(cost)}.")

    def spend(self, payer: str, payee: str, amount: int) -> None:
        """A payment of choice: refused when the payer cannot afford it."""
        if amount < 0:
            raise Refused(f"A payment cannot be {dollars(amount)}.")
        if payer != BANK and (cash := self.position.cash(payer)) < amount:
            raise self.unaffordable(payer, cash, amount)
        self.transfer(payer, payee, CASH, amount)

    def purchase(self, player: str, amount: int, seller: str = BANK) -> None:
        self.warn_if_owing(player)
        self.spend(player, seller, amount)

    def charge(self, payer: str, bills: Mapping[str, int]) -> bool:
        """A compulsory payment: in full, or else as debts with no cash moved. True when paid."""
        total = sum(bills.values())
        paid = not accounts.is_player(payer) or self.position.cash(payer) >= total
        paid_today = not paid and self.revisit is not None and self.revisit.cash_today[payer] >= total
        for payee, amount in bills.items():
            if paid:
                self.spend(payer, payee, amount)
            else:
                self.transfer(payer, payee, CASH if paid_today else accounts.debt(payer), amount)
        return paid or paid_today

    def bill(self, payer: str, payee: str, amount: int) -> str:
        """Charge one payment, and say "Ann paid Bo $50" or "Ann owes Bo $50"."""
        verb = "paid" if self.charge(payer, {payee: amount}) else "owes"
        return f"{self.subject(payer)} {verb} {self.name(payee)} {dollars(amount)}"

    def names(self, holders: list[str]) -> str:
        return listed(map(self.name, holders))
