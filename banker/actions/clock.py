"""The time limit of a short game.

The deadline is on the game's own clock: the device's time, less every break. So a break never changes
the deadline, and a limit can be corrected after one.
"""

from datetime import datetime, timedelta

from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.facts import BREAKS, DEADLINE, PAUSED
from banker.engine.position import Position
from banker.engine.questions import Number
from banker.errors import Refused
from banker.words import counted

MINUTES = Number("minutes", "Minutes from now (0 for no limit)", least=0, most=24 * 60)


def is_paused(position: Position) -> bool:
    return bool(position.get(PAUSED))


def _game_time(position: Position, now: datetime) -> datetime:
    """The time on the game's own clock, which stops during a break."""
    wall = datetime.fromisoformat(paused) if (paused := position.get(PAUSED)) else now
    return wall - timedelta(seconds=position.get(BREAKS))


def time_left(position: Position, setback: timedelta = timedelta()) -> timedelta | None:
    """The playing time that is left, or None with no limit.

    `setback` is how far the device's clock has been put back: see setbacks.py.
    """
    if not (deadline := position.get(DEADLINE)):
        return None
    return datetime.fromisoformat(deadline) - _game_time(position, datetime.now().astimezone()) - setback


@action("time-limit", MINUTES)
def time_limit(draft: Draft, minutes: int) -> str:
    if not minutes and not draft.position.get(DEADLINE):
        raise Refused("There is no time limit to remove.")
    if not minutes:
        draft.set(DEADLINE, None)
        _end_break(draft)
        return "The time limit was removed"
    deadline = _game_time(draft.position, draft.now) + timedelta(minutes=minutes)
    draft.set(DEADLINE, deadline.isoformat(timespec="seconds"))
    return f"The clock was set to {counted(minutes, 'minute')}"


@action("pause-clock")
def pause_clock(draft: Draft) -> str:
    if not draft.position.get(DEADLINE):
        raise Refused("There is no time limit to pause.")
    if is_paused(draft.position):
        raise Refused("The clock is already paused.")
    draft.set(PAUSED, draft.now.isoformat(timespec="seconds"))
    return "The clock was paused"


@action("resume-clock")
def resume_clock(draft: Draft) -> str:
    if not is_paused(draft.position):
        raise Refused("The clock is not paused.")
    _end_break(draft)
    return "The clock was started"


def _end_break(draft: Draft) -> None:
    behind = draft.now - _game_time(draft.position, draft.now)
    draft.set(BREAKS, int(behind.total_seconds()) or None)
    draft.set(PAUSED, None)
