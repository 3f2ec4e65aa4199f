"""Undo and redo. Both are new entries; each entry records where the two stacks stand after it."""

from collections.abc import Iterator
from itertools import takewhile

from banker.engine.draft import Draft
from banker.engine.proposal import REDO, UNDO, Proposal
from banker.errors import Refused
from banker.history.earlier_corrections import BATCH
from ledger.records import REVERSAL, Entry, Json
from ledger.store import Ledger


def undo(draft: Draft, entry: Entry) -> str:
    for transfer in reversed(entry.transfers):
        draft.transfer(*transfer.reversed())
    for fact in reversed(entry.facts):
        draft.record(fact.name, fact.previous, REVERSAL)
    draft.target = entry.number
    return f"Undid entry {entry.number}: {entry.description}"


def redo(draft: Draft, entry: Entry) -> str:
    for transfer in entry.transfers:
        draft.transfer(*transfer)
    for fact in entry.facts:
        draft.record(fact.name, fact.value, fact.part)
    draft.target = entry.number
    return f"Redid entry {entry.number}: {entry.description}"


class Undoing:
    """An Undo or a Redo, ready to be worked out into a draft. An earlier release's batch is taken whole."""

    def __init__(self, ledger: Ledger, head: Entry, verb: str) -> None:
        self._verb, self._base = verb, head.number
        stack = (undo_stack if verb == UNDO else _redo_stack)(ledger, head)
        if not (top := next(stack, None)):
            raise Refused(f"There is nothing to {verb}.")
        batch = top.answers.get(BATCH)
        self._targets = [
            top,
            *takewhile(lambda entry: entry.answers.get(BATCH) == batch, stack if batch else ()),
        ]
        self.parts: list[Proposal] = []

    def run(self, draft: Draft) -> str:
        rule = undo if self._verb == UNDO else redo
        if len(self._targets) == 1:
            return rule(draft, self._targets[0])
        for base, target in enumerate(self._targets, self._base):
            part = Draft(draft.position.after())
            part.warnings = list(draft.warnings)
            self.parts.append(Proposal(self._verb, {}, rule(part, target), part, base))
            draft.absorb(part)
        return self.parts[-1].sentence


def stacks_after(ledger: Ledger, head: Entry, verb: str) -> tuple[int | None, int | None]:
    """`undo_next` and `redo_next` for the entry that follows `head`."""
    if verb == UNDO and head.undo_next:
        return ledger.entry(head.undo_next - 1).undo_next, head.number + 1
    if verb == REDO and head.redo_next:
        before_the_undo = ledger.entry(head.redo_next - 1)
        return before_the_undo.undo_next, before_the_undo.redo_next
    return head.number + 1, None


def undo_stack(ledger: Ledger, head: Entry) -> Iterator[Entry]:
    """The entries that Undo would take back, in that order."""
    number = head.undo_next
    while number:
        yield ledger.entry(number)
        number = ledger.entry(number - 1).undo_next


def _redo_stack(ledger: Ledger, head: Entry) -> Iterator[Entry]:
    number = head.redo_next
    while number and (target := ledger.entry(number).target):
        yield ledger.entry(target)
        number = ledger.entry(number - 1).redo_next


def posted_as_one(ledger: Ledger, head: Entry) -> list[Entry]:
    """The last entry; or all of a batch, or of the Undo or the Redo of one, that it ends."""

    def batch_of(entry: Entry) -> tuple[str, Json]:
        if entry.action in (UNDO, REDO) and entry.target:
            return entry.action, ledger.entry(entry.target).answers.get(BATCH)
        return "", entry.answers.get(BATCH)

    batch = batch_of(head)
    earlier = map(ledger.entry, range(head.number - 1, 0, -1) if batch[1] else ())
    return [head, *takewhile(lambda entry: batch_of(entry) == batch, earlier)]
