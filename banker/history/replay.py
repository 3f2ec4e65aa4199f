"""Working the steps of a history out again, each from its own answers, after an earlier one has changed."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import NamedTuple

from banker import accounts
from banker.accounts import BANK, CASH, KITTY
from banker.engine.draft import Draft, OriginalEntry
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.proposal import play, work_out
from banker.errors import Needs, Refused
from banker.history.figures import Figures, Overlay, filled_in, mended, paths_written
from banker.history.steps import BOX_OF, FALLEN, IN_FORCE, VOIDED, Step, cash_change
from banker.money import LIMIT, dollars
from ledger.records import ADVANCE, SIDE_EFFECT, Entry, Json, State
from ledger.store import Ledger


def lend(draft: Draft, most: Callable[[str], int]) -> str:
    """The Bank makes up each overdraft, to at most so much for a player, who then owes it that."""
    said = []
    for player in draft.position.players:
        if (short := min(-draft.position.cash(player), most(player))) > 0:
            draft.transfer(BANK, player, CASH, short, ADVANCE)
            draft.transfer(player, BANK, accounts.debt(player), short, ADVANCE)
            said.append(f"{draft.name(player)} owes {draft.name(BANK)} {dollars(short)}")
    draft.transfer(BANK, KITTY, CASH, max(-draft.position.cash(KITTY), 0), ADVANCE)
    return "; ".join(said)


def _sequel(draft: Draft, answers: dict[str, Json]) -> str:
    """Do again what followed from an earlier correction, as far as it is still called for."""
    for debtor in filter(draft.position.owes, answers.get("settled", ())):
        play(draft, "settle", {"player": debtor})
    said = lend(draft, lambda player: answers["lent"].get(player, 0)) + draft.game.finish(draft)
    return play(draft, "end", {}) if answers.get("decided") and draft.position.over else said


def _rule(step: Step, draft: Draft) -> str:
    if step.verb == SIDE_EFFECT:
        return _sequel(draft, dict(step.answers))
    player = step.answers.get("player", "")  # a correction may have left it out, which the action refuses
    if player and step.verb in Game.of(draft.position).ruin_verbs:  # an overdraft goes with their other debts
        draft.transfer(BANK, player, CASH, max(-draft.position.cash(player), 0))
    return play(draft, step.verb, step.answers)


class _Outcome(NamedTuple):
    """How a step comes out in one position."""

    step: Step
    is_short: bool = False  # it is a claim or a win that has not been earned
    needs: Needs | None = None

    @property
    def does(self) -> object:
        return self.step.does, self.step.sentence, self.needs and self.needs.figure


class Replay:
    """Two positions that go through a history side by side: as it `was`, and as it is `now` becoming.

    A player's cash may be below zero in `now`: a bill that was paid stays paid, and a purchase stays made.
    """

    def __init__(self, ledger: Ledger, today: Position) -> None:
        self._ledger, self._entries, self._today = ledger, ledger.history(), today
        self._overlay = Overlay()
        self._dealt_unchecked = False  # as earlier releases did, from figures that nobody had checked
        self.was, self.now = Position(today.game, State()), Position(today.game, State())

    def advance(self, old: Step, new: Step) -> None:
        self.was.advance(old.transfers, old.facts)
        self.now.advance(new.transfers, new.facts)

    def figures_of(self, step: Step) -> Figures:
        if BOX_OF not in step.figures:
            return step.figures
        then = Position(self.was.game, self._ledger.state_after(step.figures[BOX_OF]))
        return mended(self.was.box, then.box)

    def todays_figures(self, step: Step) -> Figures:
        """The figures of a step's time that have since been mended, but for any that it recorded itself."""
        own, figures = paths_written(step), mended(self.was.box, self._today.box)
        return {path: value for path, value in figures.items() if path not in own}

    def with_mended_figures(self, old: Step) -> Step:
        """A step with today's figures, unless it used one since mended, and the table let that stand."""
        new = replace(old, figures=self.todays_figures(old))
        if paths_written(old) or new.figures == self.figures_of(old):  # an edit of the box sees it as it was
            return old
        return new if self._attempt(new, self.was).does == self._attempt(old, self.was).does else old

    def work_out(self, step: Step, position: Position, *, stands: bool = True) -> tuple[Step, Draft]:
        """A step as it comes out in a position. Unless it `stands`, a purchase must be affordable."""
        first: Entry = self._entries[step.origin - 1]
        debts = (one for one in (*first.transfers, *step.transfers) if accounts.is_debt(one.item))
        debtors = {one.credit for one in debts if accounts.is_debtor(one.credit, one.item)}

        def cover(payer: str) -> int:
            """A bill that was paid stays paid. A changed one does if its payer could pay it today."""
            if payer in debtors:
                return 0
            return LIMIT if stands else self._today.cash(payer) - cash_change(step, payer)

        original = OriginalEntry(
            datetime.fromisoformat(first.time),
            step.facts or first.facts,
            lambda: Position(position.game, self._ledger.state_after(step.origin - 1)),
            cover,
            stands,
        )
        position, rule = self._overlay.on(position, self.figures_of(step)), partial(_rule, step)
        try:
            sentence = work_out(draft := Draft(position, original), rule, override=True)
        except (Needs, Refused):
            if paths_written(Step.of(first)):  # it must see the box as it was
                raise
            draft = Draft(filled_in(position, self._today.box, self.was.box, self._dealt_unchecked), original)
            sentence = work_out(draft, rule, override=True)
        rows = tuple(draft.transfers), tuple(draft.facts)
        working = tuple((line.label, line.amount) for line in draft.working)
        return Step(step.origin, step.verb, step.answers, sentence, *rows, working, step.figures), draft

    def _attempt(self, step: Step, position: Position) -> _Outcome:
        try:
            new, draft = self.work_out(step, position)
        except Refused:
            return _Outcome(step.without_rows(FALLEN))
        except Needs as needs:
            return _Outcome(step.without_rows(FALLEN), needs=needs)
        return _Outcome(new, any(warning.decisive for warning in draft.warnings))

    def again(self, old: Step, figures: Figures | None = None) -> Step:
        """A later step as it now comes out. It keeps its rows unless the change or new `figures` reach it."""
        if old.state == VOIDED:
            return old
        step = old if figures is None else replace(old, figures=figures)
        new = self._attempt(step, self.now)
        if not (new.is_short or new.needs) and new.does == _Outcome(old).does:
            return step
        if figures is None and (step := self.with_mended_figures(old)) is not old:
            new = self._attempt(step, self.now)
        before = self._attempt(old, self.was)
        if before.needs and old.state == IN_FORCE and not self._dealt_unchecked:
            self._dealt_unchecked = True
            return self.again(old, figures)
        if new.is_short and (old.state == FALLEN or not before.is_short):
            return step.without_rows(FALLEN)
        if new.does == before.does and (old.state == IN_FORCE or new.needs):
            return old
        if new.needs:
            raise new.needs
        return new.step
