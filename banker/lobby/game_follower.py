"""Following a game's file from the server."""

from pathlib import Path

from banker.lobby.game_record import GameRecord
from banker.table import Table

_TIMEOUT = 0.05  # seconds; the whole server waits with it


class GameFollower:
    """Keeps a `GameRecord` up with a file, which it opens only to catch up."""

    def __init__(self, path: Path) -> None:
        self.table, self.path = Table.open(path, _TIMEOUT), path
        try:
            self.record = GameRecord(self.table.entries(), self.table.position)
        finally:
            self.table.ledger.let_go()

    def catch_up(self) -> bool:
        """Read any new entries. True if there were some."""
        try:
            self.table.refresh()
            new = self.table.ledger.entries(len(self.record.entries) + 1, self.table.head.number)
        finally:
            self.table.ledger.let_go()
        self.record.take_in(new, self.table.position)
        return bool(new)
