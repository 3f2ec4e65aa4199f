"""How a short game starts: deeds are dealt, and its clock waits for them."""

from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from banker.accounts import BANK, kind_of
from banker.actions.clock import is_paused
from banker.engine.proposal import Proposal
from banker.errors import Refused
from banker.table import Table

_TAKING_OVER = {"count", "place", "status"}


class ShortGame(NamedTuple):
    """How a short game was set up: its time limit, and whether deeds were dealt."""

    minutes: int  # 0 for no limit
    dealt: bool


def short_game_of(table: Table) -> ShortGame:
    """A game's first time limit, and whether deeds were dealt before the first move of play."""
    history = table.steps()
    minutes = next((step.answers["minutes"] for step in history if step.verb == "time-limit"), 0)
    opening = list(takewhile(lambda step: not table.game.begins_play(step.verb, step.transfers), history))
    moved = (transfer for step in opening if step.verb == "move" for transfer in step.transfers)
    dealt = any(transfer.credit == BANK and kind_of(transfer.item) == "deed" for transfer in moved)
    taken_over = any(step.verb in _TAKING_OVER for step in opening)
    return ShortGame(minutes, table.game.deals_deeds and dealt and not taken_over)


def start_waiting_clock(table: Table, proposal: Proposal) -> None:
    """Start a clock that was paused for the set-up, in an entry of its own before the first move of play."""
    playing = proposal.verb in table.game.actions and table.game.begins_play(
        proposal.verb, proposal.draft.transfers
    )
    if not (playing and is_paused(table.position)):
        return
    if not any(table.game.begins_play(step.verb, step.transfers) for step in table.steps()):
        with suppress(Refused):  # another tab has just started it
            table.act("resume-clock")
