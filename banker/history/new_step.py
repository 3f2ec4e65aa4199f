"""The step that a correction puts in the place of the old one."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from banker.actions.cards import is_card
from banker.engine.action import Answers
from banker.engine.draft import Draft, Revisit
from banker.engine.facts import BOX_FACT, NAME
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.proposal import CORRECT, rehearse
from banker.errors import Concern, Needs, NotPosted, Refused, Unchanged
from banker.history.obstacles import check_facts
from banker.history.reworking import floored, with_box_of, with_names_of
from banker.history.steps import Step
from ledger.records import Entry, Fact, Json
from ledger.store import Ledger


def values_of(facts: Iterable[Fact]) -> dict[str, Json]:
    return {fact.name: fact.value for fact in facts}


def redo_step(
    draft: Draft, ledger: Ledger, old: Step, then: Position, changes: Answers
) -> tuple[Draft, dict[str, Json]]:
    """The new step, and the answers that the correction's entry keeps of it. Its concerns go to `draft`."""
    today, number = draft.position, old.entry.number
    answers = {key: answer for key, answer in {**old.answers, **changes}.items() if answer is not None}
    for player in set(today.players) - set(then.players):
        if player in answers.values():
            raise Refused(f"{draft.name(player)} had not joined at entry {old.origin}.")
    time = datetime.fromisoformat(ledger.entry(old.origin).time)
    revisit = Revisit(time, old.facts, {player: today.cash(player) for player in today.players})
    *likelier, last = _settings(ledger, old, floored(then), today, bool(changes))
    box, position = next((way for way in likelier if _suffices(way[1], old.verb, answers, revisit)), last)
    new, sentence = rehearse(position, old.verb, answers, revisit)
    unaltered = answers == old.answers and values_of(new.facts) == values_of(old.facts)
    if tuple(new.transfers) == old.transfers and (unaltered or sentence == old.sentence):
        raise Unchanged(f"Entry {number} would come out the same.")
    check_facts(Game.of(today), "The corrected entry would have", number, new.facts)
    accepted = _accepted_before(old, position)
    draft.warnings += (warning for warning in new.warnings if warning not in (*accepted, *draft.warnings))
    if not new.unchecked:
        draft.cautions += new.cautions
    draft.working, draft.unchecked = new.working, new.unchecked
    kept = {"box": box, "changes": changes, "origin": old.origin, "action": old.verb}
    return new, {**kept, "answers": answers, "sentence": sentence}


def _settings(
    ledger: Ledger, old: Step, then: Position, today: Position, changed: bool
) -> list[tuple[int | None, Position]]:
    """The positions to try it in, the likeliest first, each with the entry whose box it has."""
    if any(fact.name.startswith((BOX_FACT, f"{NAME.name}:")) and not is_card(fact) for fact in old.facts):
        return [(None, then)]  # it is about the box or a name, so it must see them as they were
    settings: list[tuple[int | None, Position]] = [(ledger.last_number(), with_box_of(then, today))]
    if changed:
        number = _box_last_used(ledger, old.entry)
        boxed = with_box_of(then, Position(then.game, ledger.state_after(number))) if number else then
        settings.insert(0, (number, boxed))
    return [(number, with_names_of(position, today)) for number, position in settings]


def _suffices(position: Position, verb: str, answers: Answers, revisit: Revisit) -> bool:
    """False if it needs a figure or a deed that may have been entered since."""
    with suppress(Needs, Refused):
        return not rehearse(position, verb, answers, revisit)[0].unchecked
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
    """The table is not asked again about a rule that it has already chosen to break."""
    with suppress(NotPosted):
        return rehearse(position, old.verb, old.answers)[0].warnings if old.entry.overridden else []
    return []
