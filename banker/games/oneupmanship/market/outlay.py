"""What a player paid for the shares that they hold, told from the history so that corrections count."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from banker.engine.accounts import CASH, kind_of, subject_of
from banker.engine.game import Deal
from banker.money import dollars


@dataclass
class Outlay:
    """At average cost: a sale takes its part of what was paid."""

    held: int = 0
    paid: Fraction = Fraction(0)
    mixed: bool = False  # some came by a trade, a bet or a count, with no price of their own

    @property
    def words(self) -> str:
        paid = f"paid {dollars(int(self.paid + Fraction(1, 2)))}"
        return paid if not self.mixed else f"{paid} for some" if self.paid else "not bought"

    def lose(self, count: int) -> None:
        left = max(self.held - count, 0)
        self.paid = (self.paid * left / self.held).limit_denominator(100) if left else Fraction(0)
        self.held, self.mixed = left, self.mixed and bool(left)


def outlays(history: Iterable[Deal], player: str) -> dict[str, Outlay]:
    """By company."""
    found: dict[str, Outlay] = defaultdict(Outlay)
    for step in history:
        buying = step.verb in ("buy-shares", "wild-card", "meeting") and step.answers["player"] == player
        company = step.answers.get("company", "")  # in a basket, each payment follows its shares
        for credit, debit, item, quantity, _ in step.transfers:
            if kind_of(item) == "shares" and credit == player:
                found[subject_of(item)].lose(quantity)
            elif kind_of(item) == "shares" and debit == player:
                company = subject_of(item)
                found[company].held += quantity
                found[company].mixed |= not buying
            elif item == CASH and buying:
                found[company].paid += quantity
    return found
