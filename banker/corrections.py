"""Voiding or correcting an old entry while the later ones stand."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import datetime

from banker import accounts
from banker.accounts import BANK, CASH
from banker.action import Answers
from banker.actions.cards import is_card
from banker.audit import shortages
from banker.draft import Draft
from banker.errors import InTheWay, Needs, NotPosted, Refused, Unaffordable, Unchanged
from banker.history import UNDONE, Step, fate_of, step_of, steps
from banker.money import dollars
from banker.position import BOX_FACT, Position
from banker.proposal import OPENING, REDO, UNDO, VOID, rehearse
from banker.words import fold
from ledger.records import ADVANCE, Fact, Json, State, Transfer
from ledger.store import Ledger

# Facts that no later rule turns on; any other is a status or the indicator.
_MENDABLE_FACTS = ("box", "paid", "auction", "deadline", "spot")
_LACKS_CASH = "cash"
_DID = {"name": "seated a player", "trail": "moved the indicator"} | dict.fromkeys(
    ("paused", "breaks"), "paused or started the clock"
)


def correctable(ledger: Ledger, number: int) -> Step:
    if not 1 <= number <= ledger.last_number():
        raise Refused(f"There is no entry {number}.")
    entry = ledger.entry(number)
    if entry.action == OPENING:
        raise Refused("The opening cannot be changed: use pay, move, join or leave.")
    if entry.action in (UNDO, REDO, VOID):
        raise InTheWay(f"Entry {number} is itself a change to entry {entry.target}, so it stands.", number)
    if fate := fate_of(ledger, number):
        advice = "" if fate[0] == UNDONE else ": change that entry instead"
        raise InTheWay(f"Entry {number} was already {fate[0]} by entry {fate[1]}{advice}.", fate[1])
    _check_kind(f"Entry {number}", number, entry.transfers, entry.facts)
    return step_of(entry)


def _check_kind(what: str, number: int, transfers: Iterable[Transfer], facts: Iterable[Fact]) -> None:
    if any(accounts.is_debt(transfer.item) for transfer in transfers):
        raise InTheWay(f"{what} opened or settled a debt, so it can only be undone.", number)
    for fact in facts:
        kind = accounts.kind_of(fact.name)
        if kind not in _MENDABLE_FACTS and not (kind == "name" and fact.previous):
            did = _DID.get(kind, "changed a status")
            raise InTheWay(f"{what} {did}, so it can only be undone.", number)


class Correction:
    """`changes` is None for a void. With no changes, the action is worked out again from today's box."""

    def __init__(self, ledger: Ledger, number: int, changes: Answers | None) -> None:
        self.old = correctable(ledger, number)
        self.number, self.changes = number, changes
        self.time = datetime.fromisoformat(ledger.entry(self.old.origin).time)
        history = steps(ledger.entries(1, ledger.last_number()))
        self.earlier = [step for step in history if step.origin < self.old.origin]
        self.later = [step for step in history if step.origin > self.old.origin]
        self.kept: dict[str, Json] = {"entry": number}  # the answers that its entry keeps

    def run(self, draft: Draft) -> str:
        then = Position(draft.position.game, State())
        for step in self.earlier:
            then.advance(step.transfers, step.facts)
        new = Draft(then)
        sentence = f"Voided entry {self.number}: {self.old.sentence}"
        if self.changes is not None:
            new = self._redone(draft, then, self.changes)
            sentence = f"Corrected entry {self.number}: {self.kept['sentence']}"
        self._check_deeds([*self.old.transfers, *new.transfers])
        draft.target = self.number
        for transfer in reversed(self.old.transfers):
            draft.transfer(*transfer.reversed())
        for fact in reversed(self.old.facts):
            self._change(draft, fact.reversed())
        for transfer in new.transfers:
            draft.transfer(*transfer)
        for fact in new.facts:
            self._change(draft, fact)
        self._check_bankrupts(draft)
        sentence += _advance_what_was_spent(draft)
        self._check_outcome(draft)
        draft.dependents = self._dependents(then, new)
        return sentence

    def _redone(self, draft: Draft, then: Position, changes: Answers) -> Draft:
        old = self.old
        answers = {key: answer for key, answer in {**old.answers, **changes}.items() if answer is not None}
        for player in set(draft.position.players) - set(then.players):
            if player in answers.values():
                raise Refused(f"{draft.name(player)} had not joined at entry {old.origin}.")
        then = _floored(then)
        about_the_box = any(fact.name.startswith(BOX_FACT) and not is_card(fact) for fact in old.facts)
        today = then if about_the_box else _with_box_of(then, draft.position)
        try:
            new, sentence = rehearse(then if changes else today, old.verb, answers, self.time)
            if new.unchecked:
                raise new.unchecked
        except (Needs, Refused):  # the figure or the deed may have been entered since
            new, sentence = rehearse(today, old.verb, answers, self.time)
        if (sentence, tuple(new.transfers)) == (old.sentence, old.transfers):
            raise Unchanged(f"Entry {self.number} would come out the same.")
        _check_kind("The corrected entry would have", self.number, (), new.facts)
        for warning in new.warnings:
            if warning not in old.entry.overridden:
                draft.warn(warning)
        if not new.unchecked:
            draft.cautions += new.cautions
        draft.working, draft.unchecked = new.working, new.unchecked
        self.kept.update(changes=changes, origin=old.origin, action=old.verb)
        self.kept.update(answers=answers, sentence=sentence)
        return new

    def _blame(self, problem: str, culprit: Callable[[Step], bool]) -> InTheWay:
        step = next((step for step in reversed(self.later) if culprit(step)), self.old)
        number = step.entry.number
        return InTheWay(f"{problem}; entry {number} is in the way: {step.sentence}.", number)

    def _check_deeds(self, transfers: list[Transfer]) -> None:
        touched = _deeds_touched(transfers)

        def moves_a_deed(step: Step) -> bool:
            # Adding a deed to the box does not count: it was in the real box all along.
            return step.verb != "add-deed" and bool(touched & _deeds_touched(step.transfers))

        if any(map(moves_a_deed, self.later)):
            raise self._blame("Its deed has since been traded, mortgaged or built on", moves_a_deed)

    def _check_bankrupts(self, draft: Draft) -> None:
        """Someone who has since lost everything can neither give anything back nor be handed it."""
        changed = draft.before.state.balances.items() ^ draft.position.state.balances.items()
        for player in sorted({account for (account, _), _ in changed}):
            if any(map(ruins := _ruins(player), self.later)):
                raise self._blame(f"{draft.name(player)} has since gone bankrupt or left", ruins)

    def _change(self, draft: Draft, fact: Fact) -> None:
        if draft.position.state.facts.get(fact.name) != fact.previous and not is_card(fact):
            raise self._blame("That has been changed again since", _sets(fact.name))
        draft.set(fact.name, fact.value, fact.part)

    def _check_outcome(self, draft: Draft) -> None:
        for account, item, problem in shortages(draft.position):
            raise self._blame(f"Afterwards {problem}", _gives(account, item))
        names = [draft.name(player) for player in draft.position.players]
        if len(set(map(fold, names))) < len(names):
            raise Refused("Two players would have the same name.")
        draft.position.game.finish(draft)

    def _dependents(self, then: Position, new: Draft) -> list[int]:
        was = then.after(self.old.transfers, self.old.facts)
        now = then.after(new.transfers, new.facts)
        found = []
        for step in self.later:
            if step.verb in then.game.actions and _depends(step, was, now):
                found.append(step.entry.number)
            for position in (was, now):
                position.advance(step.transfers, step.facts)
        return found


