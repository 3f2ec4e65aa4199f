"""Opening, creating and copying ledger files without ever harming one."""

import os
import sqlite3
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePath

from sqlite_utils import Database

from ledger.failures import Damaged, LedgerError, sqlite_reading, translate_errors
from ledger.schema import APPLICATION_ID, FORMAT, migrations

# How long to wait for another program: as a command may, and as a screen may.
COMMAND_TIMEOUT, SCREEN_TIMEOUT = 5.0, 0.3
_ABANDONED_SECONDS = 60  # no write of ours takes this long
_SCRATCH = f".{'[0-9a-f]' * 32}.part"
_MAGIC = b"SQLite format 3\0"
_in_use: dict[int, tuple[int, int]] = {}  # the device and inode that each open connection is on


class _Connection(sqlite3.Connection):
    def close(self) -> None:
        super().close()
        _in_use.pop(id(self), None)


def sqlite_uri(path: PurePath) -> str:
    """A path as SQLite's URI. It takes no host, so a network drive's server goes in the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _connect(path: Path, options: str, timeout: float = COMMAND_TIMEOUT) -> sqlite3.Connection:
    return sqlite3.connect(
        f"{sqlite_uri(path.resolve())}?{options}", uri=True, timeout=timeout, factory=_Connection
    )


def _database(connection: sqlite3.Connection) -> Database:
    db = Database(connection, execute_plugins=False)
    db.execute("PRAGMA foreign_keys = ON")
    # The rollback journal keeps a game in one file; EXTRA also syncs the journal's removal.
    db.execute("PRAGMA synchronous = EXTRA")
    db.execute("PRAGMA fullfsync = ON")
    return db


def _check_format(path: Path, connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise Damaged(f"{path} is not a Banker game.")
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise LedgerError(
            f"{path} was saved by a newer Banker (format {found}; this one reads {FORMAT}): upgrade it."
        )
    if found < 1:
        raise Damaged(f"{path} cannot be opened: its start is damaged.")


def open_database(path: Path, timeout: float) -> Database:
    """Open a ledger's file, changing nothing: an older format is migrated by the first write."""
    with sqlite_reading(path, f"{path} cannot be opened"):
        if not path.is_file():
            raise LedgerError(f"{path} is a folder." if path.is_dir() else f"There is no game file {path}.")
        if not (status := path.stat()).st_size:
            raise Damaged(f"{path} is empty, so it is not a Banker game.")
        # A first look that cannot write: a normal open would replay another program's journal.
        # Not at a file that we have open, because on Unix closing it would release every lock of ours.
        if (inode := (status.st_dev, status.st_ino)) not in list(_in_use.values()):
            with suppress(sqlite3.Error), closing(_connect(path, "mode=ro&immutable=1")) as glance:
                _check_format(path, glance)
        connection = _connect(path, "mode=rw", timeout)
        _in_use[id(connection)] = inode
        try:
            connection.execute("BEGIN")
            _check_format(path, connection)
            # SQLite notices a missing page, but not a missing part of the last one.
            if path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]:
                raise Damaged(f"{path} cannot be opened: the file is cut short.")
            connection.rollback()
            return _database(connection)
        except BaseException:
            connection.close()
            raise


def blank_database() -> Database:
    db = _database(sqlite3.connect(":memory:"))
    migrations.apply(db)
    return db


def starts_as_a_database(data: bytes) -> bool:
    """Whether bytes begin a game file, even one that is cut short, newer or damaged at its start."""
    cut_short = bool(data) and _MAGIC.startswith(data[: len(_MAGIC)])
    return cut_short or data[68:72] == APPLICATION_ID.to_bytes(4)


def may_be_a_database(path: Path) -> bool:
    with path.open("rb") as file:
        return starts_as_a_database(file.read(72))


@contextmanager
def locked(path: Path, timeout: float) -> Iterator[None]:
    """Hold a lock against other programs. SQLite's works on every system, and dies with its holder."""
    with ExitStack() as held:
        with translate_errors(path, f"{path.parent} cannot be used"):
            path.parent.mkdir(parents=True, exist_ok=True)
            connection = held.enter_context(closing(_connect(path, "mode=rwc", timeout)))
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("BEGIN IMMEDIATE")
        yield


def sweep(folder: Path) -> None:
    """Remove the scratch files of writes that were killed."""
    with suppress(OSError):
        for scratch in folder.glob(_SCRATCH):
            if time.time() - scratch.stat().st_mtime > _ABANDONED_SECONDS:
                scratch.unlink()


@contextmanager
def _descriptor(folder: Path) -> Iterator[int]:
    opened = os.open(folder, os.O_RDONLY)
    try:
        yield opened
    finally:
        os.close(opened)


@contextmanager
def staged(path: Path, *, replace: bool = False) -> Iterator[Path]:
    """A scratch file that becomes `path` only once it is whole. FileExistsError unless `replace`."""
    sweep(path.parent)
    scratch = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        if not replace:
            path.touch(exist_ok=False)  # claims the name; Android and FAT have no hard links
        scratch.replace(path)
        with suppress(OSError), _descriptor(path.parent) as folder:  # Windows cannot sync one
            os.fsync(folder)
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_whole(path: Path, data: bytes, *, replace: bool = False, mode: int = 0o666) -> None:
    """Write a file, whole or not at all. FileExistsError unless `replace`."""
    if hasattr(os, "O_TMPFILE") and hasattr(os, "link") and not path.exists():
        # A file that has no name until it is whole leaves no scratch behind a kill. Not every disk has them.
        with (
            suppress(OSError),
            _descriptor(path.parent) as folder,
            os.fdopen(os.open(path.parent, os.O_TMPFILE | os.O_WRONLY, mode), "wb") as file,
        ):
            file.write(data)
            file.flush()
            os.fsync(file)
            os.link(f"/proc/self/fd/{file.fileno()}", path.name, dst_dir_fd=folder)
            with suppress(OSError):
                os.fsync(folder)
            return
    with staged(path, replace=replace) as scratch:
        scratch.touch(mode)
        scratch.write_bytes(data)


def write_copy(db: Database, scratch: Path) -> None:
    with closing(_connect(scratch, "mode=rwc")) as copy:
        copy.execute("PRAGMA synchronous = OFF")  # `staged` syncs
        copy.execute("PRAGMA journal_mode = OFF")  # so that a kill leaves only the scratch file
        db.conn.backup(copy)
