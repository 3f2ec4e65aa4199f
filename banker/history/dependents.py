"""Which entries would come out differently after a correction, or after a figure of the box is mended."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from banker.engine.draft import Draft
from banker.engine.facts import BOX_FACT, WINNER
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.proposal import dry_run
from banker.errors import Needs, NotPosted, Unaffordable
from banker.history.recompute import (
    Amounts,
    amounts,
    box_facts,
    is_about_the_box,
    is_figure,
    original_of,
    with_figures_of,
    without_overdrafts,
)
from banker.history.settlements import debts_in
from banker.history.steps import Step, is_cash_settlement, steps, values_of
from ledger.records import Fact, Json, State
from ledger.store import Ledger


class _Outcome(NamedTuple):
    """As much of what a step does as another entry could change."""

    amounts: Amounts
    facts: Mapping[str, Json]
    debts: int = 0  # how many of its bills were left owing
    unearned: bool = False  # it is a win, or a claim to one, that falls short
    needs: str = ""  # a figure without which it cannot be worked out

    def differs_from(self, other: "_Outcome") -> bool:
        """Whether this is a change from `other`. More debts are not: a bill that was paid stays paid."""
        moves = (self.amounts, self.facts, self.needs) != (other.amounts, other.facts, other.needs)
        return moves or self.debts < other.debts or self.unearned > other.unearned


def depends(ledger: Ledger, step: Step, was: Position, now: Position, today: Position) -> bool:
    """Whether a step would come out differently in `now`, and only because that differs from `was`."""
    if step.verb not in Game.of(now).actions or is_cash_settlement(step):
        return False
    results = (fact for fact in step.facts if is_figure(fact) or fact.name == WINNER.name)
    standing = {name: value for name, value in values_of(results).items() if today.fact(name) == value}
    recorded = _Outcome(amounts(step.transfers), standing, len(debts_in(step.transfers)))
    outcome = _outcome(ledger, step, now, standing)
    if not (outcome and outcome.differs_from(recorded)):
        return False
    before = _outcome(ledger, step, was, standing)
    return not before or outcome.differs_from(before)


def _outcome(ledger: Ledger, step: Step, position: Position, facts: Iterable[str]) -> _Outcome | None:
    """What a step would do in a position: nothing, if it is impossible there.

    None if its player would lack the cash, which the correction lends.
    """
    if (mark := position.box.checked_mark) in position.box.flat:  # an older game may have dealt unchecked
        position = position.after((), [Fact(BOX_FACT + mark, None, None)])
    try:
        draft, _ = dry_run(
            without_overdrafts(position), step.verb, step.answers, original_of(ledger, step, position)
        )
    except Unaffordable:
        return None
    except Needs as needs:
        return _Outcome(Counter(), {}, needs=needs.figure)
    except NotPosted:
        return _Outcome(Counter(), {})
    values = {name: draft.position.fact(name) for name in facts}
    return _Outcome(amounts(draft.transfers), values, len(debts_in(draft.transfers)), is_unearned(draft))


def is_unearned(draft: Draft) -> bool:
    return any(warning.decisive for warning in draft.warnings)


def mends_a_figure(facts: Iterable[Fact]) -> bool:
    """Whether these facts change a known figure. No entry can have used one that was unknown."""
    return any(is_figure(fact) and fact.previous is not None for fact in facts)


def users_of_figures(ledger: Ledger, before: Position, today: Position) -> list[int]:
    """The entries that were worked out from a figure which has been mended since `before`."""
    then = Position(today.game, State())
    was, now = (then.after((), box_facts(position)) for position in (before, today))
    found = []
    for step in steps(ledger.history()):
        if is_about_the_box(step):
            pair = with_figures_of(then, before, step), with_figures_of(then, today, step)
        else:
            pair = was, now
        if depends(ledger, step, *pair, today):
            found.append(step.entry.number)
        then.advance(step.transfers, step.facts)
        for position in (was, now):
            position.advance(step.transfers, (f for f in step.facts if not f.name.startswith(BOX_FACT)))
    return found
