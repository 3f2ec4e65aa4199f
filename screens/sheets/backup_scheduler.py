"""When the game in play is backed up."""

from collections.abc import Iterator
from concurrent.futures import Executor, Future
from pathlib import Path

from banker.storage import backups, data_folder
from banker.table import Table
from ledger.failures import Damaged, LedgerError


class BackupScheduler:
    """Runs backups in the background, so that no tap waits, and keeps their results for later."""

    def __init__(self, runner: Executor) -> None:
        self.runner = runner
        self._pending: list[tuple[Path, int, Future[None]]] = []
        self._opened_at = 0  # the last entry when the game was opened
        self._asked_at = 0  # the last entry that a backup was asked for
        self._told: tuple[Path, int] | None = None  # the game and the entry whose failure was last told
        self.failing: set[Path] = set()  # the games whose last backup failed

    def begin(self, table: Table) -> None:
        self._opened_at, self._asked_at = table.head.number, 0

    @property
    def unchecked(self) -> bool:
        """Whether the game still awaits its first backup, which also checks every byte of it."""
        return not self._asked_at

    def back_up(self, table: Table) -> None:
        path, last = table.ledger.path, table.head.number
        if path and not table.practice and (self._asked_at != last or path in self.failing):
            thorough = self.unchecked or path in self.failing
            job = self.runner.submit(backups.back_up, path, thorough=thorough, played=last > self._opened_at)
            self._pending.append((path, last, job))
            self._asked_at = last

    def try_again(self) -> None:
        """Forget that a backup was asked for, since it may not have been kept."""
        self._asked_at = 0

    def give_up_on(self, table: Table) -> None:
        """Make no more backups of a game whose file cannot be played on."""
        self._asked_at = table.head.number
        self.failing -= {table.ledger.path}

    def faults(self) -> Iterator[tuple[Path, LedgerError]]:
        """What went wrong in the backups that have finished. A retry that fails again is left out."""
        while self._pending and self._pending[0][2].done():
            path, last, job = self._pending.pop(0)
            self.failing.discard(path)
            try:
                job.result()
            except Damaged as error:
                yield path, error
            except LedgerError as error:
                if data_folder.is_there(path):  # or else it was deleted while its backup waited
                    self.failing.add(path)
                    told, self._told = self._told, (path, last)
                    if told != self._told:
                        yield path, error
