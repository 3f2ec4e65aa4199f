"""The story of a game in figures. It is told from the history, so nothing undone or corrected counts."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace

from banker.actions.cards import CARD
from banker.engine import accounts
from banker.engine.accounts import BANK, CASH, is_player
from banker.engine.facts import BOX_FACT
from banker.engine.game import Game
from banker.engine.position import Position
from banker.errors import Needs
from banker.history.steps import Step, replay
from banker.words import fold
from ledger.records import Fact

_POINTS = 120
_STARTING = "Starting cash"
_SHARED_HEADINGS = {
    _STARTING: ("opening", "join", "count"),
    "Deeds": ("buy",),
    "Trades and deals": ("trade", "settle"),
}
_OTHER = "Other payments"


@dataclass(frozen=True)
class Moment:
    entry: int
    worth: dict[str, int | None]  # None where a figure is unknown
    prices: dict[str, int | None]


@dataclass
class Story:
    received: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    paid: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    deed_cost: Counter[str] = field(default_factory=Counter)
    deed_earned: Counter[str] = field(default_factory=Counter)
    biggest: list[tuple[int, Step]] = field(default_factory=list)


def timeline(game: Game, history: list[Step], final: Position, points: int = _POINTS) -> list[Moment]:
    """At most `points` moments, evenly spaced from the opening to now."""
    last = len(history) - 1
    wanted = {round(last * point / (points - 1)) for point in range(points)}
    # A figure learned late was printed on the deed all along.
    box = tuple(Fact(BOX_FACT + path, value, None) for path, value in final.box.flat.items())
    moments = []
    for index, (step, position) in enumerate(replay(game, (_boxed(step, box) for step in history))):
        if index in wanted:
            try:
                worth = {player: game.score_of(position, player).total for player in position.players}
                prices = {price.item: price.dollars for price in game.prices(position)}
            except (Needs, IndexError):  # today's box may not fit an earlier position
                continue
            moments.append(Moment(step.origin, worth, prices))
    return moments


def _boxed(step: Step, box: tuple[Fact, ...]) -> Step:
    if not step.facts:
        return step
    facts = tuple(fact for fact in step.facts if not fact.name.startswith(BOX_FACT))
    return replace(step, facts=facts + box if step.origin == 1 else facts)


def tell(game: Game, history: list[Step]) -> Story:
    """Money counts when it falls due, so a player's lines add up to their cash, plus owed, less owing."""
    story, sizes = Story(), []
    headings = {**_SHARED_HEADINGS, **game.headings}
    heading_of = {verb: heading for heading, verbs in headings.items() for verb in verbs}
    for step in history:
        net: Counter[str] = Counter()
        written_off: Counter[str] = Counter()
        for credit, debit, item, quantity, _ in step.transfers:
            if item == CASH or accounts.is_debt(item):
                sums = written_off if item != CASH and step.verb in ("bankrupt", "leave") else net
                sums[credit] -= quantity
                sums[debit] += quantity
        reason = fold(step.answers.get("reason", ""))
        heading = heading_of.get(reason if reason in (game.toll, CARD) else step.verb, _OTHER)
        for title, sums in ((heading, net), ("Debts written off or passed on", written_off)):
            for player in filter(is_player, sums):
                if sums[player]:
                    (story.received if sums[player] > 0 else story.paid)[player][title] += abs(sums[player])
        _count_deeds(game, story, step, net)
        if heading != _STARTING:
            sizes.append((max((abs(net[player]) for player in filter(is_player, net)), default=0), step))
    for player in list(story.paid):  # a game taken over counts each player's cash down from the usual
        start = story.received[player].pop(_STARTING, 0) - story.paid[player].pop(_STARTING, 0)
        if start:
            (story.received if start > 0 else story.paid)[player][_STARTING] = abs(start)
    story.biggest = sorted((size for size in sizes if size[0]), key=lambda size: -size[0])[:8]
    return story


def _count_deeds(game: Game, story: Story, step: Step, net: Counter[str]) -> None:
    if step.verb == game.toll:
        story.deed_earned[step.answers["deed"]] -= net[step.answers["player"]]
    elif step.verb == "buy":
        story.deed_cost[step.answers["deed"]] += net[BANK]
    elif step.verb in game.building_verbs:
        # Each payment follows the pieces that it is for.
        deed = ""
        for credit, debit, item, quantity, _ in step.transfers:
            if item == CASH:
                story.deed_cost[deed or step.answers["deed"]] += quantity if debit == BANK else -quantity
            else:
                deed = accounts.subject_of(debit if credit == BANK else credit)
