"""The honours for the end of a game, each drawn from its history."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from banker.engine.game import Game
from banker.engine.position import Position
from banker.history.steps import Step
from banker.money import dollars
from banker.reports.story import Moment, Story, replay_with_final_box, tell


class Honour(NamedTuple):
    """A title that a player has earned, and the words that say why."""

    title: str
    player: str
    words: str


class _Standing(NamedTuple):
    """How a player stands against the leader at one moment."""

    part: Fraction  # of the leader's worth
    behind: int
    ahead: int  # how many players are


def honours(position: Position, history: Sequence[Step], moments: Sequence[Moment]) -> list[Honour]:
    """The game's three chief honours, and then one for each other player who did anything of note."""
    story = tell(position, history)
    found = (_biggest(position, story), _investment(position, story, history), _comeback(position, moments))
    chief = [honour for honour in found if honour]
    others = (player for player in position.players if all(one.player != player for one in chief))
    return [*chief, *filter(None, (_distinction(position, story, player) for player in others))]


def _distinction(position: Position, story: Story, player: str) -> Honour | None:
    """An honour for a player: the first distinction that they won outright.

    Failing that, it mentions the one that they came nearest to.
    """
    nearest, mention = Fraction(0), None
    for title, heading, words, paid in Game.of(position).distinctions:
        amounts = {one: (story.paid if paid else story.received)[one][heading] for one in position.players}
        own, best_rival = amounts.pop(player), max(amounts.values(), default=0)
        said = f"{position.name(player)} {words.format(dollars(own))}"
        if own > best_rival:
            return Honour(title, player, f"{said}, more than anyone")
        if own and Fraction(own, best_rival) > nearest:
            nearest, mention = Fraction(own, best_rival), Honour("An honourable mention", player, said)
    return mention


def _biggest(position: Position, story: Story) -> Honour | None:
    for toll, amount in (+story.tolls).most_common(1):
        place = f" on {deed.name}" if (deed := position.box.deeds.get(toll.deed)) else ""
        words = f"{position.name(toll.owner)} collected {dollars(amount)} from {position.name(toll.payer)}"
        return Honour(f"The biggest {Game.of(position).toll}", toll.owner, words + place)
    return None


def _gains(position: Position, story: Story, history: Sequence[Step]) -> Iterator[tuple[int, str, str]]:
    """Each gain, with its player and its words. A deed's is the report's Return."""
    for (player, what), gain in (
        Game.of(position).gains(position, replay_with_final_box(position, history)).items()
    ):
        yield gain, player, f"{position.name(player)} made {dollars(gain)} on {what}"
    for key, investment in story.deeds.items():
        if investment.gain is None or not investment.earned or key not in position.box.deeds:
            continue
        ((player, _),), deed = investment.collected.most_common(1), position.box.deeds[key].name
        made = f"made {'' if investment.exact else 'at least '}{dollars(investment.gain)}"
        if {*investment.spent, *investment.collected} == {player}:
            yield investment.gain, player, f"{position.name(player)} {made} on {deed}"
        else:
            yield investment.gain, player, f"{deed} {made}, and paid {position.name(player)} the most"


def _investment(position: Position, story: Story, history: Sequence[Step]) -> Honour | None:
    gain, player, words = max(_gains(position, story, history), key=lambda one: one[0], default=(0, "", ""))
    return Honour("The best investment", player, words) if gain > 0 else None


def _standing(moment: Moment, player: str) -> _Standing | None:
    """A player's standing at a moment. None before they have joined, or while anybody's worth is unknown."""
    known = {other: worth for other, worth in moment.worth.items() if worth is not None}
    if player not in known or len(known) < len(moment.worth):
        return None
    own, lead = known[player], max(known.values())
    part = Fraction(max(own, 0), lead) if lead > 0 else Fraction(1)
    return _Standing(part, lead - own, sum(worth > own for worth in known.values()))


def _recovery(
    position: Position, moments: Sequence[Moment], player: str
) -> tuple[_Standing, _Standing] | None:
    """A player's lowest point and their end, if they passed somebody and made up at least half the gap."""
    trail = [_standing(moment, player) for moment in moments]
    end = _Standing(Fraction(1), 0, 0) if player == position.winner else trail[-1] if trail else None
    if not end:
        return None
    lows = [
        low
        for low in trail[:-1]
        if low and low.ahead > end.ahead and low.behind >= 2 * end.behind and low.part < end.part
    ]
    return (min(lows, key=lambda low: (low.part, -low.behind)), end) if lows else None


def _comeback(position: Position, moments: Sequence[Moment]) -> Honour | None:
    """The best recovery, measured as a part of the leader's worth: a dollar is worth more early on."""
    found = {player: rise for player in position.in_game if (rise := _recovery(position, moments, player))}
    if not found:
        return None
    player = max(found, key=lambda p: (found[p][1].part - found[p][0].part, p == position.winner))
    worst, last = (standing.behind for standing in found[player])
    end = "won" if player == position.winner else f"ended {dollars(last)} behind" if last else "caught up"
    return Honour("The comeback", player, f"{position.name(player)} was {dollars(worst)} behind, and {end}")
