"""Every game and box in one ZIP file, and merging such a file into those that are here."""

import io
import re
import zipfile
import zlib
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path, PurePosixPath

from banker.box.box_files import SIZE_LIMIT
from banker.box.differences import changes
from banker.box.model import Box
from banker.errors import Refused
from banker.games.catalogue import GAMES
from banker.saves import game_import, saved_games
from banker.saves.game_import import MOST_MEGABYTES
from banker.saves.progress import Progress, Work
from banker.storage import backups, data_folder, remembered_boxes
from banker.table import Table
from banker.words import counted, printable
from ledger import audit
from ledger.failures import Damaged, LedgerError
from ledger.files import starts_as_a_database

# A zipped data folder has up to four files for each game: itself, its backup, and two small notes.
MOST_FILES, MOST_UNPACKED_MEGABYTES = 5000, 1000
_GAMES, _DELETED, _BOXES = _SHELVES = "games", "deleted", "boxes"  # in the order in which they are merged
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others cannot be unpacked a part at a time
# What the zipfile module raises for a file that is damaged, or locked with a password.
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError, OverflowError)
# Hidden files, Windows' thumbnails, and the damaged backups and superseded boxes of a data folder.
_PASSED_OVER = re.compile(r"\..*|(eh)?thumbs(_vista)?\.db|.*\.damaged|.*-replaced(-\d+)?\.toml")
_BACKUP = re.compile(r"(.*-)?[0-9a-f]{16}(-\d+)?\.db")
_OUTCOMES = {
    "new": "Added",
    "longer": "Brought up to date",
    "diverged": "Kept beside a different copy",
    "here": "Here already",
    _DELETED: "Under Deleted games",
}


def file_name() -> str:
    return f"banker-{datetime.now():%Y-%m-%d-%H%M%S}.zip"


def _check_limits(what: str, files: int, unpacked: int, packed: int) -> None:
    if files > MOST_FILES:
        raise Refused(f"{what} is past the limit of {MOST_FILES:,} files.")
    if unpacked > MOST_UNPACKED_MEGABYTES * 1e6:
        raise Refused(f"{what} is past the limit of {MOST_UNPACKED_MEGABYTES:,} MB unpacked.")
    if packed > MOST_MEGABYTES * 1e6:
        raise Refused(f"{what} is past the limit of {MOST_MEGABYTES} MB.")


# Saving


def has_anything() -> bool:
    """Whether this device has a game or a box to save."""
    files = (
        path for shelf in (_GAMES, _DELETED, "backups") for path in data_folder.folder(shelf).glob("*.db")
    )
    return bool(any(files) or _boxes() or data_folder.last_played())


def _boxes() -> list[Path]:
    return [path for path in map(remembered_boxes.box_path, GAMES) if path.exists()]


def packing() -> Work[tuple[bytes, list[str]]]:
    """Make the file. With it comes a sentence for each game that is not in it as it is here."""
    games = [(_GAMES, path) for path in saved_games.saved_games()]
    games += ((_DELETED, path) for path in (*saved_games.deleted_games(), *saved_games.lost_games()))
    faults, unpacked = [], 0
    what = "With so many games, some must be exported singly and erased first: the file"
    _check_limits(what, len(games) + len(GAMES), 0, 0)
    with zipfile.ZipFile(made := io.BytesIO(), "w") as archive:

        def add(name: str, data: bytes) -> int:
            # A bare ZipInfo is dated 1980. Today's date may be one that the format cannot hold.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
            return len(data)

        for box in _boxes():
            unpacked += add(f"{_BOXES}/{box.name}", box.read_bytes())
        for done, (shelf, path) in enumerate(reversed(games)):
            yield Progress(done, len(games))
            data, fault = _sound_file(path)
            faults += [fault] if fault else []
            if data:
                unpacked += add(f"{shelf}/{done + 1:04}-{path.stem}.db", data)
            _check_limits(what, 0, unpacked, made.tell())
    _check_limits(what, 0, 0, made.tell())
    return made.getvalue(), faults


def _sound_file(path: Path) -> tuple[bytes, str]:
    """A game's file, and a sentence if it had to be recovered or left out. No device takes a damaged one."""
    name = printable(path.name)
    with suppress(LedgerError):
        with suppress(Damaged), Table.open(path) as table:
            if not audit.damage(table.ledger):
                return game_import.game_file(table), ""
        if ledger := backups.recovered(path):
            with Table(ledger) as table:
                fault = (
                    f"{name} is damaged, so the file has it as recovered, up to entry {table.head.number}."
                )
                return game_import.game_file(table), fault
    return b"", f"The file lacks {name}, which could not be read."


# Opening


def is_meant_as_one(name: str, data: bytes) -> bool:
    """Whether a file is such an archive, however damaged. A spreadsheet's own file is a ZIP file too."""
    if starts_as_a_database(data):
        return False
    with suppress(*_UNREADABLE), zipfile.ZipFile(io.BytesIO(data)) as archive:
        if any(_shelf(archive, file) for file in archive.infolist()[:MOST_FILES]):
            return True
    return bool(re.search(r"\.zip\b(?!\.)", name.lower()))


