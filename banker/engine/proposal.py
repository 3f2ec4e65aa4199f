"""Working an action out into a proposal, before anything is written."""

import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

from banker.accounts import BANK, BOX, keeper
from banker.engine.action import Answers
from banker.engine.draft import Draft
from banker.engine.game import Game
from banker.engine.position import Position
from banker.errors import Needs, Refused, Warned
from banker.money import LIMIT
from banker.words import quoted, unknown
from ledger.records import Entry

OPENING, UNDO, REDO, VOID, CORRECT = "opening", "undo", "redo", "void", "correct"


@dataclass(frozen=True)
class Proposal:
    """An action that has been worked out and is ready to post: its answers, sentence and draft."""

    verb: str
    answers: Answers
    sentence: str
    draft: Draft
    base: int  # the last entry when it was worked out
    request: str = field(default_factory=lambda: uuid.uuid4().hex)
    parts: "tuple[Proposal, ...]" = ()  # when it is posted as several entries, of which `draft` is the sum

    def same_as(self, other: "Proposal") -> bool:
        def substance(p: Proposal) -> object:
            return p.sentence, p.draft.transfers, p.draft.warnings, p.draft.cautions, p.draft.target

        return substance(self) == substance(other)

    def entry(self, undo_next: int | None, redo_next: int | None) -> Entry:
        draft = self.draft
        return Entry(
            self.base + 1,
            datetime.now().astimezone().isoformat(timespec="seconds"),
            self.request,
            self.verb,
            self.sentence,
            tuple(draft.transfers),
            tuple(draft.facts),
            self.answers,
            tuple((line.label, line.amount) for line in draft.working),
            tuple(warning.sentence for warning in draft.warnings),
            draft.target,
            undo_next,
            redo_next,
        )


def work_out(draft: Draft, rule: Callable[[Draft], str], override: bool) -> str:
    """Run a rule. Where several apply, a refusal comes first, then warnings, then a missing figure."""
    try:
        sentence = rule(draft)
        _check_limits(draft)
    except Needs:
        if draft.warnings and not override:
            raise Warned(draft.warnings, draft.unchecked) from None
        raise
    if not override:
        if draft.warnings:
            raise Warned(draft.warnings, draft.unchecked)
        if draft.unchecked:
            raise draft.unchecked
    elif draft.unchecked:
        draft.caution("unchecked", f"{draft.unchecked.label} is not known, so one rule was not checked.")
    return sentence


def dry_run(position: Position, verb: str, answers: Answers) -> tuple[Draft, str]:
    """Work an action out on any position, with its warnings noted and not raised."""
    draft = Draft(position)
    return draft, work_out(draft, lambda d: play(d, verb, answers), override=True)


def play(draft: Draft, verb: str, answers: Answers) -> str:
    """Apply an action, and whatever follows from it, to a draft. Returns the sentence."""
    game = Game.of(draft.position)
    if verb not in game.actions:
        raise unknown("action", str(verb), game.actions)
    sentence = game.actions[verb].run(draft, answers)
    was_over = draft.position.over  # a rule that ends the game says so itself
    sentence += game.finish(draft)
    if draft.position.winner and not was_over:
        sentence += f", and {draft.name(draft.position.winner)} won"
    return sentence


def _check_limits(draft: Draft) -> None:
    position = draft.position
    if position.box is not draft.before.box:
        position.box.check()
        position.box.check_new_names(draft.before.box)
        for key, name in draft.before.box.keepers.items():
            if key not in position.box.keepers and position.held(BANK, keeper(key)):
                raise Refused(f"Somebody holds the {quoted(name)} card, so its name must stay.")
    for transfer in draft.transfers:
        for account in {transfer.credit, transfer.debit} - {BANK, BOX}:
            if abs(position.held(account, transfer.item)) > LIMIT:
                raise Refused(f"That would take a holding past the limit of {LIMIT:,}.")
