"""Backups, filed under the game that they are of and not under its path.

A backup only ever grows, by entries that have passed their seal. A history that parts from it gets a
backup of its own.
"""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple

from banker.storage import data_folder
from banker.storage.data_folder import SideFile
from ledger import audit
from ledger.failures import Busy, Damaged, LedgerError, translate_errors
from ledger.files import COMMAND_TIMEOUT, SCREEN_TIMEOUT
from ledger.histories import relation, sound_entries
from ledger.records import Entry, Mark
from ledger.store import Ledger

MOST_HISTORIES = 5  # of one game


def _key(opening_request: str | None) -> str:
    return hashlib.sha256(str(opening_request).encode()).hexdigest()[:16]


class _Contents(NamedTuple):
    """Which game a file holds, and how far it goes."""

    key: str
    last_number: int
    last_request: str


def _contents(ledger: Ledger) -> _Contents:
    last = ledger.last_number()
    return _Contents(_key(ledger.request_of(1)), last, str(ledger.request_of(last)))


def _opened(paths: Sequence[Path], timeout: float = SCREEN_TIMEOUT) -> Iterator[Ledger]:
    """Open each readable ledger in turn. Each is closed when the next is asked for."""
    for path in paths:
        try:
            ledger = Ledger.open(path, timeout)
        except Busy:
            raise
        except LedgerError:
            continue
        with closing(ledger):
            try:
                _contents(ledger)
            except Damaged:
                continue
            yield ledger


def every_backup() -> list[Path]:
    _refile_old_backups()
    return sorted(data_folder.folder("backups").glob("*.db"))


def _of_game(key: str) -> list[Path]:
    return [path for path in every_backup() if path.name.startswith(key)]


def _copies_of(ledger: Ledger) -> list[Path]:
    return _of_game(_key(ledger.request_of(1)))


def _longest_first(paths: Sequence[Path]) -> list[Path]:
    lengths = {ledger.path: ledger.last_number() for ledger in _opened(paths)}
    return sorted(paths, key=lambda path: (-lengths.get(path, 0), -path.stat().st_mtime_ns))


# What each path held when it was last backed up, for when the file there can no longer say.


def _note_file(path_key: str) -> SideFile[_Contents]:
    return SideFile(data_folder.folder("backups", "paths", f"{path_key}.json"), _Contents)


def _note(path_key: str, ledger: Ledger) -> None:
    file, held = _note_file(path_key), _contents(ledger)
    if file.read() != held:
        file.write(held)


def forget(path: Path) -> None:
    _note_file(data_folder.key_of(path)).path.unlink(missing_ok=True)


def _noted(path: Path) -> tuple[str, Mark] | None:
    _refile_old_backups()
    held = _note_file(data_folder.key_of(path)).read()
    if held and 0 < held.last_number < 2**62:
        return held.key, (held.last_number, held.last_request)
    return None


def _backup_holding(key: str, mark: Mark) -> Path | None:
    """The backup of a game that holds a mark; or else that game's longest backup."""
    copies = _longest_first(_of_game(key))
    exact = [ledger.path for ledger in _opened(copies) if ledger.holds(mark)]
    return next(iter(exact or copies), None)


def _refile_old_backups() -> None:
    """Rename any backup that is named after its game's path, as the first release named them."""
    for old in data_folder.folder("backups").glob("*-????????????????.db"):
        with suppress(LedgerError, OSError):
            with closing(Ledger.open(old)) as ledger:
                _note(old.stem[-16:], ledger)
                key = _key(ledger.request_of(1))
            old.rename(data_folder.unused(old.with_name(f"{key}.db")))


# Making them


def _store(source: Ledger) -> Path:
    """Extend the backup that shares a ledger's history, or make one. Returns its path."""
    key, last = _key(source.request_of(1)), source.last_number()
    copies = _of_game(key)
    for backup in _opened(copies, COMMAND_TIMEOUT):
        if backup.path and _extended(backup, source):
            return backup.path
    with closing(Ledger.in_memory(*source.entries(1, last))) as copy:
        data_folder.folder("backups").mkdir(parents=True, exist_ok=True)
        copy.save_as(made := data_folder.unused(data_folder.folder("backups", f"{key}.db")))
    for shortest in _longest_first(copies)[MOST_HISTORIES - 1 :]:
        shortest.unlink()
    return made


