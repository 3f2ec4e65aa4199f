"""Backups. Each is named after the game that it holds, so a renamed game still finds it.

A backup only grows, by entries that have passed their seal. A history that parts from it gets a backup of
its own, and none is deleted until its game is erased.
"""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from banker.storage import data_folder, earlier_releases
from banker.storage.data_folder import SideFile
from ledger import audit
from ledger.failures import Busy, Damaged, LedgerError, translate_errors
from ledger.files import COMMAND_TIMEOUT, SCREEN_TIMEOUT, locked
from ledger.histories import relation, sound_entries
from ledger.records import Entry, Mark
from ledger.store import Ledger


def game_key(opening_request: str | None) -> str:
    """A short key for a game and all its copies, with which the name of each of its backups begins."""
    return hashlib.sha256(str(opening_request).encode()).hexdigest()[:16]


class _Contents(NamedTuple):
    """Which game a file holds, and how far it goes."""

    key: str
    last_number: int
    last_request: str


def _contents(ledger: Ledger) -> _Contents:
    last = ledger.last_number()
    return _Contents(game_key(ledger.request_of(1)), last, str(ledger.request_of(last)))


def opened(paths: Sequence[Path], timeout: float = SCREEN_TIMEOUT) -> Iterator[Ledger]:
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


def of_game(key: str) -> list[Path]:
    _refile_old_backups()
    return sorted(data_folder.folder("backups").glob(f"{key}*.db"))


def _copies_of(ledger: Ledger) -> list[Path]:
    return of_game(game_key(ledger.request_of(1)))


def _longest_first(paths: Sequence[Path]) -> list[Path]:
    lengths = {ledger.path: ledger.last_number() for ledger in opened(paths)}
    return sorted(paths, key=lambda path: (-lengths.get(path, 0), -path.stat().st_mtime_ns))


# What each path held when it was last backed up, for when the file there can no longer say.


def _note_file(path_key: str) -> SideFile[_Contents]:
    return SideFile(data_folder.folder("backups", "paths", f"{path_key}.json"), _Contents)


def _note(path_key: str, ledger: Ledger) -> None:
    """Note which game is at a path, and how far it goes."""
    file, held = _note_file(path_key), _contents(ledger)
    if file.read() != held:
        file.write(held)


def note_move(path: Path, moved: Path) -> None:
    """Let a file that is about to be moved find its backup from there, even if it cannot be read."""
    if held := _note_file(data_folder.key_of(path)).read():
        with suppress(OSError):  # a file that can be read needs no note
            _note_file(data_folder.key_of(moved)).write(held)


def notes_of(key: str) -> list[Path]:
    """The notes that name a game."""
    files = (_note_file(path.stem) for path in data_folder.folder("backups", "paths").glob("*.json"))
    return [file.path for file in files if (held := file.read()) and held.key == key]


def forget(path: Path) -> None:
    if data_folder.is_there(note := _note_file(data_folder.key_of(path)).path):
        note.unlink()


def _noted(path: Path) -> tuple[str, Mark] | None:
    _refile_old_backups()
    held = _note_file(data_folder.key_of(path)).read()
    if held and 0 < held.last_number < 2**62:
        return held.key, (held.last_number, held.last_request)
    return None


def _backup_holding(key: str, mark: Mark) -> Path | None:
    """Of a game's backups, the one that reaches a mark. If none does, the longest."""
    copies = _longest_first(of_game(key))
    exact = [ledger.path for ledger in opened(copies) if ledger.holds(mark)]
    return next(iter(exact or copies), None)


def _refile_old_backups() -> None:
    """Rename any backup that is named after its game's path."""
    for old, path_key in earlier_releases.path_named_backups():
        with suppress(LedgerError, OSError):
            with closing(Ledger.open(old)) as ledger:
                _note(path_key, ledger)
                key = game_key(ledger.request_of(1))
            old.rename(data_folder.unused(old.with_name(f"{key}.db")))


# Making them


def _store(source: Ledger) -> Path:
    """Extend the backup that shares a ledger's history, or make one. Returns its path."""
    key, folder = game_key(source.request_of(1)), data_folder.folder("backups")
    if folder.is_file():
        raise LedgerError("a file named “backups”, in Banker's data folder, is in the way")
    with locked(folder / ".lock", COMMAND_TIMEOUT):
        for backup in opened(of_game(key), COMMAND_TIMEOUT):
            if backup.path and _extended(backup, source):
                return backup.path
        with closing(Ledger.in_memory(*source.entries(1, source.last_number()))) as copy:
            copy.save_as(made := data_folder.unused(folder / f"{key}.db"))
    return made


