"""The story of a game in figures. It is told from the history, so nothing undone or corrected counts."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from banker import accounts
from banker.accounts import BANK, CASH, is_player
from banker.actions.cards import CARD
from banker.engine.facts import BOX_FACT
from banker.engine.game import Game
from banker.engine.position import Position
from banker.errors import Needs, Refused
from banker.history.steps import Step, cash_change, positions
from banker.reports.receipts import Receipt, receipts
from banker.words import fold
from ledger.records import ADVANCE, SIDE_EFFECT, Fact

_POINTS = 120
_BIGGEST = 8
_STARTING = "Starting cash"
_SHARED_HEADINGS = {
    _STARTING: ("join", "count"),
    "Deeds": ("buy",),
    "Trades and deals": ("trade", "settle"),
    "Lent by the Bank for a correction": (ADVANCE,),
}
_OTHER = "Other payments"


@dataclass(frozen=True)
class Point:
    """One point of the timeline: each player's worth, and each price, after an entry."""

    entry: int
    worth: dict[str, int | None]  # None where a figure is unknown
    prices: dict[str, int | None]


@dataclass
class Investment:
    """A deed and its buildings, by each player who had a part in it."""

    spent: Counter[str] = field(default_factory=Counter)  # less what was sold
    collected: Counter[str] = field(default_factory=Counter)
    exact: bool = True  # False if it earned something whose price is unknown
    unpriced: set[str] = field(default_factory=set)  # who got it, or gave it up, with no price of its own

    @property
    def cost(self) -> int:
        return self.spent.total()

    @property
    def earned(self) -> int:
        return self.collected.total()

    @property
    def gain(self) -> int | None:
        """What the investment made, net of its cost. None if nothing was ever paid for it."""
        return self.earned - self.cost if self.spent else None

    @property
    def gains(self) -> dict[str, int]:
        """What each owner made on it, from what they paid themselves."""
        return {one: self.collected[one] - self.spent[one] for one in self.spent if one not in self.unpriced}


class TollPayment(NamedTuple):
    """One toll, as a payment between two players."""

    origin: int
    payer: str
    owner: str
    deed: str  # empty if the amount was simply typed in


class Highlight(NamedTuple):
    """One of the game's biggest payments."""

    size: int  # the most that any one player paid or received
    step: Step
    settled: Step  # in which the last of that arrived


@dataclass
class Provenance:
    """Where one player's money under one heading came from, or went."""

    entries: set[int] = field(default_factory=set)
    in_kind: int = 0  # how much of it was holdings


@dataclass
class Story:
    """A game's totals: money by player and heading, each deed's return, and the biggest payments.

    Less what was in kind, what a player received less what they paid is their cash.
    """

    received: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    paid: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    received_in_kind: Counter[str] = field(default_factory=Counter)
    paid_in_kind: Counter[str] = field(default_factory=Counter)
    deeds: dict[str, Investment] = field(default_factory=lambda: defaultdict(Investment))
    tolls: Counter[TollPayment] = field(default_factory=Counter)
    tolls_in_kind: Counter[int] = field(default_factory=Counter)  # by entry
    # By the player, the heading, and whether it was paid.
    sources: dict[tuple[str, str, bool], Provenance] = field(default_factory=lambda: defaultdict(Provenance))
    biggest: list[Highlight] = field(default_factory=list)


def replay_with_final_box(final: Position, history: Sequence[Step]) -> Iterator[tuple[Step, Position]]:
    """A replay with today's box, since a figure learned late was printed on the deed all along."""
    box = tuple(Fact(BOX_FACT + path, value, None) for path, value in final.box.flat.items())
    return positions(final.game, (_with_box(step, box) for step in history))


def _with_box(step: Step, box: tuple[Fact, ...]) -> Step:
    if not step.facts:
        return step
    facts = tuple(fact for fact in step.facts if not fact.name.startswith(BOX_FACT))
    return replace(step, facts=facts + box if step.origin == 1 else facts)


def end_of_opening(game: Game, history: Sequence[Step]) -> int:
    """The index of the last step before play. Dealing and taking over from paper are the opening."""
    playing = (index for index, step in enumerate(history) if game.begins_play(step.verb, step.transfers))
    return next(playing, len(history)) - 1


def timeline(
    final: Position, history: Sequence[Step], points: int = _POINTS, also: Container[int] = ()
) -> list[Point]:
    """At most `points`, evenly spaced from the end of the opening to now; every ruin; and `also` these."""
    game = Game.of(final)
    first, last = end_of_opening(game, history), len(history) - 1
    wanted = {first + round((last - first) * point / (points - 1)) for point in range(points)}
    found = []
    for index, (step, position) in enumerate(replay_with_final_box(final, history)):
        if index in wanted or (index > first and (step.verb in game.ruin_verbs or step.origin in also)):
            try:
                worth = {player: game.score_of(position, player).total for player in position.players}
                prices = {price.item: price.dollars for price in game.prices(position)}
            except (Needs, Refused):  # today's box may not fit an earlier position
                continue
            found.append(Point(step.origin, worth, prices))
    return found


