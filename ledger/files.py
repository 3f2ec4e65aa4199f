"""Opening, creating and copying ledger files without ever harming one."""

import os
import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlite_utils import Database

from ledger.errors import Damaged, LedgerError, explained
from ledger.schema import APPLICATION_ID, FORMAT, migrations

BUSY_SECONDS = 5


def _connect(path: Path, options: str) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?{options}", uri=True, timeout=BUSY_SECONDS)


def _database(connection: sqlite3.Connection) -> Database:
    db = Database(connection, execute_plugins=False)
    db.execute("PRAGMA foreign_keys = ON")
    # The rollback journal keeps a game in one file; EXTRA also syncs the journal's removal.
    db.execute("PRAGMA synchronous = EXTRA")
    db.execute("PRAGMA fullfsync = ON")
    return db


def _format_of(path: Path, connection: sqlite3.Connection) -> int:
    if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise LedgerError(f"{path} is not a Banker game.")
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise LedgerError(
            f"{path} was saved by a newer Banker (format {found}; this one reads {FORMAT}): upgrade it."
        )
    return found


def open_database(path: Path) -> Database:
    with explained(path, f"{path} cannot be opened"):
        if not path.is_file():
            raise LedgerError(f"{path} is a folder." if path.is_dir() else f"There is no game file {path}.")
        if not path.stat().st_size:
            raise Damaged(f"{path} is empty, so it is not a Banker game.")
        # A first look that cannot write: a normal open would replay another program's journal.
        with suppress(sqlite3.Error), closing(_connect(path, "mode=ro&immutable=1")) as glance:
            _format_of(path, glance)
        connection = _connect(path, "mode=rw")
        try:
            found = _format_of(path, connection)
            db = _database(connection)
            # SQLite notices a missing page, but not a missing part of the last one.
            if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
                raise Damaged(f"{path} cannot be opened: the file is cut short.")
            if found < FORMAT:
                migrations.apply(db)
        except BaseException:
            connection.close()
            raise
        return db


def blank_database() -> Database:
    db = _database(sqlite3.connect(":memory:"))
    migrations.apply(db)
    return db


@contextmanager
def staged(path: Path, *, replace: bool = False) -> Iterator[Path]:
    """A scratch file that becomes `path` only once it is whole. FileExistsError unless `replace`."""
    scratch = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        if not replace:
            path.touch(exist_ok=False)  # claims the name; Android and FAT have no hard links
        scratch.replace(path)
        with suppress(OSError):  # Windows cannot sync a folder
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_copy(db: Database, scratch: Path) -> None:
    with closing(_connect(scratch, "mode=rwc")) as copy:
        copy.execute("PRAGMA synchronous = OFF")  # `staged` syncs, once the source is free again
        db.conn.backup(copy)
        if copy.execute("PRAGMA quick_check").fetchone()[0] != "ok":
            raise Damaged("The game's file is damaged.")


def copy_file(source: Path, destination: Path) -> None:
    """Copy a ledger that may be in use. A damaged source never replaces a good copy."""
    with (
        explained(source, f"{source} could not be copied"),
        staged(destination, replace=True) as scratch,
        closing(open_database(source)) as db,
    ):
        write_copy(db, scratch)
