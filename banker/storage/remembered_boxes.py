"""The remembered box: the figures entered in earlier games, which the next one starts with."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePath

from banker.box.box_files import box_text
from banker.box.differences import differences
from banker.box.merging import merged, renames
from banker.box.model import Box, SharedBox
from banker.errors import Refused, at
from banker.storage import data_folder
from banker.storage.boxes import parse_box, read_box, shipped_box
from banker.storage.revision_log import Author, RevisionLog
from ledger.files import COMMAND_TIMEOUT, locked


def box_path(game: str) -> Path:
    return data_folder.folder("boxes", f"{game}.toml")


def remembered_box(game: str) -> Box:
    return read_box(box_path(game), game) if box_path(game).exists() else shipped_box(game)


def readable_box(game: str) -> Box:
    """The remembered box; or the one that ships, if that cannot be read."""
    try:
        return remembered_box(game)
    except Refused:  # importing is how an unreadable box is replaced
        return shipped_box(game)


def is_remembered(box: Box) -> bool:
    """Whether the remembered box is this one already."""
    try:
        return remembered_box(box.game).flat == box.flat
    except Refused:
        return False


def read_box_file(path: Path, game: str | None = None) -> Box:
    """Read a box file. A table of deeds is laid over the remembered box, which keeps all else."""
    return read_box(path, game, readable_box)


def parse_box_file(name: str, data: bytes, game: str | None) -> Box:
    with at(name):
        return parse_box(data, game, readable_box, PurePath(name).suffix)


def remarks_on(box: Box) -> list[str]:
    """Which deeds a box would add to the remembered one, rename or leave out, if it took its place."""
    ours = readable_box(box.game)
    return list(differences(box, ours, renames(box, ours, shipped_box(box.game))))


def together(first: Box, second: Box, twins: Mapping[str, str] | None = None) -> Box | None:
    """All that two boxes know, with the first one's figures where they differ. None if they do not fit.

    `twins` gives the first's subject for any thing of the second that is known to be the same.
    """
    try:
        return merged(first, second, shipped_box(first.game), twins or {}, theirs_win=False)
    except Refused:
        return None


def with_import(box: Box) -> Box:
    """The remembered box, with a file's deeds added and its figures taken. Refused if they do not fit."""
    shipped = shipped_box(box.game)
    if not box_path(box.game).exists():  # no id is in use yet, so the file's stand
        return merged(box, shipped, shipped, {}, theirs_win=False)
    return merged(readable_box(box.game), box, shipped, {}, theirs_win=True)


def box_before(game: str) -> Path | None:
    """Where the box is kept that was last replaced."""
    kept = data_folder.folder("boxes").glob(f"{game}-replaced*.toml")
    return max(kept, key=lambda path: (len(path.name), path.name), default=None)


@contextmanager
def held(timeout: float = COMMAND_TIMEOUT) -> Iterator[None]:
    """Lock the remembered boxes against other programs that would change them."""
    with locked(data_folder.folder("boxes", ".lock"), timeout):
        yield


def replace_box(box: Box) -> Path | None:
    """Remember this box. Returns where the one before it is kept."""
    path, kept = box_path(box.game), None
    with held():
        if path.exists():
            kept = data_folder.unused(path.with_stem(f"{path.stem}-replaced"))
            kept.write_bytes(path.read_bytes())
        RevisionLog.read(box.game).for_replacement(readable_box(box.game), box).write(box.game)
        data_folder.write(path, box_text(box))
    return kept


def shared_box(author: Author, box: Box) -> SharedBox:
    """The remembered box, as seen from a game whose own box is `box`."""
    known, log = readable_box(box.game), RevisionLog.read(box.game)
    return SharedBox(known, log.twins(box, known, log.linked(author, box, known)))


def note_new_game(author: Author, box: Box) -> None:
    """Record which deeds a game began with, so that they stay the same deeds if another game renames them."""
    with held():
        known, log = readable_box(box.game), RevisionLog.read(box.game)
        log.link(author, log.linked(author, box, known), known)
        log.write(box.game)
