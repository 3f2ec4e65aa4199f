"""A few honours for the end of a game, each drawn from its history."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from banker.engine.accounts import CASH, is_debt, is_player
from banker.engine.game import Game
from banker.engine.position import Position
from banker.history.steps import Step
from banker.money import dollars
from banker.reports.story import Moment
from banker.words import fold


class Honour(NamedTuple):
    title: str
    player: str
    words: str


class _Toll(NamedTuple):
    amount: int
    payer: str
    owner: str
    deed: str  # its name; empty if the amount was simply typed in


def honours(position: Position, history: Sequence[Step], moments: Sequence[Moment]) -> list[Honour]:
    """Only those that somebody has earned."""
    tolls = list(_tolls(position, history))
    found = (_biggest(position, tolls), _investment(position, tolls, history), _comeback(position, moments))
    return [honour for honour in found if honour]


def _tolls(position: Position, history: Sequence[Step]) -> Iterator[_Toll]:
    toll = Game.of(position).toll
    for step in history:
        if toll in (step.verb, fold(step.answers.get("reason", ""))):
            deed = position.box.deeds.get(step.answers.get("deed", ""))
            for credit, debit, item, quantity, _ in step.transfers:
                if (item == CASH or is_debt(item)) and is_player(credit) and is_player(debit):
                    yield _Toll(quantity, credit, debit, deed.name if deed else "")


def _biggest(position: Position, tolls: Sequence[_Toll]) -> Honour | None:
    if not (top := max(tolls, key=lambda toll: toll.amount, default=None)):
        return None
    place = f" on {top.deed}" if top.deed else ""
    words = f"{position.name(top.owner)} charged {position.name(top.payer)} {dollars(top.amount)}{place}"
    return Honour(f"The biggest {Game.of(position).toll}", top.owner, words)


def _investment(position: Position, tolls: Sequence[_Toll], history: Sequence[Step]) -> Honour | None:
    gains = Counter(Game.of(position).gains(position, history))
    for toll in tolls:
        if toll.deed:
            gains[toll.owner, toll.deed] += toll.amount
    for (player, what), gain in gains.most_common(1):
        if gain > 0:
            return Honour(
                "The best investment", player, f"{position.name(player)} made {dollars(gain)} on {what}"
            )
    return None


def _comeback(position: Position, moments: Sequence[Moment]) -> Honour | None:
    """Who made up the most ground on the leader, of those who passed anybody in doing so."""
    trails: dict[str, list[tuple[int, int]]] = {player: [] for player in position.in_game}
    for moment in moments:
        known = {player: worth for player, worth in moment.worth.items() if worth is not None}
        for player in trails.keys() & known.keys():
            ahead = sum(worth > known[player] for worth in known.values())
            trails[player].append((max(known.values()) - known[player], ahead))
    gaps = {
        p: (max(trail)[0], trail[-1][0])
        for p, trail in trails.items()
        if trail and trail[-1][1] < max(trail)[1]
    }
    if not gaps:
        return None
    player = max(gaps, key=lambda player: gaps[player][0] - gaps[player][1])
    worst, last = gaps[player]
    end = "won" if player == position.winner else f"ended {dollars(last)} behind" if last else "caught up"
    return Honour("The comeback", player, f"{position.name(player)} was {dollars(worst)} behind, and {end}")
