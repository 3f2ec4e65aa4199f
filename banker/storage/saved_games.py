"""Saved games: listing them, deleting them, bringing them back and erasing them."""

import shutil
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from banker.storage import backups, data_folder
from banker.table import Table
from banker.words import counted, listed
from ledger.failures import Busy, LedgerError, translate_errors
from ledger.records import Mark
from ledger.store import Ledger


@dataclass(frozen=True)
class Summary:
    """What a list of games shows of one file."""

    path: Path
    title: str
    detail: str
    game: str = ""  # empty when the file cannot be read
    names: tuple[str, ...] = ()
    settings: Mapping[str, int | str] = field(default_factory=dict)
    last: Mark = (0, "")
    identity: str = ""
    time: float = 0  # of its last entry
    winner: str = ""
    worths: Mapping[str, int | None] = field(default_factory=dict)  # by name, once it has ended


def note_played(table: Table) -> None:
    if table.ledger.path and not table.practice:
        data_folder.note_recent("games", [str(table.ledger.path.resolve())])
        data_folder.note_recent("names", map(table.position.name, table.position.players))


def _newest_first(paths: Iterable[Path]) -> list[Path]:
    files = {path.resolve() for path in paths if data_folder.is_there(path)}
    return sorted(files, key=lambda path: path.stat().st_mtime, reverse=True)


def saved_games() -> list[Path]:
    return _newest_first([*data_folder.folder("games").glob("*.db"), *map(Path, data_folder.recent("games"))])


def deleted_games() -> list[Path]:
    return _newest_first(data_folder.folder("deleted").glob("*.db"))


def practice_games() -> list[Path]:
    return _newest_first(data_folder.folder("practice").glob("*.db"))


def lost_games() -> list[Path]:
    """The backups of histories that no saved or deleted game holds."""
    kept = {path: found.last for path in backups.every_backup() if (found := summary(path)).game}
    for path in (*saved_games(), *deleted_games()):
        with suppress(LedgerError), closing(Ledger.open(path)) as ledger:
            kept = {backup: last for backup, last in kept.items() if not ledger.holds(last)}
    return _newest_first(kept)


def summary_of(path: Path, table: Table) -> Summary:
    position, head = table.position, table.head
    names, when = tuple(map(position.name, position.players)), datetime.fromisoformat(head.time).astimezone()
    won = f"{position.name(position.winner)} won" if position.winner else "a tie"
    title = f"{table.game.title}, {when.day} {when:%b %Y, %H:%M}: {won if position.over else 'in play'}"
    detail = f"{listed(names)}; {counted(head.number, 'entry', 'entries')}"
    last = head.number, head.request
    found = Summary(
        path, title, detail, table.game.id, names, position.settings, last, table.identity, when.timestamp()
    )
    if not position.over or table.practice:
        return found
    worths = {
        position.name(player): table.game.score_of(position, player).total for player in position.players
    }
    return replace(found, winner=position.name(position.winner) if position.winner else "", worths=worths)


def summary(path: Path) -> Summary:
    """Summarise a file. One that cannot be read is summarised by its fault, so it hides no other."""
    try:
        with Table.open(path) as table, table.ledger.as_damage():
            return summary_of(path, table)
    except LedgerError as error:
        return Summary(
            path, f"{path.name} {'is busy' if isinstance(error, Busy) else 'cannot be opened'}", str(error)
        )


def backup_of(path: Path) -> Summary | None:
    """What `restore` would give."""
    with suppress(LedgerError, OSError):
        if ledger := backups.recovered(path):
            with Table(ledger) as table:
                return summary_of(path, table)
    return None


def restore(path: Path) -> Path:
    """Make a new game of all that can be recovered, leaving the file as it is."""
    with translate_errors(path, "The backup could not be restored"):
        if not (ledger := backups.recovered(path)):
            raise LedgerError(
                f"There is no backup of {path} by that name. Past games, in the app, lists any lost game."
            )
        with Table(ledger) as table:
            ledger.save_as(restored := data_folder.new_game_path(f"{table.game.id}-restored"))
    return restored


def _move(path: Path, shelf: str) -> Path:
    with translate_errors(path, f"{path} could not be moved"):
        data_folder.folder(shelf).mkdir(parents=True, exist_ok=True)
        moved = data_folder.unused(data_folder.folder(shelf, f"{path.stem}.db"))
        try:
            return Path(shutil.move(path, moved))
        except OSError:
            if path.exists():  # a move that cannot rename makes a copy first
                moved.unlink(missing_ok=True)
            raise


def delete(path: Path) -> Path:
    summary(path)  # opening it first rolls back any unfinished entry, whose journal would stay behind
    return _move(path, "deleted")


def bring_back(path: Path) -> Path:
    """Return a deleted game to the saved games, or restore one of which only a backup is left."""
    return restore(path) if path in _newest_first(backups.every_backup()) else _move(path, "games")


def erase(path: Path) -> None:
    """Remove a game for good, with its backup unless another copy needs that. It takes no space to do."""
    with translate_errors(path, f"{path} could not be erased"):
        backup, lost = backups.best_for(path), lost_games()
        path.unlink()
        backups.forget(path)
        if backup and backup.resolve() in set(lost_games()) - set(lost):
            backup.unlink()
