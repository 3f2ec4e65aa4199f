"""Storage faults, each as one sentence for a person."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class LedgerError(Exception):
    pass


class Damaged(LedgerError):
    """The file cannot be read as a game; a backup may help."""


_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_READONLY_DBMOVED: "the file has been moved or deleted",
    sqlite3.SQLITE_BUSY: "another program is holding the file",
    sqlite3.SQLITE_CANTOPEN: "the file or its folder cannot be opened",
    sqlite3.SQLITE_IOERR: "the disk reported an error, and may be full",
}


@contextmanager
def explained(path: Path | None, failure: str) -> Iterator[None]:
    """Turn whatever the file or the disk does wrong into `failure` and its cause."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0)
        code = code if code in _CAUSES else code & 0xFF
        if code in _CAUSES:
            raise LedgerError(f"{failure}: {_CAUSES[code]}.") from error
        if code == sqlite3.SQLITE_NOTADB:
            raise Damaged(f"{path} is not a Banker game, or its start is damaged.") from error
        raise Damaged(f"{failure}: the file is damaged or cut short ({error}).") from error
    except OSError as error:
        raise LedgerError(f"{failure}: {(error.strerror or str(error)).lower()}.") from error
    except (ValueError, TypeError, KeyError) as error:
        raise Damaged(f"{failure}: the file holds a damaged record.") from error
