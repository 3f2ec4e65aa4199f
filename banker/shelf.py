"""Saved games: listing them, backing them up, deleting them and bringing them back."""

import shutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from banker import home
from banker.table import Table
from banker.words import listed
from ledger.errors import LedgerError, explained
from ledger.files import copy_file


@dataclass(frozen=True)
class Summary:
    path: Path
    title: str
    detail: str
    game: str = ""  # empty when the file cannot be read
    names: tuple[str, ...] = ()
    settings: Mapping[str, int | str] = field(default_factory=dict)


def note_played(table: Table) -> None:
    if table.ledger.path and not table.practice:
        home.note_recent("games", [str(table.ledger.path.resolve())])
        home.note_recent("names", map(table.position.name, table.position.players))


def _newest_first(paths: Iterable[Path]) -> list[Path]:
    files = {path.resolve() for path in paths if path.is_file()}
    return sorted(files, key=lambda path: path.stat().st_mtime, reverse=True)


def saved_games() -> list[Path]:
    return _newest_first([*home.folder("games").glob("*.db"), *map(Path, home.recent("games"))])


def deleted_games() -> list[Path]:
    return _newest_first(home.folder("deleted").glob("*.db"))


def summary(path: Path) -> Summary:
    """One bad file must not hide the others, so its fault is its summary."""
    try:
        with Table.open(path) as table, explained(path, f"{path} cannot be read"):
            position, names = table.position, tuple(map(table.position.name, table.position.players))
            when = datetime.fromisoformat(table.head.time)
            won = f"{position.name(position.winner)} won" if position.winner else "a tie"
            title = (
                f"{table.game.title}, {when.day} {when:%b %Y, %H:%M}: {won if position.over else 'in play'}"
            )
            settings = {key: position.setting(key) for key in table.game.settings}
            return Summary(path, title, listed(names), table.game.id, names, settings)
    except LedgerError as error:
        return Summary(path, f"{path.name} cannot be opened", str(error))


def back_up(path: Path) -> None:
    with explained(path, "No backup was made"):
        home.backup_path(path).parent.mkdir(parents=True, exist_ok=True)
    copy_file(path, home.backup_path(path))


def backup_of(path: Path) -> Summary | None:
    found = summary(home.backup_path(path))
    return found if found.game else None


def restore(path: Path) -> Path:
    """Copy the backup to a new game, leaving the damaged file as it is."""
    if not (backup := backup_of(path)):
        raise LedgerError(f"There is no backup of {path}.")
    with explained(path, "The backup could not be restored"):
        restored = home.new_game_path(f"{backup.game}-restored")
    copy_file(backup.path, restored)
    return restored


def _move(path: Path, shelf: str) -> Path:
    with explained(path, f"{path} could not be moved"):
        home.folder(shelf).mkdir(parents=True, exist_ok=True)
        return Path(shutil.move(path, home.unused(home.folder(shelf, f"{path.stem}.db"))))


def delete(path: Path) -> Path:
    summary(path)  # opening it first rolls back any unfinished entry, whose journal would stay behind
    return _move(path, "deleted")


def bring_back(path: Path) -> Path:
    return _move(path, "games")
