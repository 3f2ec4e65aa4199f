"""Past games: open, export, delete, bring back, and what to do about one that will not open."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from pathlib import Path

from banker import shelf
from banker.words import printable
from screens.desk import Desk
from screens.kit.cells import Cell, Row, button, paragraph, wide_button
from screens.kit.colours import DANGER, PRIMARY
from screens.sheets.exporting import ExportSheet
from screens.sheets.sheet import Menu, Sheet


class SavedGamesSheet(Sheet):
    def __init__(self, desk: Desk, deleted: bool = False) -> None:
        super().__init__(desk, "Deleted games" if deleted else "Past games")
        self.deleted = deleted
        self._summary = cache(shelf.summary)

    def tools(self) -> Sequence[Cell]:
        if self.deleted or not shelf.deleted_games():
            return ()
        return [button("Deleted games", self.opens(SavedGamesSheet, True), width=17)]

    def body(self, width: int) -> Iterable[Row]:
        paths = shelf.deleted_games() if self.deleted else shelf.saved_games()
        if not paths:
            yield from paragraph("There are none.", width)
        for index, path in enumerate(paths):
            game = self._summary(path)
            tap = partial(self._bring_back if self.deleted else self.desk.resume, path)
            cells = [wide_button(game.title, tap, game.detail, f"game {index}", "" if game.game else "bad")]
            if self.deleted:
                cells.append(button("Bring back", tap, name=f"back {index}", width=12))
            else:
                export = self.opens(ExportSheet, path) if game.game else None
                cells.append(button("Export", export, name=f"export {index}", width=8))
                cells.append(button("Delete", partial(self._ask, game), name=f"delete {index}", width=8))
            yield Row(cells)

    def _ask(self, game: shelf.Summary) -> None:
        def delete() -> None:
            shelf.delete(game.path)
            self.desk.unwind(self)

        choices = [button("Keep it", self.desk.back), button("Delete it", delete, look=DANGER)]
        text = (
            f"{game.title}\n{game.detail}\n\nIt moves to Deleted games, and can be brought back from there."
        )
        self.desk.open(Menu(self.desk, "Delete this game?", lambda: choices, text))

    def _bring_back(self, path: Path) -> None:
        shelf.bring_back(path)
        self.desk.back()


class TroubleSheet(Sheet):
    def __init__(self, desk: Desk, path: Path, message: str) -> None:
        super().__init__(desk, "This game cannot be opened", "Its file has been left as it is")
        self.path, self.message = path, printable(message)
        self.backup = shelf.backup_of(path)

    def body(self, width: int) -> Iterable[Row]:
        yield from paragraph(self.message, width, "warn")
        if self.backup:
            restore = button("Play on from the backup", self._restore, self.backup.title, PRIMARY)
            yield Row([restore], stretch="choice")
        else:
            yield from paragraph("There is no backup of it.", width)

    def _restore(self) -> None:
        self.desk.resume(shelf.restore(self.path))
