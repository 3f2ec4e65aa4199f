"""Voiding or correcting an old entry while the later ones stand.

The old step is reversed and the new one takes its place in the history. Whatever else must follow is
written in the same entry, so that the history still gives exactly the position.
"""

from collections.abc import Sequence

from banker.accounts import kind_of
from banker.engine.action import Answers
from banker.engine.draft import Draft
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.proposal import CORRECT
from banker.engine.questions import Number
from banker.errors import Refused, Unchanged
from banker.history import side_effects
from banker.history.amendments import carry_forward
from banker.history.dependents import depends
from banker.history.new_step import is_advisory, is_unchanged, recompute_step
from banker.history.obstacles import Obstacles, correctable, in_the_way
from banker.history.settlements import Settlements, debts_in
from banker.history.steps import EDITION, Step, steps, values_of
from ledger.records import OWN, REVERSAL, SIDE_EFFECT, Fact, Json, State
from ledger.store import Ledger

_ENTRY = Number("entry", "Which entry?")


def target_and_changes(verb: str, answers: Answers, position: Position) -> tuple[int, Answers | None]:
    """The answers of a void or a correction, checked. The changes are checked when they are tried."""
    number, changes = _ENTRY.check(answers.get("entry"), position), answers.get("changes", {})
    if not isinstance(changes, dict):
        raise Refused("changes takes an answer for each key.")
    return number, changes if verb == CORRECT else None


class Correction:
    """A void or a correction of one entry, ready to be worked out into a draft.

    `changes` is None for a void. With no changes, the action is worked out again from today's box.
    `batch` is the first entry of the batch that it is part of.
    """

    def __init__(
        self, game: Game, ledger: Ledger, number: int, changes: Answers | None, batch: int | None = None
    ) -> None:
        origin = correctable(game, ledger, number).origin
        self.game, self.ledger, self.number, self.changes, self.batch = game, ledger, number, changes, batch
        history = steps(ledger.history())
        self.earlier = [step for step in history if step.origin < origin]
        self.old = next(step for step in history if step.origin == origin)
        self.later = [step for step in history if step.origin > origin]
        self.obstacles = Obstacles(self.old, self.later)
        self.kept: dict[str, Json] = {"entry": number, **EDITION}  # the answers that its entry keeps

    def run(self, draft: Draft) -> str:
        then = Position(draft.position.game, State())
        for step in self.earlier:
            then.advance(step.transfers, step.facts)
        amended = list(self.later)
        new, sentence = self._replace_transfers(draft, then, amended)
        was, now = then.after(self.old.transfers, self.old.facts), then.after(new.transfers, new.facts)
        sentence += carry_forward(draft, self.later, amended, was.after(), final := now.after())
        self._replace_facts(draft, then, new.facts, final)
        self.obstacles.check_bankrupts(draft)
        sentence += side_effects.advance_what_was_spent(draft)
        self.obstacles.check_outcome(draft)
        draft.part = SIDE_EFFECT
        sentence += self.game.finish(draft)
        return sentence + self._replay_later(draft, was, now, amended)

    def _replace_transfers(self, draft: Draft, then: Position, amended: list[Step]) -> tuple[Draft, str]:
        """Swap the old transfers for the new. Returns the new step (empty in a void) and its sentence."""
        settlements = Settlements(self.old, amended, self.ledger.last_number() + 1)
        draft.target = self.number
        settlements.take_back(draft)
        for transfer in reversed(self.old.transfers):
            draft.transfer(*transfer.reversed())
        side_effects.take_back_advances(draft, self.old, self.later, self.batch)
        if self.changes is None:
            self.obstacles.check_deeds(())
            return Draft(then), f"Voided entry {self.number}: {self.old.sentence}"
        new, kept = recompute_step(draft, self.ledger, self.old, then, self.changes)
        self.kept |= kept
        for transfer in new.transfers:
            draft.transfer(*transfer)
        paid = settlements.pay(draft, new.transfers)
        if is_unchanged(self.old, new, kept) and not (
            settlements.paid_today and debts_in(self.old.transfers)
        ):
            raise Unchanged(f"Entry {self.number} would come out the same.")
        self.obstacles.check_deeds(new.transfers)
        return new, f"Corrected entry {self.number}: {kept['sentence']}{paid}"

    def _replace_facts(self, draft: Draft, then: Position, new: Sequence[Fact], final: Position) -> None:
        """Set each fact as the corrected history leaves it, which is `final`."""
        was, now = values_of(self.old.facts), values_of(new)
        following = {key.name for key in self.game.facts if key.follows}
        for fact in (*self.old.facts, *new):
            name = fact.name
            before, after = was.get(name, then.fact(name)), now.get(name, then.fact(name))
            if before != after and not is_advisory(self.game, fact) and kind_of(name) not in following:
                if draft.before.fact(name) not in (before, after):
                    self.obstacles.check_fact(name)
                if after:
                    self.obstacles.check_kind_of_deed(name)
        for fact in new:
            draft.record(fact.name, fact.previous, REVERSAL)
            draft.record(fact.name, fact.value, OWN)
        for name in {**was, **now, **values_of(draft.facts)}:
            draft.record(name, final.fact(name), REVERSAL)

    def _replay_later(self, draft: Draft, was: Position, now: Position, amended: Sequence[Step]) -> str:
        """Play the later steps after the old one and after the new, and see what differs."""
        ending, said = side_effects.last_ending(amended), ""
        for before, step in zip(self.later, amended, strict=True):
            if step is ending:
                said = side_effects.decide_again(draft, now)
            elif depends(self.ledger, step, was, now, draft.before):
                draft.dependents.append(step.entry.number)
            was.advance(before.transfers, before.facts)
            now.advance(step.transfers, step.facts)
            for fact in step.facts if step.verb != "status" else ():
                if (why := self.game.why_impossible(now, fact)) and not self.game.why_impossible(was, fact):
                    raise in_the_way(why, before)
        return said
