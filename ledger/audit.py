"""Checks that hold for any ledger. Each yields a sentence for every fault it finds."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime

from ledger.records import State
from ledger.schema import TABLES
from ledger.store import Ledger


def faults(ledger: Ledger) -> list[str]:
    # The other checks mean nothing on a broken file.
    return list(_file(ledger)) or [*_guards(ledger), *_sums(ledger), *_replay(ledger)]


def _file(ledger: Ledger) -> Iterator[str]:
    for (finding,) in ledger.rows("PRAGMA integrity_check(5)"):
        if finding != "ok":
            yield f"The file is damaged: {' '.join(finding.split())}."
    for table, row, *_ in ledger.rows("PRAGMA foreign_key_check"):
        yield f"Row {row} of {table} refers to an entry that is missing."


def _guards(ledger: Ledger) -> Iterator[str]:
    present = {name for (name,) in ledger.rows("SELECT name FROM sqlite_master WHERE type = 'trigger'")}
    for table in TABLES:
        if not {f"{table}_no_update", f"{table}_no_delete"} <= present:
            yield f"The guard that keeps {table} append-only has been removed."


def _sums(ledger: Ledger) -> Iterator[str]:
    sums: Counter[str] = Counter()
    for (_, item), balance in ledger.state_after(ledger.last_number()).balances.items():
        sums[item] += balance
    for item, total in sums.items():
        if total:
            yield f"The balances of {item} sum to {total}, not to zero."


def _replay(ledger: Ledger) -> Iterator[str]:
    state, expected = State(), 1
    checkpoints = {number for (number,) in ledger.rows("SELECT entry FROM checkpoints")}
    for entry in ledger.entries(1, ledger.last_number()):
        if entry.number != expected:
            yield f"Entry {expected} is missing."
        expected = entry.number + 1
        try:
            datetime.fromisoformat(entry.time)
        except (TypeError, ValueError):
            yield f"Entry {entry.number} has no readable time."
        state.apply(entry.transfers)
        for fact in entry.facts:
            if state.facts.get(fact.name) != fact.previous:
                yield f"Entry {entry.number} does not follow from the last value of {fact.name}."
            state.apply((), [fact])
        if entry.number in checkpoints and ledger.last_checkpoint(entry.number)[1] != state:
            yield f"The checkpoint at entry {entry.number} differs from the entries before it."
