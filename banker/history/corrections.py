"""Voiding or correcting an old entry while the later ones stand.

The old step is reversed and the new one takes its place in the history. Whatever else must follow is
written in the same entry, so that the history still gives exactly the position.
"""

import operator
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial

from banker.actions.cards import is_card
from banker.engine.action import Answers
from banker.engine.draft import Draft, Revisit
from banker.engine.position import BOX_FACT, Position
from banker.engine.proposal import CORRECT, rehearse
from banker.errors import Needs, Refused, Unchanged
from banker.history import sequels
from banker.history.obstacles import Obstacles, check_facts, correctable
from banker.history.reworking import depends, floored, with_box_of, with_names_of
from banker.history.steps import EDITION, Step, steps
from ledger.records import OWN, REVERSAL, SEQUEL, Fact, Json, State
from ledger.store import Ledger


class Correction:
    """`changes` is None for a void. With no changes, the action is worked out again from today's box."""

    def __init__(self, ledger: Ledger, number: int, changes: Answers | None) -> None:
        origin = correctable(ledger, number).origin
        self.ledger, self.number, self.changes = ledger, number, changes
        history = steps(ledger.entries(1, ledger.last_number()))
        self.earlier = [step for step in history if step.origin < origin]
        self.old = next(step for step in history if step.origin == origin)
        self.later = [step for step in history if step.origin > origin]
        self.obstacles = Obstacles(self.old, self.later)
        self.kept: dict[str, Json] = {"entry": number, **EDITION}  # the answers that its entry keeps

    def run(self, draft: Draft) -> str:
        then = Position(draft.position.game, State())
        for step in self.earlier:
            then.advance(step.transfers, step.facts)
        self.obstacles.check_debts()
        draft.target = self.number
        for transfer in reversed(self.old.transfers):
            draft.transfer(*transfer.reversed())
        sequels.take_back_advances(draft, self.old, self.later)
        if self.changes is None:
            new, sentence = Draft(then), f"Voided entry {self.number}: {self.old.sentence}"
        else:
            new = self._redone(draft, then, self.changes)
            sentence = f"Corrected entry {self.number}: {self.kept['sentence']}"
        self.obstacles.check_deeds(new.transfers)
        for transfer in new.transfers:
            draft.transfer(*transfer)
        self._replace_facts(draft, then, new.facts)
        later = list(self.later)
        sentence += sequels.amend_takings(draft, later)
        self.obstacles.check_bankrupts(draft)
        sentence += sequels.advance_what_was_spent(draft)
        self.obstacles.check_outcome(draft)
        draft.part = SEQUEL
        draft.position.game.finish(draft)
        return sentence + self._look_ahead(draft, then, new, later)

    # The new step

    def _redone(self, draft: Draft, then: Position, changes: Answers) -> Draft:
        old = self.old
        answers = {key: answer for key, answer in {**old.answers, **changes}.items() if answer is not None}
        for player in set(draft.position.players) - set(then.players):
            if player in answers.values():
                raise Refused(f"{draft.name(player)} had not joined at entry {old.origin}.")
        new, sentence = self._rehearsed(draft, floored(then), answers)
        same = sentence == old.sentence or (
            answers == old.answers and _values(new.facts) == _values(old.facts)
        )
        if same and tuple(new.transfers) == old.transfers:
            raise Unchanged(f"Entry {self.number} would come out the same.")
        check_facts("The corrected entry would have", self.number, new.facts)
        for warning in new.warnings:
            if warning not in old.entry.overridden:
                draft.warn(warning)
        if not new.unchecked:
            draft.cautions += new.cautions
        draft.working, draft.unchecked = new.working, new.unchecked
        self.kept.update(changes=changes, origin=old.origin, action=old.verb)
        self.kept.update(answers=answers, sentence=sentence)
        return new

    def _rehearsed(self, draft: Draft, then: Position, answers: Answers) -> tuple[Draft, str]:
        old, today = self.old, draft.position
        time = datetime.fromisoformat(self.ledger.entry(old.origin).time)
        revisit = Revisit(time, old.facts, {player: today.cash(player) for player in today.players})
        if any(fact.name.startswith((BOX_FACT, "name:")) and not is_card(fact) for fact in old.facts):
            return rehearse(then, old.verb, answers, revisit)
        if self.changes:
            number = self.kept["box"] = self._box_last_used()
            boxed = (
                with_box_of(then, Position(then.game, self.ledger.state_after(number))) if number else then
            )
            with suppress(Needs, Refused):  # the figure or the deed may have been entered since
                new, sentence = rehearse(with_names_of(boxed, today), old.verb, answers, revisit)
                if not new.unchecked:
                    return new, sentence
        self.kept["box"] = self.ledger.last_number()
        return rehearse(with_names_of(with_box_of(then, today), today), old.verb, answers, revisit)

    def _box_last_used(self) -> int | None:
        """The entry whose box an earlier correction took its figures from, if one did."""
        entry = self.old.entry
        while entry.action == CORRECT and entry.target:
            if "box" in entry.answers:
                number: int | None = entry.answers["box"]
                return number
            if not entry.answers["changes"]:  # format 1 did not say, but then used the box of its day
                return entry.number - 1
            entry = self.ledger.entry(entry.target)
        return None

    def _replace_facts(self, draft: Draft, then: Position, new: Sequence[Fact]) -> None:
        """Each fact ends as the new history leaves it, which is a later step's value if there is one."""
        was, now = _values(self.old.facts), _values(new)
        last_word = _values([fact for step in self.later for fact in step.facts])
        cards = {fact.name for fact in (*self.old.facts, *new) if is_card(fact)}
        outcome = {}
        for name in {**was, **now}:
            before, after = was.get(name, then.fact(name)), now.get(name, then.fact(name))
            if before != after and name not in cards:
                if draft.position.fact(name) != before:
                    self.obstacles.check_fact(name)
                if after:
                    self.obstacles.check_kind_of_deed(name)
            outcome[name] = last_word.get(name, after)
        for fact in new:
            draft.set(fact.name, fact.previous, REVERSAL)
            draft.set(fact.name, fact.value, OWN)
        for name, value in outcome.items():
            draft.set(name, value, REVERSAL)

    # The later steps

    def _look_ahead(self, draft: Draft, then: Position, new: Draft, later: Sequence[Step]) -> str:
        """Play the later steps after the old one and after the new, and see what differs."""
        was, now = then.after(self.old.transfers, self.old.facts), then.after(new.transfers, new.facts)
        ending, said = sequels.last_ending(later), ""
        for before, step in zip(self.later, later, strict=True):
            if step is ending:
                said = sequels.decide_again(draft, now)
            elif depends(step, was, now):
                draft.dependents.append(step.entry.number)
            was.advance(before.transfers, before.facts)
            now.advance(step.transfers, step.facts)
            for fact in step.facts if step.verb != "status" else ():
                if (why := then.game.unwarranted(now, fact)) and not then.game.unwarranted(was, fact):
                    raise self.obstacles.blame(why, partial(operator.is_, before))
        return said


def _values(facts: Sequence[Fact]) -> dict[str, Json]:
    return {fact.name: fact.value for fact in facts}
