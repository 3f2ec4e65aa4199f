"""The moments of a game: the few steps that a table looks up for."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache

from banker.engine.facts import ENDED
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.report_parts import Moment
from banker.errors import NotPosted
from banker.history.steps import Step
from ledger.records import Entry

WIN = "win"


def moment_of(step: Step, after: Position) -> Moment | None:
    """The moment that a step is, if any. It needs nothing but the step and the position that it left."""

    @cache
    def before() -> Position:
        return after.after(
            [row.reversed() for row in step.transfers], [f.reversed() for f in step.facts[::-1]]
        )

    game = Game.of(after)
    if after.winner and any(fact.name == ENDED.name for fact in step.facts):
        accolade = game.accolade(after)
        return Moment(
            WIN,
            after.winner,
            game.title,
            f"{after.name(after.winner)} wins",
            accolade.name if accolade else "",
        )
    with suppress(NotPosted):  # its figure is not known, or today's box does not fit that position
        return next(iter(game.moments(step, before, after)), None)
    return None


def latest_moment(head: Entry, position: Position) -> Moment | None:
    """The moment that the last entry is. An undo, a redo or a correction is never one."""
    return None if head.target or head.number == 1 else moment_of(Step.of(head), position)


def moments_in(replayed: Iterable[tuple[Step, Position]]) -> Iterator[tuple[int, Moment]]:
    """Each moment of a replayed history, with the number of its entry."""
    for step, position in replayed:
        if step.origin > 1 and (moment := moment_of(step, position)):
            yield step.origin, moment
