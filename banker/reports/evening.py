"""One account of an evening, from which the final screen, the picture and the report are all drawn."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from banker.actions.ending import standings
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.report_parts import Accolade, Honour, Moment
from banker.history.steps import Step
from banker.reports import story
from banker.reports.honours import honours
from banker.reports.moments import moments_in
from banker.reports.story import Point

_NAMED = Accolade("Named by the table", "the game was ended early")
_TURNING_POINTS = 3
_LEAST_LEAP = 10  # one part in so many of the highest worth


def _leap(points: tuple[Point, Point]) -> int:
    """The most that any one player's worth changes between two points."""
    worths = ((points[0].worth.get(player), worth) for player, worth in points[1].worth.items())
    return max((abs(now - was) for was, now in worths if was is not None and now is not None), default=0)


class Evening:
    """A game's ranking, everyone's worth through it, its turning points and its honours."""

    def __init__(self, position: Position, history: Sequence[Step]) -> None:
        self.position, self._history = position, history
        self.ranking = standings(position)

    @property
    def accolade(self) -> Accolade | None:
        """What sets the win apart: the game's own name for it, or else that the table named its winner."""
        endings = [step for step in self._history if step.verb in ("end", "win")]
        was_named = self.position.over and endings and endings[-1].answers.get("winner")
        return Game.of(self.position).accolade(self.position) or (_NAMED if was_named else None)

    @cached_property
    def story(self) -> story.Story:
        return story.tell(self.position, self._history)

    @cached_property
    def moments(self) -> dict[int, Moment]:
        """By the number of each one's entry. Dealing and taking over have none."""
        opening = self._history[story.end_of_opening(Game.of(self.position), self._history)].origin
        found = moments_in(story.replay_with_final_box(self.position, self._history))
        return {entry: moment for entry, moment in found if entry > opening}

    def _greatest_leap(self) -> dict[int, str]:
        """The entry behind the steepest stretch of the chart, if that is steep enough to catch the eye."""
        points = story.timeline(self.position, self._history)
        top = max((worth or 0 for point in points for worth in point.worth.values()), default=0)
        if not points[1:]:
            return {}
        first, last = (point.entry for point in max(pairwise(points), key=_leap))
        close_up = story.timeline(self.position, self._history, points=2, also=range(first, last + 1))
        steepest = max(pairwise(point for point in close_up if first <= point.entry <= last), key=_leap)
        if _leap(steepest) * _LEAST_LEAP < max(top, 1):
            return {}
        step = next(step for step in self._history if step.origin == steepest[1].entry)
        moment = self.moments.get(step.origin)
        return {step.origin: (moment and moment.told) or step.sentence}

    @cached_property
    def turning_points(self) -> dict[int, str]:
        """The greatest leap and the largest moments, no two of one kind, in the order in which they came."""
        by_kind: dict[str, int] = {}
        for entry, moment in sorted(self.moments.items(), key=lambda one: -one[1].size):
            if moment.size:
                by_kind.setdefault(moment.kind, entry)
        found = self._greatest_leap() | {entry: self.moments[entry].told for entry in by_kind.values()}
        return dict(sorted([*found.items()][:_TURNING_POINTS]))

    @cached_property
    def timeline(self) -> list[Point]:
        return story.timeline(self.position, self._history, also=self.turning_points)

    @property
    def worths(self) -> dict[str, list[int | None]]:
        return {
            player: [point.worth.get(player) for point in self.timeline] for player in self.position.players
        }

    @cached_property
    def honours(self) -> list[Honour]:
        """A game in play has none."""
        if not self.position.over:
            return []
        return honours(self.position, self._history, self.story, self.moments, self.timeline)