def tell(position: Position, history: Sequence[Step]) -> Story:
    """Add a history up into its story. Money counts when it arrives, under the step that called for it."""
    game, story = Game.of(position), Story()
    by_cause: dict[int, list[Receipt]] = defaultdict(list)
    for receipt in receipts(replay_with_final_box(position, history)):
        by_cause[receipt.cause.origin].append(receipt)
    headings = {**_SHARED_HEADINGS, **game.headings}
    heading_of = {verb: heading for heading, verbs in headings.items() for verb in verbs}
    opening = end_of_opening(game, history)
    for index, step in enumerate(history):
        arrived, reason = by_cause.pop(step.origin, []), fold(step.answers.get("reason", ""))
        kind = reason if reason in (game.toll, CARD) else game.counts_as(step)
        if any(transfer.part == ADVANCE for transfer in step.transfers):
            kind = ADVANCE
        heading = _STARTING if index <= opening else heading_of.get(kind, _OTHER)
        size = _count_money(story, heading, arrived)
        if size and heading != _STARTING and step.verb != SIDE_EFFECT:
            story.biggest.append(Highlight(size, step, arrived[-1].step))
        if kind == game.toll:
            _count_toll(story, step, arrived)
        _count_cost(story, position, step)
        if index > opening:
            _count_change_of_hands(story, step)
    for player in list(story.paid):  # a game taken over counts each player's cash down from the usual
        start = story.received[player].pop(_STARTING, 0) - story.paid[player].pop(_STARTING, 0)
        if start:
            (story.received if start > 0 else story.paid)[player][_STARTING] = abs(start)
    story.biggest = sorted(story.biggest, key=lambda highlight: -highlight.size)[:_BIGGEST]
    return story


def _count_money(story: Story, heading: str, arrived: Sequence[Receipt]) -> int:
    """Add one step's receipts to the story. Returns the most that any one player paid or received."""
    net: Counter[str] = Counter()
    for receipt in arrived:
        for paid, player in ((True, receipt.payer), (False, receipt.payee)):
            story.sources[player, heading, paid].entries.add(receipt.cause.origin)
            story.sources[player, heading, paid].in_kind += min(receipt.in_kind, receipt.amount)
        net[receipt.payer] -= receipt.amount
        net[receipt.payee] += receipt.amount
        story.paid_in_kind[receipt.payer] += receipt.in_kind
        story.received_in_kind[receipt.payee] += receipt.in_kind
    players = {player: amount for player, amount in net.items() if amount and is_player(player)}
    for player, amount in players.items():
        (story.received if amount > 0 else story.paid)[player][heading] += abs(amount)
    return max(map(abs, players.values()), default=0)


def _count_toll(story: Story, step: Step, arrived: Sequence[Receipt]) -> None:
    deed = step.answers.get("deed", "")
    investment = story.deeds[deed] if deed else Investment()
    for receipt in arrived:
        if is_player(receipt.payer) and is_player(receipt.payee):  # the Bank may have inherited the claim
            story.tolls[TollPayment(step.origin, receipt.payer, receipt.payee, deed)] += receipt.amount
            story.tolls_in_kind[step.origin] += receipt.in_kind
            investment.collected[receipt.payee] += receipt.amount
            investment.exact &= receipt.exact


def _count_cost(story: Story, position: Position, step: Step) -> None:
    game = Game.of(position)
    for key, refund in game.refunds(position, step).items():
        story.deeds[key].spent[step.answers["player"]] -= refund
    if step.verb not in ("buy", *game.building_verbs):
        return
    deed = step.answers["deed"]
    for credit, debit, item, quantity, _ in step.transfers:
        if item == CASH:
            player, paid = (credit, quantity) if debit == BANK else (debit, -quantity)
            story.deeds[deed].spent[player] += paid
        elif step.verb != "buy":  # each payment follows the pieces that it is for
            deed = accounts.subject_of(debit if credit == BANK else credit)


def _count_change_of_hands(story: Story, step: Step) -> None:
    """A deed that passes between players has a price only if it is traded, by itself, for cash."""
    rows = [row for row in step.transfers if is_player(row.credit) and is_player(row.debit)]
    things = [row for row in rows if row.item != CASH and not accounts.is_liability(row.item)]
    for seller, buyer, item, _, _ in (row for row in things if accounts.kind_of(row.item) == "deed"):
        investment, price = story.deeds[accounts.subject_of(item)], cash_change(step, seller)
        if step.verb == "trade" and len(things) == 1 and price > 0:
            investment.spent.update({buyer: price, seller: -price})
        else:
            investment.unpriced |= {seller, buyer}
