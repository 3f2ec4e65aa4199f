"""The step that a correction puts in the place of the old one."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from banker.accounts import kind_of
from banker.actions.cards import is_card
from banker.engine.action import Answers
from banker.engine.draft import Draft, OriginalEntry
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.proposal import CORRECT, dry_run
from banker.errors import Concern, Needs, NoLongerPossible, NotPosted, Refused, Unaffordable, Unanswered
from banker.history.obstacles import check_facts
from banker.history.recompute import (
    amounts,
    is_about_the_box,
    original_of,
    with_box_of,
    with_figures_of,
    with_names_of,
    without_overdrafts,
)
from banker.history.settlements import debts_in
from banker.history.steps import Step, values_of
from ledger.records import Entry, Fact, Json
from ledger.store import Ledger


def recompute_step(
    draft: Draft, ledger: Ledger, old: Step, then: Position, changes: Answers
) -> tuple[Draft, dict[str, Json]]:
    """The new step, and the answers that the correction's entry keeps of it. Its concerns go to `draft`."""
    today, number = draft.position, old.entry.number
    answers = {key: answer for key, answer in {**old.answers, **changes}.items() if answer is not None}
    for player in set(today.players) - set(then.players):
        if player in answers.values():
            raise Refused(f"{draft.name(player)} had not joined at entry {old.origin}.")
    original = original_of(ledger, old, then)
    *likelier, last = _positions_to_try(ledger, old, without_overdrafts(then), today, bool(changes))
    box, position = next((way for way in likelier if _works_out(way[1], old.verb, answers, original)), last)
    try:
        new, sentence = dry_run(position, old.verb, answers, original)
    except Refused as refusal:
        if changes or isinstance(refusal, Unaffordable | Unanswered):
            raise
        raise NoLongerPossible(str(refusal)) from None
    accepted = _accepted_before(old, position)
    fresh = [warning for warning in new.warnings if warning not in (*accepted, *draft.warnings)]
    if not changes and (unearned := next((warning for warning in fresh if warning.decisive), None)):
        raise NoLongerPossible(f"{unearned.sentence} Void entry {number} to take it back.")
    check_facts(Game.of(today), "The corrected entry would have", number, new.facts)
    draft.warnings += fresh
    if not new.unchecked:
        draft.cautions += new.cautions
    draft.working, draft.unchecked = new.working, new.unchecked
    kept = {"box": box, "changes": changes, "origin": old.origin, "action": old.verb}
    return new, {**kept, "answers": answers, "sentence": sentence}


def is_unchanged(old: Step, new: Draft, kept: Mapping[str, Json]) -> bool:
    """Whether the new step does the same as the old.

    Every fact counts, whatever the sentence says. A bill that was owed and would be paid has changed.
    """

    def lasting(facts: Iterable[Fact]) -> dict[str, Json]:
        return values_of(fact for fact in facts if not is_advisory(Game.of(new.position), fact))

    if amounts(new.transfers) != amounts(old.transfers) or lasting(new.facts) != lasting(old.facts):
        return False
    said_alike = kept["answers"] == old.answers or kept["sentence"] == old.sentence
    return said_alike and len(debts_in(new.transfers)) >= len(debts_in(old.transfers))


def is_advisory(game: Game, fact: Fact) -> bool:
    """Whether only a caution or a button reads this fact."""
    return is_card(fact) or any(key.advisory and key.name == kind_of(fact.name) for key in game.facts)


def _positions_to_try(
    ledger: Ledger, old: Step, then: Position, today: Position, changed: bool
) -> list[tuple[int | None, Position]]:
    """The positions to try the new step in, the likeliest first, each with the entry whose box it has."""
    if is_about_the_box(old):
        return [(None, with_figures_of(then, today, old))]
    candidates: list[tuple[int | None, Position]] = [(ledger.last_number(), with_box_of(then, today))]
    if changed:
        number = _box_last_used(ledger, old.entry)
        boxed = with_box_of(then, Position(then.game, ledger.state_after(number))) if number else then
        candidates.insert(0, (number, boxed))
    return [(number, with_names_of(position, today)) for number, position in candidates]


def _works_out(position: Position, verb: str, answers: Answers, original: OriginalEntry) -> bool:
    """Whether the action works out here, without a figure or a deed that may have been entered since."""
    with suppress(Needs, Refused):
        return not dry_run(position, verb, answers, original)[0].unchecked
    return False


def _box_last_used(ledger: Ledger, entry: Entry) -> int | None:
    """The entry whose box an earlier correction took its figures from, if one did."""
    while entry.action == CORRECT and entry.target:
        if "box" in entry.answers:
            number: int | None = entry.answers["box"]
            return number
        if not entry.answers["changes"]:  # format 1 did not say, but then used the box of its day
            return entry.number - 1
        entry = ledger.entry(entry.target)
    return None


def _accepted_before(old: Step, position: Position) -> list[Concern]:
    """The warnings that the table overrode for the old step, and so is not asked about again."""
    with suppress(NotPosted):
        return dry_run(position, old.verb, old.answers)[0].warnings if old.entry.overridden else []
    return []
