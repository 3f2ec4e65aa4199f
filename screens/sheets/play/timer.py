"""The clock of a timed game."""

import math
from collections.abc import Iterable
from datetime import timedelta
from functools import partial

from banker.actions.clock import is_paused, time_left
from banker.engine.position import Position
from screens.kit.cells import Cell, button
from screens.kit.colours import DANGER, KEY, PRIMARY
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Menu
from screens.sheets.play.ending import end_flow
from screens.sheets.session import Session

TIME_UP = "Time is up"


def time_is_up(position: Position, setback: timedelta = timedelta()) -> bool:
    left = time_left(position, setback)
    return left is not None and left.total_seconds() <= 0 and not position.over


def clock_words(position: Position, setback: timedelta = timedelta()) -> str:
    left = time_left(position, setback)
    if left is None or position.over:
        return ""
    minutes = math.ceil(left.total_seconds() / 60)
    return f"{minutes} min" if minutes > 0 else TIME_UP


def _choices(session: Session) -> Iterable[Cell]:
    if is_paused(session.table.position):
        yield Flow(session, "resume-clock", {}).button("Start it again", look=PRIMARY)
    else:
        yield Flow(session, "pause-clock", {}).button("Pause", "for a break")
    yield Flow(session, "time-limit", {}).button("Change the limit")
    yield end_flow(session).button("End the game", "the richest wins")


def clock_cells(session: Session) -> list[Cell]:
    """The clock as a button, if the game has one."""
    position, setback = session.table.position, session.setbacks.total()
    if not (words := clock_words(position, setback)):
        return []
    if time_is_up(position, setback):
        return [end_flow(session).button(words, "", DANGER, "Clock", 9)]
    state, look = ("paused", PRIMARY) if is_paused(position) else ("left", KEY)
    menu = session.opens(Menu, f"The clock: {words} {state}", partial(_choices, session))
    return [button(words, menu, state, look, name="Clock", width=9)]
