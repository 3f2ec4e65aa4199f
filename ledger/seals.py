"""Writing a ledger's seals, and checking what is read against them.

Format 1 has no seals. `MissingSeals` handles such a file, so no other code needs to know the format.
"""

from collections.abc import Callable, Sequence

from ledger.database import LedgerDatabase
from ledger.failures import Damaged, sqlite_reading
from ledger.rows import Rows, read_rows, seal_of
from ledger.schema import migrations

_LAST_ENTRY = "SELECT coalesce(max(number), 0) FROM entries"


class Seals:
    """The stored checksum of each entry and each checkpoint."""

    show_every_change = True  # so a file that passes them is as it was written

    def __init__(self, database: LedgerDatabase) -> None:
        self._database = database

    def add(self, rows: Rows) -> None:
        """Seal the next entry, before its rows are inserted."""
        seal = seal_of(self.at(rows.number - 1), rows)
        self._database.db.conn.execute("INSERT INTO seals VALUES (?, ?)", (rows.number, seal))

    def add_for_checkpoint(self, number: int, stored: Sequence[str]) -> None:
        seal = seal_of(self.at(number), stored)
        self._database.db.execute("INSERT INTO checkpoint_seals VALUES (?, ?)", (number, seal))

    def at(self, number: int) -> str:
        """An entry's seal, which stands for the whole history up to it."""
        return str(self._database.value("SELECT seal FROM seals WHERE entry = ?", number) or "")

    def last_number(self) -> int:
        """The last entry that was written. A seal with no entry counts, so that reading reports the loss."""
        last_seal = "SELECT coalesce(max(entry), 0) FROM seals"
        return int(self._database.value(f"SELECT max(({_LAST_ENTRY}), ({last_seal}))"))

    def checkpoint_numbers(self) -> list[int]:
        """The entries after which a checkpoint was written, even if it has since been lost."""
        both = "SELECT entry FROM checkpoints UNION SELECT entry FROM checkpoint_seals"
        return [number for (number,) in self._database.rows(both)]

    def match_checkpoint(self, number: int, stored: Sequence[str]) -> bool:
        seal = self._database.value("SELECT seal FROM checkpoint_seals WHERE entry = ?", number)
        return bool(seal == seal_of(self.at(number), stored))

    def checked_rows(self, first: int, last: int) -> list[Rows]:
        """The rows of a range of entries. Raises `Damaged`, naming the first entry that is not sound."""
        database = self._database
        first, last = max(first, 1), min(last, self.last_number())
        try:
            with sqlite_reading(database.path, f"{database.path} cannot be read"):
                found = read_rows(database.db.conn, first, last)
        except Damaged as error:
            if first >= last:
                raise database.damaged(f"entry {first} cannot be read") from error
            middle = (first + last) // 2  # halve the range, to name the entry
            return self.checked_rows(first, middle) + self.checked_rows(middle + 1, last)
        is_sound = self._check_for(first, last)
        for index, number in enumerate(range(first, last + 1)):
            if index >= len(found) or found[index].number != number:
                raise database.damaged(f"entry {number} is missing")
            if not is_sound(found[index]):
                raise database.damaged(f"entry {number} is not as it was written")
        return found

    def _check_for(self, first: int, last: int) -> Callable[[Rows], bool]:
        spanning = "SELECT entry, seal FROM seals WHERE entry BETWEEN ? AND ?"
        seals = {0: "", **dict(self._database.rows(spanning, first - 1, last))}
        return lambda rows: seals.get(rows.number) == seal_of(seals.get(rows.number - 1), rows)

    def expects(self, definition: str) -> bool:
        """Whether this file should have the table, view or trigger of that name in today's format."""
        return True

    def blame_damage_for(self, error: Exception) -> None:
        """Raise `Damaged` if damage may have caused an error. With seals, it can only be a bug."""


class MissingSeals(Seals):
    """Stands in for the seals of a format 1 file, until its first new entry adds them."""

    show_every_change = False

    def add(self, rows: Rows) -> None:
        migrations.apply(self._database.db)
        Seals(self._database).add(rows)

    def at(self, number: int) -> str:
        seal = ""
        for rows in self.checked_rows(1, number):
            seal = seal_of(seal, rows)
        return seal

    def last_number(self) -> int:
        return int(self._database.value(_LAST_ENTRY))

    def checkpoint_numbers(self) -> list[int]:
        return [number for (number,) in self._database.rows("SELECT entry FROM checkpoints")]

    def match_checkpoint(self, number: int, stored: Sequence[str]) -> bool:
        return True

    def _check_for(self, first: int, last: int) -> Callable[[Rows], bool]:
        return _is_well_formed

    def expects(self, definition: str) -> bool:
        return "seal" not in definition

    def blame_damage_for(self, error: Exception) -> None:
        raise self._database.damaged("one of its records makes no sense") from error


def _is_well_formed(rows: Rows) -> bool:
    """Whether each column has its type, which is all that can be asked of an entry with no seal."""
    texts = [*rows.head[1:8], *(v for t in rows.transfers for v in (*t[:3], *t[4:]))]
    texts += [value for fact in rows.facts for value in fact]
    numbers = [*(transfer[3] for transfer in rows.transfers), *(link or 0 for link in rows.head[8:])]
    return all(isinstance(text, str) for text in texts) and all(isinstance(n, int) for n in numbers)


def seals_of(database: LedgerDatabase) -> Seals:
    """The seals as they are now. Another program may migrate the file, so do not keep the result."""
    return Seals(database) if database.value("PRAGMA user_version") > 1 else MissingSeals(database)
