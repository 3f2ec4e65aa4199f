"""A step as a line of a statement: who, what and how much."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from banker import accounts
from banker.actions.payments import take_kitty
from banker.engine.action import Action
from banker.engine.bundles import item_words
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.questions import Choice
from banker.history.steps import Step, cash_change
from banker.money import dollars, signed
from banker.words import capitalised


class HistoryLine(NamedTuple):
    """Of two players, the first paid the second. `gain` is that of the one player, if there is only one."""

    players: tuple[str, ...]
    what: str
    amount: str = ""
    gain: int = 0


def _things(position: Position, step: Step, action: Action) -> Iterator[str]:
    """The pieces and deeds that it moved, and then whatever else its answers name."""
    moved = Counter[str]()
    for transfer in step.transfers:
        if transfer.item in position.pieces or accounts.kind_of(transfer.item) == "deed":
            moved[transfer.item] += transfer.quantity
    things = [item_words(position, item, count) for item, count in moved.items()]
    yield from things
    for question in action.questions:
        if isinstance(question, Choice) and not (question.optional or question.repeats):
            words = question.words(step.answers[question.key], position)
            if not any(words in thing for thing in things):
                yield words


def _what(position: Position, step: Step) -> str:
    if step.verb == "pay":
        given = ": ".join(filter(None, map(step.answers.get, ("reason", "note"))))
        return capitalised(given) if given else step.sentence
    action = Game.of(position).actions[Game.of(position).counts_as(step)]
    if action is take_kitty:
        return position.subject(accounts.KITTY)
    things = ", ".join(_things(position, step, action))
    return f"{action.title}: {things}" if things else action.title


def history_line(position: Position, step: Step, whose: str | None = None) -> HistoryLine:
    """With `whose`, the amount is that player's gain. A step that moved no cash keeps its sentence."""
    gains = {player: gain for player in position.players if (gain := cash_change(step, player))}
    if not gains or step.verb not in Game.of(position).actions:
        named = [one for one in step.answers.values() if one in position.players]
        return HistoryLine(tuple(named[:1]), step.sentence)
    payers, payees = ([player for player in gains if sign * gains[player] > 0] for sign in (-1, 1))
    what = _what(position, step)
    if len(payers) == len(payees) == 1 and not whose:
        return HistoryLine((*payers, *payees), what, dollars(gains[payees[0]]))
    player = whose or min(filter(None, (payers, payees)), key=len)[0]
    gain = gains.get(player, 0)
    return HistoryLine((player,), what, signed(gain) if gain else "", gain)
