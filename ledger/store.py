"""One ledger: append an entry, read entries back, and find the state after any of them."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ledger.database import LedgerDatabase
from ledger.files import SCREEN_TIMEOUT
from ledger.records import Entry, Json, Mark, State
from ledger.rows import checkpoint_of, entry_of, rows_of, state_of
from ledger.seals import Seals, seals_of

# Opening reads one checkpoint and fewer than this many entries, however long the game.
CHECKPOINT_EVERY = 200


class Total(NamedTuple):
    """One line of the trial balance."""

    account: str
    item: str
    debits: int
    credits: int
    balance: int


class Link(NamedTuple):
    """An entry that acts on an earlier one."""

    number: int
    action: str
    target: int


class Ledger(LedgerDatabase):
    """The numbered entries of one game, in a file or in memory. Entries are added and never changed."""

    _read: tuple[Entry, ...] = ()  # by `history`

    @classmethod
    def open(cls, path: Path, timeout: float = SCREEN_TIMEOUT) -> "Ledger":
        return cls(path, timeout)

    @classmethod
    def in_memory(cls, *entries: Entry) -> "Ledger":
        ledger = cls(None)
        with ledger.writing():
            ledger.extend(entries)
        return ledger

    # Writing

    def append(self, entry: Entry) -> None:
        """Add an entry. Call inside `writing`, whose transaction also makes a migration whole or nothing."""
        number, connection, rows = entry.number, self.db.conn, rows_of(entry)
        self.seals.add(rows)
        connection.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows.head)
        transfers, facts = ([(number, *row) for row in part] for part in (rows.transfers, rows.facts))
        connection.executemany("INSERT INTO transfers VALUES (NULL, ?, ?, ?, ?, ?, ?)", transfers)
        connection.executemany("INSERT INTO facts VALUES (NULL, ?, ?, ?, ?, ?)", facts)

    def checkpoint(self, number: int, state: State) -> None:
        """Store the state if a checkpoint is due. Call inside `writing`, after each entry."""
        if number % CHECKPOINT_EVERY == 0:
            stored = checkpoint_of(state)
            self.db.execute("INSERT INTO checkpoints VALUES (?, ?, ?)", (number, *stored))
            self.seals.add_for_checkpoint(number, stored)

    def extend(self, entries: Iterable[Entry]) -> None:
        """Add the next entries of the same history, with their checkpoints. Call inside `writing`."""
        state = self.state_after(self.last_number())
        for entry in entries:
            self.append(entry)
            state.apply(entry.transfers, entry.facts)
            self.checkpoint(entry.number, state)

    # Reading. Whatever is read is first held against its seal.

    @property
    def seals(self) -> Seals:
        return seals_of(self)

    @contextmanager
    def as_damage(self) -> Iterator[None]:
        """Wrap code that uses stored records. An error that damage may explain becomes `Damaged`."""
        try:
            yield
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            self.seals.blame_damage_for(error)
            raise

    def last_number(self) -> int:
        return self.seals.last_number()

    def number_of(self, request: str) -> int | None:
        number: int | None = self.value("SELECT number FROM entries WHERE request = ?", request)
        return number

    def request_of(self, number: int) -> str | None:
        """An entry's request id. Ids are random, so one stands for the whole history up to its entry."""
        request = self.value("SELECT request FROM entries WHERE number = ?", number)
        return None if request is None else str(request)

    def mark(self, number: int) -> Mark:
        return number, str(self.request_of(number))

    def holds(self, mark: Mark) -> bool:
        return self.request_of(mark[0]) == mark[1]

    def seal_at(self, number: int) -> str:
        return self.seals.at(number)

    def entry(self, number: int) -> Entry:
        if not (found := self.entries(number, number)):
            raise self.damaged(f"entry {number} is missing")
        return found[0]

    def entries(self, first: int, last: int) -> list[Entry]:
        found = []
        for rows in self.seals.checked_rows(first, last):
            try:
                found.append(entry_of(rows))
            except (ValueError, TypeError) as error:
                raise self.damaged(f"entry {rows.number} cannot be read") from error
        return found

    def history(self) -> tuple[Entry, ...]:
        """Every entry. Those that an earlier call read are not read again, if the file still holds them."""
        if self._read and not self.holds((len(self._read), self._read[-1].request)):
            self._read = ()
        self._read += tuple(self.entries(len(self._read) + 1, self.last_number()))
        return self._read

    @contextmanager
    def _decoding(self, what: str) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError) as error:
            raise self.damaged(f"{what} cannot be read") from error

    def links(self, last: int) -> list[Link]:
        """The entries up to `last` that have a target."""
        linked = "SELECT number, action, target FROM entries WHERE target > 0 AND +number <= ?"
        return [Link(*row) for row in self.rows(linked, last)]

    def last_value(self, fact: str) -> Json:
        """The latest value that a fact had before it was cleared."""
        latest = "SELECT value FROM facts WHERE name = ? AND value != 'null' ORDER BY id DESC LIMIT 1"
        with self._decoding("an old name"):
            return json.loads(self.value(latest, fact) or "null")

    def values_of(self, pattern: str) -> list[Json]:
        """Every value that the facts matching a glob have had, the oldest first. No seal is checked."""
        found = self.rows("SELECT value FROM facts WHERE name GLOB ? ORDER BY id", pattern)
        with self._decoding("a fact"):
            return [json.loads(value) for (value,) in found]

    def last_checkpoint(self, number: int) -> tuple[int, State]:
        found = self.rows("SELECT * FROM checkpoints WHERE entry <= ? ORDER BY entry DESC LIMIT 1", number)
        if not found:
            return 0, State()
        start, *stored = found[0]
        if not self.seals.match_checkpoint(start, stored):
            raise self.damaged(f"the checkpoint at entry {start} is not as it was written")
        with self._decoding(f"the checkpoint at entry {start}"):
            return start, state_of(*stored)

    def state_after(self, number: int) -> State:
        start, state = self.last_checkpoint(number)
        for entry in self.entries(start + 1, number):
            state.apply(entry.transfers, entry.facts)
        return state

    def trial_balance(self, through: int) -> list[Total]:
        """Each account's totals through an entry, so that they match what the caller has already read."""
        sums = """SELECT account, item, sum(debits), sum(credits), sum(debits - credits) FROM (
            SELECT entry, debit AS account, item, quantity AS debits, 0 AS credits FROM transfers
            UNION ALL SELECT entry, credit, item, 0, quantity FROM transfers
        ) WHERE entry <= ? GROUP BY item, account"""
        return [Total(*row) for row in self.rows(sums, through)]
