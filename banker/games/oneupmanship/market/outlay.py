"""What shares have cost and made their holders, told from the history so that corrections count."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from banker.accounts import CASH, is_player, kind_of, subject_of
from banker.engine.game import Game, PastAction
from banker.engine.position import Position
from banker.errors import Refused
from banker.games.oneupmanship.contents import shares
from banker.games.oneupmanship.market.board import price_if_known
from banker.games.oneupmanship.market.companies import stock_box
from banker.money import dollars

_BUYING = ("buy-shares", "wild-card", "meeting")
_EARNING = ("sell-shares", "sell-stock", "dividend")


@dataclass
class Outlay:
    """What a player paid for the shares that they hold in one company.

    A sale takes out their average cost.
    """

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


def outlays(
    history: Iterable[PastAction], player: str, so_far: dict[str, Outlay] | None = None
) -> dict[str, Outlay]:
    """A player's outlay, by company. The history may carry on from an earlier result, which it changes."""
    found: dict[str, Outlay] = defaultdict(Outlay, so_far or {})
    for step in history:
        buying = step.verb in _BUYING and step.answers["player"] == player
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


def gains(position: Position, past: Iterable[tuple[PastAction, Position]]) -> dict[tuple[str, str], int]:
    """Dividends, sales and what is still held, less what was paid.

    Shares that paid a debt or a Pill count as sold at the board price. A holding has no gain if any of it
    came, or was traded away, with no price.
    """
    made: Counter[tuple[str, str]] = Counter()
    unpriced = set()
    for step, then in past:
        company, dealing = (
            step.answers.get("company", ""),
            Game.of(then).counts_as(step) in (*_BUYING, *_EARNING),
        )
        for credit, debit, item, quantity, _ in step.transfers:
            if item == CASH and dealing:
                made[credit, company] -= quantity
                made[debit, company] += quantity
            elif kind_of(item) == "shares":
                company = subject_of(item)
                if step.verb == "settle" and (each := _price_then(then, company)):
                    made[credit, company] += quantity * each
                    made[debit, company] -= quantity * each
                elif step.verb in ("settle", "trade"):
                    unpriced |= {(credit, company), (debit, company)}
                elif not dealing:
                    unpriced.add((debit, company))
    companies, found = stock_box(position).companies, {}
    for (player, company), gain in made.items():
        if is_player(player) and company in companies and (player, company) not in unpriced:
            worth = position.held(player, shares(company)) * (price_if_known(position, company) or 0)
            found[player, f"{companies[company].name} shares"] = gain + worth
    return found


def _price_then(position: Position, company: str) -> int | None:
    try:
        return price_if_known(position, company)
    except Refused:  # today's box may not fit an earlier position
        return None