def _sets(name: str) -> Callable[[Step], bool]:
    return lambda step: any(fact.name == name for fact in step.facts)


def _ruins(player: str) -> Callable[[Step], bool]:
    return lambda step: step.verb in ("bankrupt", "pill", "leave") and step.answers["player"] == player


def _gives(account: str, item: str) -> Callable[[Step], bool]:
    if accounts.is_liability(item):  # a claim is used up by coming back
        return lambda step: any((t.debit, t.item) == (account, item) for t in step.transfers)
    items = (item, accounts.HOCK) if item == accounts.TROPHY else (item,)
    return lambda step: any(t.credit == account and t.item in items for t in step.transfers)


def _floored(then: Position) -> Position:
    """An earlier correction can leave the past overdrawn; a rule must see that as nothing, not less."""
    owing = [(account, item) for account, item, _ in shortages(then) if account != BANK]
    top_ups = [Transfer(BANK, account, item, -then.free(account, item)) for account, item in owing]
    return then.after(top_ups) if top_ups else then


def _with_box_of(then: Position, now: Position) -> Position:
    paths = {**then.box.flat, **now.box.flat}
    added = [key for key in now.box.deeds if key not in then.box.deeds]
    return then.after(
        [Transfer(accounts.BOX, BANK, accounts.title(key), 1) for key in added],
        [Fact(BOX_FACT + path, now.box.flat.get(path), None) for path in paths],
    )


def _deeds_touched(transfers: Iterable[Transfer]) -> set[str]:
    names = (name for transfer in transfers for name in (transfer.credit, transfer.debit, transfer.item))
    return {accounts.subject_of(n) for n in names if accounts.kind_of(n) in ("deed", "mortgage", "lot")}


def _advance_what_was_spent(draft: Draft) -> str:
    said = ""
    for player in draft.position.players:
        if (short := -draft.position.cash(player)) > 0:
            draft.transfer(BANK, player, CASH, short, ADVANCE)
            draft.transfer(player, BANK, accounts.debt(player), short, ADVANCE)
            said += f"; {draft.name(player)} owes {draft.name(BANK)} {dollars(short)}"
    return said


def _net(transfers: Iterable[Transfer]) -> Counter[tuple[str, str, str]]:
    """Amounts alone: the same whether a bill was paid or left owing."""
    net: Counter[tuple[str, str, str]] = Counter()
    for credit, debit, item, quantity, _ in transfers:
        net[credit, debit, CASH if accounts.is_debt(item) else item] += quantity
    return net


def _depends(step: Step, was: Position, now: Position) -> bool:
    outcome = _outcome(now, step)
    return outcome != _LACKS_CASH and _net(step.transfers) != outcome != _outcome(was, step)


def _outcome(position: Position, step: Step) -> Counter[tuple[str, str, str]] | str:
    """What the step would move here, which is nothing if it is impossible; or what it lacks."""
    try:
        return _net(rehearse(_floored(position), step.verb, step.answers)[0].transfers)
    except Unaffordable:
        return _LACKS_CASH
    except Needs as needs:
        return needs.figure
    except NotPosted:
        return Counter()