def _extended(backup: Ledger, source: Ledger) -> bool:
    """Give a backup the entries that it lacks. False if it is damaged, or is of a different history."""
    with suppress(Damaged):
        if not (found := relation(backup, source)).in_line or found.covers:
            return found.covers
        with backup.writing():
            if (found := relation(backup, source)).in_line:  # another program may have been here meanwhile
                backup.extend(source.entries(found.shared + 1, found.shared + found.behind))
            return found.in_line
    return False


def back_up(path: Path, *, thorough: bool = False, played: bool = True) -> None:
    """Add the new entries to the game's backup. With `thorough`, then check every byte of both.

    Until a file has been `played` on, whatever it displaced goes on being offered.
    """
    with translate_errors(path, "No backup was made"), closing(Ledger.open(path, COMMAND_TIMEOUT)) as source:
        kept = _store(source)
        if played or not displaced(source):
            _note(data_folder.key_of(path), source)
        if not thorough:
            return
        if found := audit.damage(source) or disagreements(source):
            raise Damaged(found[0])
        with closing(Ledger.open(kept, COMMAND_TIMEOUT)) as backup:
            spoiled = audit.damage(backup)
        if spoiled:
            kept.replace(kept.with_name(f"{kept.name[:16]}.damaged"))
            _store(source)


def disagreements(ledger: Ledger) -> list[str]:
    """Where a file differs from its backups. Without seals, nothing else may show a change."""
    found = []
    for backup in _opened(_copies_of(ledger)):
        with suppress(Damaged):
            _, ahead, behind, number = relation(ledger, backup)
            if number and not (ahead and behind) and not audit.damage(backup):
                found.append(f"Entry {number} of {ledger.path} differs from its backup, {backup.path}.")
    return found


def keep(opening_request: str, recent: Sequence[Entry], now_there: Path) -> Path | None:
    """Back up a history whose file has gone, from its last entries and any copy that reaches them."""
    first, earlier = recent[0], None
    with suppress(LedgerError, OSError):
        for ledger in _opened([*_of_game(_key(opening_request)), now_there] if first.number > 1 else []):
            with suppress(Damaged):
                if not earlier and ledger.holds((first.number, first.request)):
                    earlier = ledger.entries(1, first.number - 1)
        if earlier or first.number == 1:
            with closing(Ledger.in_memory(*earlier or (), *recent)) as whole:
                _note(data_folder.key_of(now_there), whole)
                return _store(whole)
    return None


# Using them


def displaced(ledger: Ledger) -> Path | None:
    """The backup of what used to be at a ledger's path, if the file there has lost some of it."""
    noted = ledger.path and _noted(ledger.path)
    return _backup_holding(*noted) if noted and not ledger.holds(noted[1]) else None


def best_for(path: Path) -> Path | None:
    """The backup nearest to what is in the file; or of what it displaced, if it is sound or cannot say."""
    for ledger in _opened([path]):
        copies = _longest_first(_copies_of(ledger))
        if path.resolve() in map(Path.resolve, copies):
            return path
        if (kept := displaced(ledger)) and not audit.damage(ledger):
            return kept
        if copies:
            shared = {}
            for copy in _opened(copies):
                with suppress(Damaged):
                    shared[copy.path] = relation(ledger, copy).shared
            return max(copies, key=lambda copy: shared.get(copy, 0))
    noted = _noted(path)
    return _backup_holding(*noted) if noted else None


def recognise(ledger: Ledger) -> Path | None:
    """Note what a file holds, so that its name finds its backup; or return what it has displaced."""
    kept = displaced(ledger)
    if not kept and ledger.path and _copies_of(ledger):
        _note(data_folder.key_of(ledger.path), ledger)
    return kept


def recovered(path: Path) -> Ledger | None:
    """A ledger in memory: the backup, and then what is sound in the file. None if it gains nothing."""
    backup = best_for(path)
    with ExitStack() as closer:
        sources = []
        for source in filter(None, (backup, path)):
            with suppress(LedgerError):
                sources.append(closer.enter_context(closing(Ledger.open(source))))
        if not backup and not any(map(audit.damage, sources)):
            return None
        entries = list(sound_entries(sources))
    return Ledger.in_memory(*entries) if entries else None
