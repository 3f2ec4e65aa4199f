"""One ledger: append an entry, read entries back, and find the state after any of them."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from sqlite_utils import Database

from ledger.errors import LedgerError, explained
from ledger.files import blank_database, open_database, staged, write_copy
from ledger.records import Entry, Fact, Json, State, Transfer

# Opening reads one checkpoint and fewer than this many entries, however long the game.
CHECKPOINT_EVERY = 200


class Total(NamedTuple):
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


def _encode(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class Ledger:
    def __init__(self, db: Database, path: Path | None) -> None:
        self._db = db
        self.path = path

    @classmethod
    def open(cls, path: Path) -> "Ledger":
        return cls(open_database(path), path)

    @classmethod
    def in_memory(cls, opening: Entry) -> "Ledger":
        ledger = cls(blank_database(), None)
        with ledger.writing():
            ledger.append(opening)
        return ledger

    def save_as(self, path: Path) -> None:
        """Write a ledger that is in memory to a new file, whole or not at all."""
        with explained(path, f"{path} could not be created"):
            if path.exists():
                raise LedgerError(f"{path} already exists, and a new game never overwrites a file.")
            if not path.parent.is_dir():
                raise LedgerError(f"There is no folder {path.parent}.")
            with staged(path) as scratch:
                write_copy(self._db, scratch)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Hold the write lock; what is appended inside is on disk when the block ends, or not at all."""
        with explained(self.path, "The entry was not saved"):
            # Taken at once, because a deferred lock fails outright when another process writes.
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._db.commit()
            except BaseException:
                self._db.rollback()
                raise

    def append(self, entry: Entry) -> None:
        """Call inside `writing`."""
        number, connection = entry.number, self._db.conn
        words = (entry.time, entry.request, entry.action, entry.description)
        details = (dict(entry.answers), entry.working, entry.overridden)
        links = (entry.target, entry.undo_next, entry.redo_next)
        connection.execute(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (number, *words, *map(_encode, details), *links),
        )
        connection.executemany(
            "INSERT INTO transfers VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            [(number, *transfer) for transfer in entry.transfers],
        )
        connection.executemany(
            "INSERT INTO facts VALUES (NULL, ?, ?, ?, ?, ?)",
            [(number, f.name, _encode(f.value), _encode(f.previous), f.part) for f in entry.facts],
        )

    def checkpoint(self, number: int, state: State) -> None:
        """Call inside `writing` after each entry; it keeps the state when one is due."""
        if number % CHECKPOINT_EVERY == 0:
            balances = [[*key, balance] for key, balance in state.balances.items()]
            self._db.execute(
                "INSERT INTO checkpoints VALUES (?, ?, ?)", (number, _encode(balances), _encode(state.facts))
            )

    @contextmanager
    def _reading(self) -> Iterator[None]:
        with explained(self.path, f"{self.path} cannot be read"):
            yield

    def rows(self, sql: str, *parameters: str | int) -> Sequence[Any]:
        with self._reading():
            return self._db.execute(sql, parameters).fetchall()

    def last_number(self) -> int:
        return int(self.rows("SELECT coalesce(max(number), 0) FROM entries")[0][0])

    def number_of(self, request: str) -> int | None:
        found = self.rows("SELECT number FROM entries WHERE request = ?", request)
        return found[0][0] if found else None

    def entry(self, number: int) -> Entry:
        with self._reading():
            (found,) = self.entries(number, number)
        return found

    def entries(self, first: int, last: int) -> list[Entry]:
        transfers: dict[int, list[Transfer]] = defaultdict(list)
        facts: dict[int, list[Fact]] = defaultdict(list)
        span = "WHERE entry BETWEEN ? AND ? ORDER BY entry, id"
        with self._reading():
            heads = self.rows("SELECT * FROM entries WHERE number BETWEEN ? AND ?", first, last)
            for _, number, *transfer in self.rows(f"SELECT * FROM transfers {span}", first, last):
                if not isinstance(transfer[3], int):
                    raise TypeError(transfer)
                transfers[number].append(Transfer(*transfer))
            for _, number, name, value, old, part in self.rows(f"SELECT * FROM facts {span}", first, last):
                facts[number].append(Fact(name, json.loads(value), json.loads(old), part))
            return [
                Entry(
                    number,
                    time,
                    request,
                    action,
                    description,
                    tuple(transfers[number]),
                    tuple(facts[number]),
                    json.loads(answers),
                    tuple((label, amount) for label, amount in json.loads(working)),
                    tuple(json.loads(overridden)),
                    *links,
                )
                for number, time, request, action, description, answers, working, overridden, *links in heads
            ]

    def links_to(self, target: int) -> list[Link]:
        found = self.rows("SELECT number, action, target FROM entries WHERE target = ?", target)
        return sorted(Link(*row) for row in found)

    def undo_pointers(self, first: int) -> dict[int, int | None]:
        return dict(self.rows("SELECT number, undo_next FROM entries WHERE number >= ?", first))

    def last_value(self, fact: str) -> Json:
        """The latest value that a fact had before it was cleared."""
        latest = "SELECT value FROM facts WHERE name = ? AND value != 'null' ORDER BY id DESC LIMIT 1"
        with self._reading():
            return next((json.loads(value) for (value,) in self.rows(latest, fact)), None)

    def last_checkpoint(self, number: int) -> tuple[int, State]:
        found = self.rows("SELECT * FROM checkpoints WHERE entry <= ? ORDER BY entry DESC LIMIT 1", number)
        if not found:
            return 0, State()
        start, balances, facts = found[0]
        with self._reading():
            held = {(account, item): int(balance) for account, item, balance in json.loads(balances)}
            return start, State(held, dict(json.loads(facts)))

    def state_after(self, number: int) -> State:
        start, state = self.last_checkpoint(number)
        for entry in self.entries(start + 1, number):
            state.apply(entry.transfers, entry.facts)
        return state

    def trial_balance(self, through: int) -> list[Total]:
        """Up to an entry, so that it agrees with what the caller has read while the game goes on."""
        sums = """SELECT account, item, sum(debits), sum(credits), sum(debits - credits) FROM (
            SELECT entry, debit AS account, item, quantity AS debits, 0 AS credits FROM transfers
            UNION ALL SELECT entry, credit, item, 0, quantity FROM transfers
        ) WHERE entry <= ? GROUP BY item, account"""
        return [Total(*row) for row in self.rows(sums, through)]
