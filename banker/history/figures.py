"""The figures that an old step is worked out with: those of its time, but for any that were mended for it."""

from collections.abc import Iterable, Mapping

from banker import accounts
from banker.accounts import BANK, BOX
from banker.box.model import Box
from banker.engine.facts import BOX_FACT, NAME
from banker.engine.position import Position
from banker.history.steps import Step
from ledger.records import Fact, Json, Transfer

Figures = Mapping[str, Json]  # by path


def _is_figure(path: str, *values: Json) -> bool:
    """Whether a rule may have used it: it is no name, card, guess or checked mark."""
    unused = path.endswith(".name") or ".unconfirmed." in path
    return not (unused or any(isinstance(value, bool) for value in values))


def _subject(path: str) -> list[str]:
    return path.split(".")[:2]


def mends_a_figure(facts: Iterable[Fact]) -> bool:
    """Whether these facts change a known figure. No entry can have used one that was unknown."""
    known = (fact for fact in facts if fact.name.startswith(BOX_FACT) and fact.previous is not None)
    return any(_is_figure(fact.name, fact.value, fact.previous) for fact in known)


def mended(old: Box, new: Box) -> dict[str, Json]:
    """The new box's figures for each deed, group or other thing of which it has changed a known figure."""
    differing = {
        path: new.flat.get(path)
        for path in {**old.flat, **new.flat}
        if old.flat.get(path) != new.flat.get(path)
        and _is_figure(path, old.flat.get(path), new.flat.get(path))
    }
    # A deed that has been removed keeps its figures.
    gone = [["deeds", key] for key in old.deeds.keys() - new.deeds.keys()]
    changed = [_subject(path) for path in differing if path in old.flat and _subject(path) not in gone]
    return {path: value for path, value in differing.items() if _subject(path) in changed}


def paths_written(step: Step) -> set[str]:
    """The paths of the box that a step records, other than what it only remembers: a card, or a space."""
    facts = (fact for fact in step.facts if fact.name.startswith(BOX_FACT) and fact.value is not True)
    return {fact.name.removeprefix(BOX_FACT) for fact in facts}


class Overlay:
    """Lays figures over the positions of a replay. Building a box is slow, so the last is kept."""

    def __init__(self) -> None:
        self._last: list[tuple[Box, Figures, Box]] = []

    def on(self, position: Position, figures: Figures) -> Position:
        if not figures:
            return position
        base = position.box
        box = next((made for one, given, made in self._last if one is base and given == figures), None)
        if not box:
            box = type(base)({**base.flat, **figures})
            self._last = [*self._last[-5:], (base, figures, box)]
        return position.with_figures(figures, box)


def filled_in(then: Position, today: Box, was: Box, as_checked: bool) -> Position:
    """A past position with the figures and deeds that were entered only later, in case a step now needs them.

    A deed or a keeper card that `was` had by that time has been taken out by the correction, and stays out.
    """
    later = [key for key in today.deeds if key not in then.box.deeds and key not in was.deeds]
    out = [_subject(path) for path in was.flat if path.endswith(".name") and path not in then.box.flat]
    lacking = (path for path in today.flat if path not in then.box.flat and _subject(path) not in out)
    facts = [
        Fact(BOX_FACT + path, today.flat[path], None) for path in lacking if today.flat[path] is not True
    ]
    if today.checked_mark and (as_checked or today.checked_mark not in today.flat):
        facts.append(Fact(BOX_FACT + today.checked_mark, None, None))
    return then.after([Transfer(BOX, BANK, accounts.title(key), 1) for key in later], facts)


def with_todays_names(then: Position, today: Position, step: Step) -> Position:
    """A past position with today's names for people and deeds, unless the step itself is about them."""
    if paths_written(step) or any(accounts.kind_of(fact.name) == NAME.name for fact in step.facts):
        return then
    names = (
        name for name in then.state.facts if accounts.kind_of(name) == NAME.name or name.endswith(".name")
    )
    renamed = (name for name in names if then.fact(name) and today.fact(name) not in (None, then.fact(name)))
    return then.after((), [Fact(name, today.fact(name), None) for name in renamed])
