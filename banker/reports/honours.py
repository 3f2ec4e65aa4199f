"""The honours for the end of a game, each drawn from its history."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.report_parts import Honour, Moment
from banker.history.steps import Step
from banker.money import dollars
from banker.reports.story import Investment, Point, Story, replay_with_final_box

_CHIEF = 5
_LEAST_RISE = Fraction(1, 10)  # of the leader's worth, for a comeback
_MENTION = "An honourable mention"


class _Standing(NamedTuple):
    """How a player stands against the leader at one moment."""

    part: Fraction  # of the leader's worth
    behind: int
    ahead: int  # how many players are


def honours(
    position: Position,
    history: Sequence[Step],
    story: Story,
    moments: Mapping[int, Moment],
    timeline: Sequence[Point],
) -> list[Honour]:
    """The chief honours, the largest first, and then one for each other player who did anything of note.

    No title is given twice, and no honour is only for entries that have had one.
    """
    found = [
        *(
            Honour(m.title, m.player, m.told, m.size, m.kind, frozenset([at]))
            for at, m in moments.items()
            if m.title
        ),
        *Game.of(position).final_honours(position),
        *_biggest(position, story),
        *_investments(position, story, history),
        *_comeback(position, timeline),
    ]
    given: list[Honour] = []

    def is_new(honour: Honour) -> bool:
        return not honour.entries or not honour.entries <= {entry for one in given for entry in one.entries}

    for honour in sorted(found, key=lambda one: -one.size):
        if len(given) < _CHIEF and is_new(honour) and all(one.title != honour.title for one in given):
            given.append(honour)
    for player in position.players:
        if all(one.player != player for one in given):
            given += [*filter(is_new, _distinctions(position, story, player))][:1]
    return given


def _in_kind(amount: int) -> str:
    return f", {dollars(amount)} of it in deeds or other holdings" if amount > 0 else ""


def _distinctions(position: Position, story: Story, player: str) -> list[Honour]:
    """The distinctions that a player won outright, and then mentions of the others, the nearest first."""
    found = []
    for title, heading, words, paid in Game.of(position).distinctions:
        amounts = {one: (story.paid if paid else story.received)[one][heading] for one in position.players}
        own, best_rival = amounts.pop(player), max(amounts.values(), default=0)
        if not own:
            continue
        source, outright = story.sources[player, heading, paid], own > best_rival
        said = f"{position.name(player)} {words.format(dollars(own))}{', more than anyone' * outright}"
        said += _in_kind(source.in_kind)
        honour = Honour(title if outright else _MENTION, player, said, own, entries=frozenset(source.entries))
        found.append((Fraction(2) if outright else Fraction(own, best_rival), honour))
    return [honour for _, honour in sorted(found, key=lambda one: -one[0])]


def _biggest(position: Position, story: Story) -> Iterator[Honour]:
    for toll, amount in (+story.tolls).most_common(1):
        place = f" on {deed.name}" if (deed := position.box.deeds.get(toll.deed)) else ""
        words = f"{position.name(toll.owner)} collected {dollars(amount)} from {position.name(toll.payer)}"
        words, kind = words + place + _in_kind(story.tolls_in_kind[toll.origin]), Game.of(position).toll
        yield Honour(f"The biggest {kind}", toll.owner, words, amount, kind, frozenset([toll.origin]))


def _investments(position: Position, story: Story, history: Sequence[Step]) -> list[Honour]:
    """The largest gain, if there is one. A deed's is what the report gives for that owner."""
    own = Game.of(position).gains(position, replay_with_final_box(position, history))
    gains = [
        (gain, player, f"{dollars(gain)} on {what}", frozenset[int]()) for (player, what), gain in own.items()
    ]
    for key, deed in position.box.deeds.items():
        investment = story.deeds.get(key, Investment())
        for player, gain in investment.gains.items():
            tolls = frozenset(toll.origin for toll in story.tolls if (toll.deed, toll.owner) == (key, player))
            words = f"{'' if investment.exact else 'at least '}{dollars(gain)} on {deed.name}"
            gains.append((gain, player, words, tolls))
    return [
        Honour("The best investment", player, f"{position.name(player)} made {words}", gain, "buy", entries)
        for gain, player, words, entries in sorted(gains, key=lambda one: -one[0])[:1]
        if gain > 0
    ]


def _standing(point: Point, player: str) -> _Standing | None:
    """A player's standing at a point. None before they have joined, or while anybody's worth is unknown."""
    known = {other: worth for other, worth in point.worth.items() if worth is not None}
    if player not in known or len(known) < len(point.worth):
        return None
    own, lead = known[player], max(known.values())
    part = Fraction(max(own, 0), lead) if lead > 0 else Fraction(1)
    return _Standing(part, lead - own, sum(worth > own for worth in known.values()))


def _recovery(timeline: Sequence[Point], player: str) -> tuple[_Standing, _Standing] | None:
    """A player's lowest point and their end, if they passed somebody and made up at least half the gap."""
    *trail, end = [_standing(point, player) for point in timeline] or [None]
    if not end:
        return None
    passed = (low for low in trail if low and low.ahead > end.ahead and low.behind >= 2 * end.behind)
    lows = [low for low in passed if end.part - low.part >= _LEAST_RISE]
    return (min(lows, key=lambda low: (low.part, -low.behind)), end) if lows else None


def _comeback(position: Position, timeline: Sequence[Point]) -> Iterator[Honour]:
    """The best recovery, measured as a part of the leader's worth: a dollar is worth more early on."""
    found = {player: rise for player in position.in_game if (rise := _recovery(timeline, player))}
    if not found:
        return
    player = max(found, key=lambda p: (found[p][1].part - found[p][0].part, p == position.winner))
    worst, last = (standing.behind for standing in found[player])
    end = "won" if player == position.winner else f"ended {dollars(last)} behind" if last else "caught up"
    words = f"{position.name(player)} was {dollars(worst)} behind, and {end}"
    yield Honour("The comeback", player, words, worst - last, "comeback")
