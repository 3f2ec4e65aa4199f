"""Erasing a game for good. It only removes files, because full storage in a browser takes no other change."""

from contextlib import closing
from pathlib import Path

from banker.saves import copies, saved_games, shared_reports
from banker.storage import backups, data_folder, earlier_releases
from ledger.failures import translate_errors
from ledger.files import sweep
from ledger.store import Ledger


def _source(path: Path) -> Path | None:
    """Where a game's history can be read: in its file, or failing that in its backup."""
    return path if list(backups.opened([path])) else backups.best_for(path)


def _key(source: Path) -> str:
    """The key of the game in a readable file, or in a backup, whose name begins with it."""
    keys = [backups.game_key(ledger.request_of(1)) for ledger in backups.opened([source])]
    return keys[0] if keys else source.name[:16]


def _other_files(path: Path, key: str) -> list[Path]:
    """The other saved and deleted files of one game."""
    games = backups.opened([*saved_games.saved_games(), *saved_games.deleted_games()])
    found = [one.path for one in games if backups.game_key(one.request_of(1)) == key]
    return [other for other in found if other and other != path.resolve()]


def _is_within(backup: Path, files: list[Path]) -> bool:
    """Whether one of some files reaches a backup's last entry."""
    with closing(Ledger.open(backup)) as kept:
        return saved_games.is_held(kept.mark(kept.last_number()), files)


def _readable_backups(key: str) -> list[Path]:
    return [backup.path for backup in backups.opened(backups.of_game(key)) if backup.path]


def other_copies(path: Path) -> list[Path]:
    """The copies of a game that `erase` would leave: its other files, and backups of other histories."""
    if not (source := _source(path)):
        return []
    files = _other_files(path, key := _key(source))
    return [*files, *(kept for kept in _readable_backups(key) if not _is_within(kept, [source, *files]))]


def erase(path: Path) -> None:
    """Remove a file and any backup that no other file needs. The game's last copy takes its notes with it."""
    with translate_errors(path, f"{path} could not be erased"):
        doomed = [path, path.with_name(f"{path.name}-journal"), earlier_releases.recent_names()]
        if source := _source(path):
            files, kept = _other_files(path, key := _key(source)), _readable_backups(key)
            own = [one for one in kept if _is_within(one, [source]) and not _is_within(one, files)]
            doomed += own
            if not files and own == kept:
                doomed += data_folder.folder("backups").glob(f"{key}*")  # damaged ones too
                doomed += [*backups.notes_of(key), copies.origins_file(key).path]
                doomed += [data_folder.lobby_file(key), data_folder.auctions_file(key)]
        for file in doomed:
            file.unlink(missing_ok=True)
        backups.forget(path)
        shared_reports.forget_missing()
        for folder in (path.parent, data_folder.folder("backups")):
            sweep(folder)
