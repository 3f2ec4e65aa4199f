"""Moving a game between devices: its file as bytes, and importing such a file."""

import tempfile
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from banker.errors import Refused
from banker.storage import copies, data_folder, saved_games
from banker.table import Table
from banker.words import counted
from ledger.failures import LedgerError, translate_errors
from ledger.files import starts_as_a_database
from ledger.histories import relation
from ledger.store import Ledger

MOST_MEGABYTES = 20  # of a file that is opened by touch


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


def import_game(name: str, data: bytes) -> ImportedGame:
    """Add a game file to this device's games, bringing the game back if it was deleted."""
    imported = take_in(name, data, "games", name)
    if imported.path in saved_games.deleted_games():
        return imported._replace(path=saved_games.bring_back(imported.path))
    return imported


def take_in(name: str, data: bytes, shelf: str, origin: str) -> ImportedGame:
    """Join a sound game file to its copy here, or else put it on a shelf. It replaces no entry."""
    with tempfile.TemporaryDirectory() as folder:
        with translate_errors(None, f"{name} could not be read"):
            (file := Path(folder, "game.db")).write_bytes(data)
        try:
            with Table.open(file) as table:
                if faults := table.faults():
                    raise Refused(f"{name} was not opened, because its books are not sound. {faults[0]}")
                imported = _add_to_games(table, shelf)
                if imported.outcome != "here":
                    copies.note_origin(table.ledger, origin)
                return imported
        except LedgerError as error:
            raise Refused(str(error).replace(str(file), name)) from error


def _add_to_games(table: Table, shelf: str) -> ImportedGame:
    theirs, saved = table.ledger, saved_games.saved_games()
    agreeing, diverged = {}, False
    for path in (*saved, *saved_games.deleted_games()):
        with suppress(LedgerError), closing(Ledger.open(path)) as here:
            if (found := relation(here, theirs)).in_line:
                agreeing[path] = found.shared
            elif path in saved and found.shared:
                diverged = True
    if agreeing and (joined := _join(max(agreeing, key=agreeing.__getitem__), theirs)):
        return joined
    with translate_errors(None, "The game could not be saved"):
        path = data_folder.new_game_path(table.game.id, "practice" if table.practice else shelf)
    theirs.save_as(path)
    if diverged:
        return ImportedGame(path, "diverged", "This game went another way on this device, so both are kept.")
    if table.practice:
        return ImportedGame(path, "new", "It is for practice, so it is not listed with past games.")
    return ImportedGame(path, "new", "It is now among this device's games.")


def _join(path: Path, imported: Ledger) -> ImportedGame | None:
    """Bring our copy up to the imported one. None if it has gone another way meanwhile."""
    with closing(Ledger.open(path)) as here, here.writing():
        if not (found := relation(here, imported)).in_line:
            return None
        here.extend(imported.entries(found.shared + 1, found.shared + found.behind))
    gap = counted(found.ahead or found.behind, "entry", "entries")
    if found.behind:
        return ImportedGame(
            path, "longer", f"This game was here already, and has gained {gap} from the file."
        )
    more = f", with {gap} more than the file" if found.ahead else ""
    return ImportedGame(path, "here", f"This game is here already{more}.")
