"""Voiding or correcting an old entry while the later ones stand.

The old step is reversed and the new one takes its place in the history. Whatever else must follow is
written in the same entry, so that the history still gives exactly the position.
"""

import operator
from collections.abc import Sequence
from functools import partial

from banker.actions.cards import is_card
from banker.engine.accounts import kind_of
from banker.engine.action import Answers
from banker.engine.draft import Draft
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.proposal import CORRECT
from banker.engine.questions import Number
from banker.errors import Refused
from banker.history import sequels
from banker.history.new_step import redo_step, values_of
from banker.history.obstacles import Obstacles, correctable
from banker.history.reworking import depends
from banker.history.steps import EDITION, Step, steps
from ledger.records import OWN, REVERSAL, SEQUEL, Fact, Json, State
from ledger.store import Ledger

_ENTRY = Number("entry", "Which entry?")


def target_and_changes(verb: str, answers: Answers, position: Position) -> tuple[int, Answers | None]:
    """The answers of a void or a correction, checked. The changes are checked when they are tried."""
    number, changes = _ENTRY.check(answers.get("entry"), position), answers.get("changes", {})
    if not isinstance(changes, dict):
        raise Refused("changes takes an answer for each key.")
    return number, changes if verb == CORRECT else None


class Correction:
    """`changes` is None for a void. With no changes, the action is worked out again from today's box."""

    def __init__(self, game: Game, ledger: Ledger, number: int, changes: Answers | None) -> None:
        origin = correctable(game, ledger, number).origin
        self.game, self.ledger, self.number, self.changes = game, ledger, number, changes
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
            new, kept = redo_step(draft, self.ledger, self.old, then, self.changes)
            self.kept |= kept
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
        sentence += self.game.finish(draft)
        return sentence + self._look_ahead(draft, then, new, later)

    def _replace_facts(self, draft: Draft, then: Position, new: Sequence[Fact]) -> None:
        """Each fact ends as the new history leaves it, which is a later step's value if there is one."""
        was, now = values_of(self.old.facts), values_of(new)
        last_word = values_of([fact for step in self.later for fact in step.facts])
        kinds = {key.name for key in self.game.facts if key.passing}
        passing = {f.name for f in (*self.old.facts, *new) if is_card(f) or kind_of(f.name) in kinds}
        outcome = {}
        for name in {**was, **now}:
            before, after = was.get(name, then.fact(name)), now.get(name, then.fact(name))
            if before != after and name not in passing:
                if draft.position.fact(name) != before:
                    self.obstacles.check_fact(name)
                if after:
                    self.obstacles.check_kind_of_deed(name)
            outcome[name] = last_word.get(name, after)
        for fact in new:
            draft.record(fact.name, fact.previous, REVERSAL)
            draft.record(fact.name, fact.value, OWN)
        for name, value in outcome.items():
            draft.record(name, value, REVERSAL)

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
                if (why := self.game.unwarranted(now, fact)) and not self.game.unwarranted(was, fact):
                    raise self.obstacles.blame(why, partial(operator.is_, before))
        return said
