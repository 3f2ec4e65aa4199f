"""An auction under way. Its bids are no entries: only the sale is."""

import secrets
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from banker.accounts import BANK
from banker.engine.action import Answers
from banker.engine.draft import Draft
from banker.engine.forms import Form, Texts
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.questions import BID
from banker.errors import Refused
from banker.money import dollars
from ledger.records import Json

BID_FORM = "bid"


class Bid(NamedTuple):
    """One player's bid."""

    player: str
    amount: int


@dataclass(frozen=True)
class Auction:
    """A lot, the action that buys it, and the bids so far."""

    lot: str  # in words
    verb: str
    answers: dict[str, Json]  # all but the winner and the bid
    opening: int = 0  # the least bid, if the rulebook sets one
    bids: list[Bid] = field(default_factory=list)
    id: str = field(default_factory=lambda: secrets.token_hex(8))

    def has_lot(self, position: Position) -> bool:
        """Whether the Bank still has the lot to sell."""
        deed = self.answers.get("deed")
        return not deed or (deed in position.box.deeds and position.owner(deed) == BANK)

    def is_open(self, position: Position) -> bool:
        return not position.over and self.has_lot(position)

    def sells(self, verb: str, answers: Answers) -> bool:
        """Whether an action would sell this lot."""
        return verb == self.verb and answers.get("deed") == self.answers.get("deed")

    def bidders(self, position: Position) -> list[str]:
        """The players who may bid, and have the cash for the opening bid."""
        others = position.everyone_but(self.answers.get("declined-by") or "")
        return [player for player in others if position.cash(player) >= max(self.opening, 1)]

    def high(self, position: Position) -> Bid | None:
        """The highest bid that its bidder can still pay."""
        able = self.bidders(position)
        payable = (bid for bid in self.bids if bid.player in able and bid.amount <= position.cash(bid.player))
        return max(payable, key=lambda bid: bid.amount, default=None)

    def warn_if_outbid(self, draft: Draft, verb: str, answers: Answers) -> None:
        """Warn of a sale that passes over the highest standing bid."""
        if not (self.sells(verb, answers) and (high := self.high(draft.before))):
            return
        amount = answers.get("bid")
        if (answers.get("player"), amount) != high and not (isinstance(amount, int) and amount > high.amount):
            words = f"{draft.name(high.player)}'s bid of {dollars(high.amount)} for {self.lot} still stands."
            draft.warn(f"standing-bid:{high.player}:{high.amount}", words)

    def least(self, position: Position) -> int:
        high = self.high(position)
        return high.amount + 1 if high else max(self.opening, 1)

    def raises(self, position: Position) -> list[int]:
        """The usual next bids."""
        high, steps = self.high(position), Game.of(position).raises
        if high or not self.opening:
            return [(high.amount if high else 0) + step for step in steps]
        return [self.opening, *(self.opening + step for step in steps[1:])]

    def check(self, position: Position, player: str, amount: int) -> None:
        if player not in self.bidders(position):
            raise Refused(f"{position.name(player)} cannot bid in this auction.")
        if amount < (least := self.least(position)):
            raise Refused(f"The next bid is at least {dollars(least)}.")
        if amount > (cash := position.cash(player)):
            raise Refused(f"{position.name(player)} has {dollars(cash)}, and cannot bid more.")

    def with_bid(self, position: Position, player: str, amount: int) -> "Auction":
        self.check(position, player, amount)
        return replace(self, bids=[*self.bids, Bid(player, amount)])

    def without(self, taken_back: Bid) -> "Auction":
        return replace(self, bids=[bid for bid in self.bids if bid != taken_back])

    def sale(self, bid: Bid) -> dict[str, Json]:
        """The answers of the action that sells the lot for a bid."""
        return {**self.answers, "player": bid.player, "bid": bid.amount}

    def form(self, position: Position, player: str) -> Form:
        action, given = Game.of(position).actions[self.verb], {**self.answers, "player": player}
        hints = {"bid": f"at least {dollars(self.least(position))}"}
        key = f"{BID_FORM} {self.id}"
        return BidForm(
            key, "Other bid", action, given, asks=["bid"], hints=hints, send_label="Bid", auction=self
        )


@dataclass(frozen=True, kw_only=True)
class BidForm(Form):
    """The form on which a player types a bid, and sees what winning with it would do."""

    auction: Auction

    def title(self, position: Position, player: str) -> str:
        return f"Bid for {self.auction.lot}"

    def bid(self, position: Position, texts: Texts) -> int:
        """The amount typed. Refused unless the auction would take it."""
        amount = BID.check(self.filled(position, texts)["bid"], position) or 0
        self.auction.check(position, str(self.given["player"]), amount)
        return amount

    def answers(self, position: Position, texts: Texts) -> Answers:
        return {**super().answers(position, texts), "bid": self.bid(position, texts)}