def _path(file: zipfile.ZipInfo) -> PurePosixPath:
    return PurePosixPath(file.filename.replace("\\", "/"))


def _shelf(archive: zipfile.ZipFile, file: zipfile.ZipInfo) -> str:
    """Where a file of an archive belongs, or "" if it is neither a game nor a box in use.

    It may lie in any folder, since people zip the archive again, or the data folder itself. A backup counts
    as deleted, so that it adds a game only where that game's own file is missing.
    """
    folder, name = _path(file).parent.name.lower(), _path(file).name.lower()
    if file.filename.endswith(("/", "\\")) or _PASSED_OVER.fullmatch(name):
        return ""
    if name.endswith(".toml"):
        return _BOXES
    if not (name.endswith(".db") or _starts_as_a_game(archive, file)):
        return ""
    return _DELETED if folder == _DELETED or (folder == "backups" and _BACKUP.fullmatch(name)) else _GAMES


def _starts_as_a_game(archive: zipfile.ZipFile, file: zipfile.ZipInfo) -> bool:
    if file.compress_type in _METHODS:
        with suppress(*_UNREADABLE), archive.open(file) as packed:
            return starts_as_a_database(packed.read(72))
    return False


@dataclass
class Merged:
    """What became of an archive's games and boxes."""

    outcomes: dict[Path, str] = field(default_factory=dict)  # by where each game now is
    boxes: list[str] = field(default_factory=list)  # a sentence for each
    faults: list[str] = field(default_factory=list)  # a sentence for each file that was left out
    disputed: list[Box] = field(default_factory=list)  # boxes with figures that were not taken

    @property
    def games(self) -> Counter[str]:
        return Counter(self.outcomes.values())

    @property
    def sentences(self) -> list[str]:
        counts = ((words, self.games[outcome]) for outcome, words in _OUTCOMES.items())
        games = [f"{words}: {counted(count, 'game')}." for words, count in counts if count]
        return [*games, *self.boxes, *(f"Left out: {fault}" for fault in self.faults)]


def merging(name: str, data: bytes) -> Work[Merged]:
    """Add an archive's games and figures to those here. Nothing that is here is changed or lost."""
    _check_limits(name, 0, 0, len(data))
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _UNREADABLE:
        raise Refused(f"{name} cannot be opened: it is cut short, or is not a ZIP file.") from None
    with archive:
        _check_limits(name, len(archive.infolist()), sum(file.file_size for file in archive.infolist()), 0)
        files = [(shelf, file) for file in archive.infolist() if (shelf := _shelf(archive, file))]
        files.sort(key=lambda one: (_SHELVES.index(one[0]), _path(one[1])))
        merged, importer = Merged(), game_import.Importer(name)
        for done, (shelf, file) in enumerate(files):
            yield Progress(done, len(files))
            own_name = printable(_path(file).name)
            try:
                content = _unpacked(archive, file, own_name)
                if shelf == _BOXES:
                    _merge_box(merged, own_name, content[: SIZE_LIMIT + 1])
                else:
                    _merge_game(merged, importer, own_name, content, shelf)
            except Refused as refusal:
                merged.faults.append(str(refusal))
    if not merged.sentences:
        raise Refused(f"{name} holds no game file and no box{', but for practice' if files else ''}.")
    return merged


def _unpacked(archive: zipfile.ZipFile, file: zipfile.ZipInfo, name: str) -> bytes:
    _check_limits(name, 0, 0, file.file_size)
    if file.compress_type not in _METHODS:
        raise Refused(f"{name} is packed in an unusual way: pack it again as a plain ZIP file.")
    try:
        with archive.open(file) as packed:
            return packed.read(file.file_size)
    except _UNREADABLE:
        raise Refused(f"{name} cannot be unpacked: it is damaged, or has a password.") from None


def _merge_game(merged: Merged, importer: game_import.Importer, name: str, data: bytes, shelf: str) -> None:
    with game_import.audited(name, data) as table:
        if table.practice:
            return
        path, outcome, _ = importer.add(table, data, shelf)
    if merged.outcomes.get(path, "here") == "here":  # a game and its backup count once
        merged.outcomes[path] = _DELETED if game_import.is_deleted(path) else outcome


def _merge_box(merged: Merged, name: str, data: bytes) -> None:
    theirs = remembered_boxes.parse_box_file(name, data, None)
    ours, title = remembered_boxes.readable_box(theirs.game), GAMES[theirs.game].title
    has_one = remembered_boxes.box_path(theirs.game).exists()
    both = (remembered_boxes.together(ours, theirs) or ours) if has_one else theirs
    if both.flat != ours.flat:
        remembered_boxes.replace_box(both)
        gained = sum(bool(change.after) for change in changes(both, ours))
        merged.boxes.append(f"The box of {title} has gained {counted(gained, 'figure')}.")
    if others := sum(bool(change.after) for change in changes(theirs, both)):
        merged.disputed.append(theirs)
        merged.boxes.append(
            f"The file's box of {title} differs in {counted(others, 'figure')}; those here were kept."
        )
    elif both.flat == ours.flat:
        merged.boxes.append(f"The box of {title} is here already.")
