"""Copies of one game that have gone different ways: where each came from, and where they part."""

from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import datetime
from typing import NamedTuple

from banker.saves.saved_games import Summary
from banker.storage import backups, data_folder, earlier_releases
from banker.storage.data_folder import SideFile
from banker.words import printable
from ledger.failures import LedgerError
from ledger.histories import relation
from ledger.store import Ledger


class _Origin(NamedTuple):
    """A file that was imported: the number and request of its last entry, and words that name it."""

    number: int
    request: str
    words: str


def origins_file(key: str) -> SideFile[list[_Origin]]:
    return SideFile(data_folder.folder("origins", f"{key}.json"), list[_Origin])


def _origins(ledger: Ledger) -> list[_Origin]:
    of_all_games = SideFile(earlier_releases.origins_of_all_games(), list[_Origin])
    own = origins_file(backups.game_key(ledger.request_of(1)))
    return [*(of_all_games.read() or ()), *(own.read() or ())]


def note_origin(ledger: Ledger, file_name: str) -> None:
    file, now = origins_file(backups.game_key(ledger.request_of(1))), datetime.now()
    words = f"From {printable(file_name)}, opened on {now.day} {now:%b %Y}"
    with suppress(OSError):  # it is only a label, and the game is already saved
        file.write([*(file.read() or ()), _Origin(*ledger.mark(ledger.last_number()), words)])


def told_apart(game: Summary, games: Sequence[Summary]) -> str:
    """What sets a game apart from its copies among these. Empty if it has none."""
    others = [other for other in games if game.game and other.identity == game.identity and other != game]
    if not others:
        return ""
    with suppress(LedgerError), closing(Ledger.open(game.path)) as ledger:
        shared = 0
        for other in others:
            with closing(Ledger.open(other.path)) as theirs:
                shared = max(shared, relation(ledger, theirs).shared)
        if shared == ledger.last_number():
            return "Another copy has all of this one."
        origins = (one for one in _origins(ledger) if one.number > shared)
        origin = next((one.words for one in origins if ledger.holds(one[:2])), "Played on this device")
        first = ledger.entry(shared + 1).description
        return f"{origin}. It parts from another copy at entry {shared + 1}: {first}."
    return ""
