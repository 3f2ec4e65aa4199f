"""The open SQLite database under a ledger: its lock, its transactions and its queries."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from ledger.failures import Damaged, LedgerError, sqlite_reading, translate_errors
from ledger.files import SCREEN_TIMEOUT, blank_database, open_database, staged, write_copy

_LET_GO = object()  # in place of a file's signature


def _signature(path: Path) -> object:
    """A value that changes whenever anything writes to the file, or puts another in its place."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


class LedgerDatabase:
    """A connection to a ledger's file, which other programs may write to, replace or delete meanwhile."""

    def __init__(self, path: Path | None, timeout: float = SCREEN_TIMEOUT) -> None:
        """Open a game file, or with no path an empty ledger in memory.

        `timeout` is how long to wait for a busy file.
        """
        self.path, self._timeout = path, timeout
        self._seen = path and _signature(path)
        self.db: Database = open_database(path, timeout) if path else blank_database()

    def save_as(self, path: Path) -> None:
        """Write the ledger to a new file, whole or not at all."""
        with translate_errors(path, f"{path} could not be created"):
            if path.exists():
                raise LedgerError(f"{path} already exists, and a new game never overwrites a file.")
            if not path.parent.is_dir():
                raise LedgerError(f"There is no folder {path.parent}.")
            with staged(path) as scratch:
                write_copy(self.db, scratch)

    def close(self) -> None:
        self.db.close()

    def follow(self) -> None:
        """Reconnect if the file has changed, since another may have been put in its place."""
        if self.path and (signature := _signature(self.path)) != self._seen:
            fresh = open_database(self.path, self._timeout)
            self.db.close()
            self.db, self._seen = fresh, signature

    def let_go(self) -> None:
        """Close the file until it is next read."""
        self.db.close()
        self.db, self._seen = Database(memory=True, execute_plugins=False), _LET_GO

    @contextmanager
    def without_waiting(self) -> Iterator[None]:
        """Raise `Busy` at once inside the block, for a read that can as well be tried later."""
        timeout, self._timeout = self._timeout, 0
        self.db.execute("PRAGMA busy_timeout = 0")
        try:
            yield
        finally:
            self._timeout = timeout
            self.db.execute(f"PRAGMA busy_timeout = {int(timeout * 1000)}")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Hold the write lock; what is appended inside is on disk when the block ends, or not at all."""
        self.follow()
        with translate_errors(self.path, "The entry was not saved"):
            # SQLite trusts its cache if the file's counter is unchanged, as another game's may be by chance.
            self.db.execute("PRAGMA shrink_memory")
            # Taken at once, because a deferred lock fails outright when another process writes.
            self.db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self.db.commit()
            except BaseException:
                self.db.rollback()
                raise
        self._seen = self.path and _signature(self.path)

    def rows(self, sql: str, *parameters: str | int) -> Sequence[Any]:
        if self._seen is _LET_GO:
            self.follow()
        with sqlite_reading(self.path, f"{self.path} cannot be read"):
            return self.db.execute(sql, parameters).fetchall()

    def value(self, sql: str, *parameters: str | int) -> Any:
        return next((value for (value,) in self.rows(sql, *parameters)), None)

    def damaged(self, what: str) -> Damaged:
        return Damaged(f"{self.path} is damaged: {what}.")
