"""Moving a game between devices: its file as bytes, and importing such a file."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from banker.errors import Refused
from banker.saves import copies, saved_games
from banker.storage import data_folder
from banker.table import Table
from banker.words import counted
from ledger import audit
from ledger.failures import LedgerError, translate_errors
from ledger.files import starts_as_a_database, write_whole
from ledger.histories import relation
from ledger.store import Ledger

MOST_MEGABYTES = 120  # of a file to open: 500 long evenings and their backups, zipped


class ImportedGame(NamedTuple):
    """Where an imported game now is, and what became of it."""

    path: Path
    outcome: Literal["new", "longer", "here", "diverged"]
    words: str


def game_file(table: Table) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        table.ledger.save_as(copy := Path(folder, "game.db"))
        return copy.read_bytes()


def is_a_game(name: str, data: bytes) -> bool:
    """Whether a file is a game, or is meant as one, however damaged."""
    return name.lower().endswith(".db") or starts_as_a_database(data)


@contextmanager
def audited(name: str, data: bytes) -> Iterator[Table]:
    """Open the bytes of a game file. Refused, by that name, unless its books are sound."""
    with tempfile.TemporaryDirectory() as folder:
        with translate_errors(None, f"{name} could not be read"):
            (file := Path(folder, "game.db")).write_bytes(data)
        try:
            with Table.open(file) as table:
                if faults := table.faults():
                    raise Refused(f"{name} was not opened, because its books are not sound. {faults[0]}")
                yield table
        except LedgerError as error:
            raise Refused(str(error).replace(str(file), name)) from error


def import_game(name: str, data: bytes) -> ImportedGame:
    """Add a game file to this device's games, bringing the game back if it was deleted."""
    with audited(name, data) as table:
        return Importer(name).add(table, data, revive=True)


def is_deleted(path: Path) -> bool:
    return path.resolve().parent == data_folder.folder("deleted").resolve()


class Importer:
    """Adds games from one file, `origin`. It looks through those here once, however many it adds."""

    def __init__(self, origin: str) -> None:
        self._origin = origin
        self._here = saved_games.by_identity([*saved_games.saved_games(), *saved_games.deleted_games()])

    def add(self, table: Table, data: bytes, shelf: str = "games", *, revive: bool = False) -> ImportedGame:
        """Join a game to its copy here, or else save its bytes on a shelf. No entry is replaced.

        A copy that was deleted here comes back if the game has been played on since, or with `revive`.
        """
        here = self._here[table.identity]
        imported = _joined(here, table.ledger) or _saved(table, data, shelf, here)
        if imported.outcome != "here":
            copies.note_origin(table.ledger, self._origin)
        if is_deleted(imported.path) and shelf == "games" and (revive or imported.outcome == "longer"):
            here.remove(imported.path)
            imported = imported._replace(path=saved_games.bring_back(imported.path))
        if (path := imported.path.resolve()) not in here:
            here.append(path)
        return imported._replace(path=path)


def _saved(table: Table, data: bytes, shelf: str, others: list[Path]) -> ImportedGame:
    with translate_errors(None, "The game could not be saved"):
        write_whole(
            path := data_folder.new_game_path(table.game.id, "practice" if table.practice else shelf), data
        )
    if not all(map(is_deleted, others)):
        return ImportedGame(path, "diverged", "The copy on this device is different, so both are kept.")
    if table.practice:
        return ImportedGame(path, "new", "It is for practice, so it is not listed with past games.")
    return ImportedGame(path, "new", "It is now among this device's games.")


def _joined(paths: list[Path], imported: Ledger) -> ImportedGame | None:
    """Bring the nearest sound copy up to an imported history. None if every copy is different or damaged."""
    shared = {}
    for path in paths:
        with suppress(LedgerError), closing(Ledger.open(path)) as here:
            if (found := relation(here, imported)).in_line and not audit.damage(here):
                shared[path] = found.shared
    if not shared:
        return None
    with closing(Ledger.open(path := max(shared, key=shared.__getitem__))) as here, here.writing():
        if not (found := relation(here, imported)).in_line:  # it has just been played on
            return None
        here.extend(imported.entries(found.shared + 1, found.shared + found.behind))
    gap = counted(found.ahead or found.behind, "entry", "entries")
    if found.behind:
        return ImportedGame(
            path, "longer", f"This game was here already, and has gained {gap} from the file."
        )
    more = f", with {gap} more than the file" if found.ahead else ""
    return ImportedGame(path, "here", f"This game is here already{more}.")
