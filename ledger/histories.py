"""Two copies of a history: how they relate, and piecing a sound one together from them."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ledger.failures import Damaged
from ledger.records import Entry
from ledger.store import Ledger


class Relation(NamedTuple):
    """How one history stands to another, in numbers of entries."""

    shared: int  # at the start of both; 0 for two different games
    ahead: int  # after those, in the first only
    behind: int  # after those, in the second only
    mismatch: int  # the first shared entry whose two copies differ, so that one is damaged; or 0

    @property
    def in_line(self) -> bool:
        """Whether one history is the start of the other, or they are the same."""
        return bool(self.shared) and not (self.mismatch or (self.ahead and self.behind))

    @property
    def covers(self) -> bool:
        """Whether the first history has all of the second."""
        return self.in_line and not self.behind


def relation(first: Ledger, second: Ledger) -> Relation:
    """Compare two histories: by their requests for where they part, and by their seals for damage."""

    def parted(number: int) -> bool:
        return not second.holds(first.mark(number))

    def differs(number: int) -> bool:
        with suppress(Damaged):
            return first.seal_at(number) != second.seal_at(number)
        return True

    ours, theirs = first.last_number(), second.last_number()
    numbers = range(1, min(ours, theirs) + 1)
    shared = bisect_left(numbers, True, key=parted) if parted(len(numbers)) else len(numbers)
    mismatch = bisect_left(numbers[:shared], True, key=differs) + 1 if differs(shared) else 0
    return Relation(shared, ours - shared, theirs - shared, mismatch)


def sound_entries(sources: Sequence[Ledger]) -> Iterator[Entry]:
    """The history of the first source, and of the others for as long as they carry it on."""
    last: Entry | None = None
    while last := _following(last, sources):
        yield last


def _following(last: Entry | None, sources: Sequence[Ledger]) -> Entry | None:
    for source in sources:
        with suppress(Damaged):
            if not last or source.holds((last.number, last.request)):
                return source.entry(last.number + 1 if last else 1)
    return None
