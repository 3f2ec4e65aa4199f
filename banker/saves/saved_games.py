"""Saved games: listing them, choosing the one to resume, deleting them and bringing them back."""

import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from banker.actions.tokens import chosen_tokens
from banker.engine.facts import ENDED, NAME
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
    time: float = 0  # when it was last played; or, if it cannot be read, last written
    tokens: Mapping[str, str] = field(default_factory=dict)  # by name
    winner: str = ""
    worths: Mapping[str, int | None] = field(default_factory=dict)  # by name, once it has ended


def note_played(table: Table) -> None:
    if table.ledger.path and not table.practice:
        data_folder.note_recent("games", [str(table.ledger.path.resolve())])


def note_seen(table: Table) -> None:
    """List a game from outside the data folder with the past games, behind those that were played."""
    path = table.ledger.path and table.ledger.path.resolve()
    if path and not table.practice and path.parent != data_folder.folder("games").resolve():
        data_folder.note_recent("games", [*data_folder.recent("games"), str(path)])


def _readable(paths: Iterable[Path]) -> Iterator[tuple[Path, Ledger]]:
    """Open each file in turn, passing over any that is busy or cannot be read."""
    for path in paths:
        with suppress(Busy):
            yield from ((path, ledger) for ledger in backups.opened([path]))


def unfinished() -> Path | None:
    """The latest game played here that has not ended. An old copy of a finished game does not count."""
    ended = set()
    for path, ledger in _readable(data_folder.recent_games()):
        with suppress(LedgerError):
            if any(ledger.values_of(ENDED.name)[-1:]):
                ended.add(ledger.request_of(1))
            elif ledger.request_of(1) not in ended:
                return path
    return None


def to_resume() -> Path | None:
    """The game that Resume opens: the unfinished one, or else the last played.

    If the last played cannot be read it comes first, so that its backup is offered.
    """
    last = data_folder.last_played()
    return (unfinished() or last) if last and list(_readable([last])) else last


def recent_names() -> list[str]:
    """Those who have played here, the latest first."""
    names: list[str] = []
    for _, ledger in _readable(data_folder.recent_games()):
        with suppress(LedgerError):
            names += (name for name in ledger.values_of(NAME.of("*").name) if isinstance(name, str))
    return list(dict.fromkeys(names))


def _newest_first(paths: Iterable[Path]) -> list[Path]:
    files = {path.resolve() for path in paths if data_folder.is_there(path)}
    return sorted(files, key=lambda path: path.stat().st_mtime, reverse=True)


def saved_games() -> list[Path]:
    return _newest_first([*data_folder.folder("games").glob("*.db"), *data_folder.recent_games()])


def deleted_games() -> list[Path]:
    return _newest_first(data_folder.folder("deleted").glob("*.db"))


def practice_games() -> list[Path]:
    return _newest_first(data_folder.folder("practice").glob("*.db"))


class Glance(NamedTuple):
    """What a file says of its game without being read through."""

    path: Path
    time: float  # as in its summary
    identity: str = ""


def latest_first(paths: Sequence[Path]) -> list[Glance]:
    found = {path: Glance(path, path.stat().st_mtime) for path in paths}
    for path, ledger in _readable(paths):
        with suppress(LedgerError, ValueError):
            played = datetime.fromisoformat(ledger.entry(ledger.last_number()).time)
            found[path] = Glance(path, played.timestamp(), str(ledger.request_of(1)))
    return sorted(found.values(), key=lambda glance: -glance.time)


def by_identity(paths: Iterable[Path]) -> defaultdict[str, list[Path]]:
    """The files that can be read, grouped by the game that each is a copy of."""
    copies = defaultdict(list)
    for path, ledger in _readable(paths):
        copies[str(ledger.request_of(1))].append(path)
    return copies


def is_held(last: Mark, files: Iterable[Path]) -> bool:
    """Whether any of some files has a history up to that entry. One that is damaged there does not."""
    for _, ledger in _readable(files):
        with suppress(LedgerError):
            if ledger.holds(last):
                return True
    return False


def lost_games() -> list[Path]:
    """The backups of histories that no saved or deleted game holds."""
    games, lost = by_identity([*saved_games(), *deleted_games()]), []
    for path, backup in _readable(backups.every_backup()):
        last, copies = backup.mark(backup.last_number()), games[str(backup.request_of(1))]
        if not is_held(last, copies) and summary(path).game:
            lost.append(path)
    return _newest_first(lost)


def summary_of(path: Path, table: Table) -> Summary:
    position, head = table.position, table.head
    names, when = tuple(map(position.name, position.players)), table.began
    won = f"{position.name(position.winner)} won" if position.winner else "a tie"
    title = f"{table.game.title}, {when.day} {when:%b %Y, %H:%M}: {won if position.over else 'in play'}"
    detail = f"{listed(names)}; {counted(head.number, 'entry', 'entries')}"
    last, played = (head.number, head.request), datetime.fromisoformat(head.time).timestamp()
    tokens = chosen_tokens(position)
    found = Summary(
        path, title, detail, table.game.id, names, position.settings, last, table.identity, played, tokens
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
        title = f"{path.name} {'is busy' if isinstance(error, Busy) else 'cannot be opened'}"
        return Summary(
            path, title, str(error), time=path.stat().st_mtime if data_folder.is_there(path) else 0
        )


def backup_of(path: Path) -> Summary | None:
    """A summary of the game that `restore` would make, or None if there is nothing to restore."""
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
        backups.note_move(path, moved)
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
