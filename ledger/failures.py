"""Storage faults, each as one sentence for a person. Any other exception is a bug, and is not caught."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class LedgerError(Exception):
    """A fault of the file or the disk. Its message is a sentence for a person."""

    def __init__(self, failure: str, cause: str = "") -> None:
        super().__init__(f"{failure}: {cause}." if cause else failure)
        self.cause = cause or failure.removesuffix(".")  # for a caller that knows better what failed


class Damaged(LedgerError):
    """The file cannot be read as a game; a backup may help."""


class Busy(LedgerError):
    """Another program holds the file. Nothing is wrong with it."""


_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_READONLY_DBMOVED: "the file has been moved or deleted",
    sqlite3.SQLITE_CANTOPEN: "the file or its folder cannot be opened",
    sqlite3.SQLITE_PERM: "the file may not be used",
    sqlite3.SQLITE_IOERR: "the disk reported an error, and may be full",
    sqlite3.SQLITE_CONSTRAINT: "the ledger does not accept it",
}


@contextmanager
def translate_errors(path: Path | None, failure: str) -> Iterator[None]:
    """Turn whatever the file or the disk does wrong into `failure` and its cause."""
    try:
        yield
    except (sqlite3.ProgrammingError, sqlite3.InterfaceError):
        raise
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0)
        code = code if code in _CAUSES else code & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise Busy(failure, "the file is busy in another program, so try again") from error
        if code in _CAUSES:
            raise LedgerError(failure, _CAUSES[code]) from error
        if code == sqlite3.SQLITE_NOTADB:
            raise Damaged(f"{path} is not a Banker game, or its start is damaged.") from error
        detail = " ".join(str(error).split())[:80]
        raise Damaged(f"{failure}: the file is damaged or cut short ({detail}).") from error
    except OSError as error:
        raise LedgerError(failure, (error.strerror or str(error)).lower()) from error


@contextmanager
def sqlite_reading(path: Path | None, failure: str) -> Iterator[None]:
    """`translate_errors` for a block that only calls SQLite, whose errors may not be valid text."""
    try:
        with translate_errors(path, failure):
            yield
    except UnicodeDecodeError as error:
        raise Damaged(f"{failure}: the file is damaged (its schema is not text).") from error