def _extended(backup: Ledger, source: Ledger) -> bool:
    """Give a backup the entries that it lacks. False if it is damaged, or is of a different history."""
    with suppress(Damaged):
        found = relation(backup, source)
        if found.in_line and found.behind:
            with backup.writing():
                backup.extend(source.entries(found.shared + 1, found.shared + found.behind))
        return found.in_line
    return False


@contextmanager
def _failing_as(failure: str) -> Iterator[None]:
    """Word a fault of the disk as `failure`, so that it cannot be taken for a lost entry."""
    try:
        with translate_errors(None, failure):
            yield
    except Damaged:
        raise
    except LedgerError as error:
        raise LedgerError(failure, error.cause) from error


def back_up(path: Path, *, thorough: bool = False, played: bool = True) -> None:
    """Add a game's new entries to its backup. With `thorough`, then check every byte of both.

    If the file has replaced a longer or different history, that one is offered until the file is `played` on.
    """
    failure = "The game is saved, but its backup failed"
    with _failing_as(failure), closing(Ledger.open(path, COMMAND_TIMEOUT)) as source:
        kept = _store(source)
        if played or not displaced(source):
            _note(data_folder.key_of(path), source)
        if thorough:
            if found := audit.damage(source) or disagreements(source):
                raise Damaged(found[0])
            _renew_if_damaged(kept, source)


def _renew_if_damaged(kept: Path, source: Ledger) -> None:
    """Set a damaged backup aside. The new one also gets any sound entries that only the old one had."""
    with closing(Ledger.open(kept, COMMAND_TIMEOUT)) as backup:
        if not audit.damage(backup):
            return
        entries = list(sound_entries([source, backup]))
    kept.rename(data_folder.unused(kept.with_suffix(".damaged")))
    with closing(Ledger.in_memory(*entries)) as whole:
        _store(whole)


def disagreements(ledger: Ledger) -> list[str]:
    """A sentence for each sound backup that a file differs from. In format 1, only this may show damage."""
    found = []
    for backup in opened(_copies_of(ledger)):
        with suppress(Damaged):
            _, ahead, behind, number = relation(ledger, backup)
            if number and not (ahead and behind) and not audit.damage(backup):
                found.append(f"Entry {number} of {ledger.path} differs from its backup, {backup.path}.")
    return found


def keep(opening_request: str, recent: Sequence[Entry], now_there: Path) -> Path | None:
    """Back up a game whose file was replaced or deleted while it was open, and return the backup.

    Its recent entries are in memory. The earlier ones come from any copy that has them; None if none has.
    """
    first, earlier = recent[0], None
    with _failing_as("This game's file has been replaced or removed, and its last entries have no backup"):
        for ledger in opened([*of_game(game_key(opening_request)), now_there] if first.number > 1 else []):
            with suppress(Damaged):
                if not earlier and ledger.holds((first.number, first.request)):
                    earlier = ledger.entries(1, first.number - 1)
        if earlier or first.number == 1:
            with closing(Ledger.in_memory(*earlier or (), *recent)) as whole:
                kept = _store(whole)
                _note(data_folder.key_of(now_there), whole)
                return kept
    return None


# Using them


def displaced(ledger: Ledger) -> Path | None:
    """If a file lacks entries that its path had at the last backup, the backup that has them."""
    noted = ledger.path and _noted(ledger.path)
    return _backup_holding(*noted) if noted and not ledger.holds(noted[1]) else None


def best_for(path: Path) -> Path | None:
    """The backup to restore a file from.

    For a damaged file, that is the backup with the most entries in common. For one that has replaced
    another history, or cannot be read at all, it is the backup of what was last at its path.
    """
    for ledger in opened([path]):
        copies = _longest_first(_copies_of(ledger))
        if path.resolve() in map(Path.resolve, copies):
            return path
        if (kept := displaced(ledger)) and not audit.damage(ledger):
            return kept
        if copies:
            shared = {}
            for copy in opened(copies):
                with suppress(Damaged):
                    shared[copy.path] = relation(ledger, copy).shared
            return max(copies, key=lambda copy: shared.get(copy, 0))
    noted = _noted(path)
    return _backup_holding(*noted) if noted else None


def recognise(ledger: Ledger) -> Path | None:
    """Return `displaced(ledger)`. If there is none, note the file's game, in case it has been renamed."""
    kept = displaced(ledger)
    if not kept and ledger.path and _copies_of(ledger):
        _note(data_folder.key_of(ledger.path), ledger)
    return kept


def recovered(path: Path) -> Ledger | None:
    """A game's backup, carried on by what is sound in its file. None for a sound file with no backup."""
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
