"""A landing as one entry, and the box's memory of the spaces."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from banker.accounts import KITTY
from banker.actions.figures import record_in_box
from banker.actions.payments import take_kitty
from banker.engine.action import Action, action
from banker.engine.draft import Draft
from banker.engine.facts import Key
from banker.engine.game import PastAction
from banker.engine.position import Position
from banker.engine.questions import DEED, PLAYER, Choice, Number, Question, optional
from banker.errors import Refused
from banker.games.oneupmanship import spaces
from banker.games.oneupmanship.board_spaces import (
    KINDS,
    MOST_SPACES,
    MOST_TICKS,
    NAMED_BY,
    Space,
    suggestions,
)
from banker.games.oneupmanship.contents import shares
from banker.games.oneupmanship.market import board, stock
from banker.games.oneupmanship.market.companies import COMPANY, stock_box

T = TypeVar("T")
# Of a player: the number of their latest landing, and the path of its space.
_LANDED = Key[Sequence[int | str]]("landed", (-1, ""))
# What a landing on each kind of space does, where that leaves no choice.
_DOES = {
    "company": stock.dividend,
    "taxman": spaces.tax,
    "broker-fee": spaces.broker_fee,
    "black-thursday": spaces.black_thursday,
    "free-lunch": take_kitty,
}


def _on_demand(question: Question[T]) -> Question[T | None]:
    return optional(replace(question, on_demand=True))


SPACE = Choice("space", "Which space?", KINDS)
_TICKS = Number("ticks", "The ticks on the space", least=-MOST_TICKS, most=MOST_TICKS)
_COMPANY, _RATE, _DEED = _on_demand(COMPANY), _on_demand(stock.RATE), _on_demand(DEED)


def latest(position: Position, player: str) -> Space | None:
    """The space of the last landing, if that was this player's. A tick with no landing does not end it."""
    number, path = position.get(_LANDED.of(player))
    last = max(int(position.get(_LANDED.of(one))[0]) for one in position.players)
    return Space.at(str(path)) if path and number == last else None


def counts_as(step: PastAction) -> str:
    """The verb under which a step is told. A landing that moved money is what it paid or took."""
    return _DOES[step.answers["space"]].verb if step.verb == land.verb and step.transfers else step.verb


def gain(position: Position, player: str, space: Space) -> int:
    """What a space would pay a player, or take in a fee. The Taxman's bill is known only after his ticks."""
    if space.kind == "company":
        return position.held(player, shares(space.thing)) * space.rate
    if space.kind in ("broker-fee", "black-thursday"):
        return -spaces.fee_on(position, player)
    return position.cash(KITTY) if space.kind == "free-lunch" else 0


def _space(asker: Action, kind: str, ticks: int, rate: int | None, **things: str | None) -> Space:
    """Answers that its kind has no use for are left out, so that a correction may change the kind."""
    if (key := NAMED_BY.get(kind, "")) and not things[key]:
        raise asker.unanswered(key)
    return Space(kind, ticks, things.get(key) or "", (rate or 0) if kind == "company" else 0)


def _is_whole(space: Space) -> bool:
    return space.kind != "company" or bool(space.rate)


def _whole_space(asker: Action, kind: str, ticks: int, rate: int | None, **things: str | None) -> Space:
    """A space for the box to list, which needs its dividend even where a landing would not."""
    if not _is_whole(space := _space(asker, kind, ticks, rate, **things)):
        raise asker.unanswered("rate")
    return space


def _pay_or_take(draft: Draft, player: str, space: Space) -> str:
    """Do whatever the space leaves no choice about, and say so. Empty if there is nothing."""
    position = draft.position
    if space.kind == "company" and (held := position.held(player, shares(space.thing))):
        if not space.rate:
            raise land.unanswered("rate")
        return stock.pay_dividend(draft, player, space.thing, space.rate, held)
    is_due = space.kind == "taxman" or gain(position, player, space)
    return _DOES[space.kind].rule(draft, player) if is_due else ""


@action("land", PLAYER, SPACE, _TICKS, _COMPANY, _RATE, _DEED, title="Landing")
def land(
    draft: Draft, player: str, kind: str, ticks: int, company: str | None, rate: int | None, deed: str | None
) -> str:
    space, box = _space(land, kind, ticks, rate, company=company, deed=deed), stock_box(draft.position)
    draft.caution_if_off_board(player)
    if latest(draft.position, player) == space:
        draft.caution("one-landing", f"{draft.name(player)} has just landed on this very space.")
    moved = board.move(draft, ticks)
    done = _pay_or_take(draft, player, space)
    draft.set(_LANDED.of(player), [board.landing(draft.position), space.path])
    if _is_whole(space) and (space in box.seen or len(box.seen) < MOST_SPACES):
        record_in_box(draft, space.path, True)
    done = done or f"{draft.name(player)} landed on {box.space_name(space)}"
    return f"{done}; the indicator {moved}" if ticks else done


@action("add-space", SPACE, _TICKS, _COMPANY, _RATE, _DEED, title="Adding a space")
def add_space(
    draft: Draft, kind: str, ticks: int, company: str | None, rate: int | None, deed: str | None
) -> str:
    space = _whole_space(add_space, kind, ticks, rate, company=company, deed=deed)
    words = stock_box(draft.position).space_words(space)
    if stock_box(draft.position).seen.get(space):
        raise Refused(f"The box has that space already: {words}.")
    record_in_box(draft, space.path, True)
    return f"A space was added: {words}"


@action("drop-space", SPACE, _TICKS, _COMPANY, _RATE, _DEED, title="Dropping a space")
def drop_space(
    draft: Draft, kind: str, ticks: int, company: str | None, rate: int | None, deed: str | None
) -> str:
    space = _whole_space(drop_space, kind, ticks, rate, company=company, deed=deed)
    words = stock_box(draft.position).space_words(space)
    if space not in stock_box(draft.position).spaces:
        raise Refused(f"The box has no such space: {words}.")
    record_in_box(draft, space.path, False if space in suggestions() else None)
    return f"A space was dropped: {words}"
