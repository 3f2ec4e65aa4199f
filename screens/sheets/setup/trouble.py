"""What to do about a game whose file will not open."""

from collections.abc import Iterable
from pathlib import Path

from banker.saves import saved_games
from banker.storage.data_folder import without_folders
from banker.table import Table
from banker.words import printable
from screens.kit.cells import Row, button, paragraph
from screens.kit.colours import KEY, PRIMARY
from screens.sheets.base.sheet import Sheet
from screens.sheets.session import Session


class TroubleSheet(Sheet):
    """What is wrong with a game's file, and the choice of playing on from its backup or from the file.

    The one with more entries comes first.
    """

    def __init__(self, session: Session, path: Path, message: str, kept: Path | None = None) -> None:
        super().__init__(session, "Something is wrong with this game's file", "It has been left as it is")
        self.path, self.message, self.source = path, printable(without_folders(message, path)), kept or path
        self.backup = saved_games.backup_of(self.source)
        self.file = saved_games.summary(path)

    def body(self) -> Iterable[Row]:
        yield from paragraph(self.message, "warn")
        ways = [("Play on from the backup", self._restore, self.backup)] if self.backup else []
        if self.file.game:
            ways.append(("Play on from the file as it is", self._carry_on, self.file))
        for index, (label, tap, game) in enumerate(sorted(ways, key=lambda way: -way[2].last[0])):
            choice = button(label, tap, f"{game.title}\n{game.detail}", KEY if index else PRIMARY)
            yield Row([choice], stretch="choice")
        if not self.backup:
            yield from paragraph("There is no backup of it.")

    def _restore(self) -> None:
        self.session.open_game(Table.open(saved_games.restore(self.source)))

    def _carry_on(self) -> None:
        if self.session.in_use and self.session.in_use.ledger.path == self.path:
            self.session.back()
        else:
            self.session.open_game(Table.open(self.path))
