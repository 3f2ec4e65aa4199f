"""Files that leave: to the downloads folder, or in a browser, to be saved or shared from there."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from banker.storage import arrivals
from banker.table import Table
from banker.words import printable
from exports import formats
from screens.books.codes import link_sheet
from screens.desk import Desk
from screens.kit.cells import Cell, Row, button, grid, note
from screens.sheets.sheet import Sheet


class FilesSheet(Sheet):
    def __init__(self, desk: Desk, title: str, subtitle: str) -> None:
        super().__init__(desk, title, subtitle)
        self.outcome = ""

    def cells(self) -> list[Cell]:
        raise NotImplementedError

    def hand_over(self, name: str, media_type: str, data: bytes) -> None:
        self.outcome = ""
        if self.desk.browser:
            self.desk.browser.offer(name, media_type, data)
        else:
            self.outcome = f"Saved as {printable(str(formats.write_in(None, name, data)))}"

    def body(self, width: int) -> Iterable[Row]:
        yield from grid(self.cells(), width, 24)
        yield Row([note("" if self.desk.notice else self.outcome, colour="good")], 4)


class ExportSheet(FilesSheet):
    def __init__(self, desk: Desk, path: Path | None = None) -> None:
        """Of the game in play, unless another is named."""
        super().__init__(desk, "Export", "An export never overwrites a file")
        path = path or desk.table.ledger.path
        assert path
        self.path = path

    def _export(self, name: str) -> None:
        with Table.open(self.path) as table:
            data = formats.render(table, name)
            self.hand_over(formats.file_name(table, name), formats.FORMATS[name].media_type, data)

    def _game_file(self) -> None:
        with Table.open(self.path) as table:
            data = arrivals.game_file(table)
            self.hand_over(formats.file_name(table, "db"), "application/octet-stream", data)

    def cells(self) -> list[Cell]:
        cells = [
            button(kind.title, partial(self._export, name), kind.purpose, name=name)
            for name, kind in formats.FORMATS.items()
        ]
        cells.append(button("Game file", self._game_file, "To keep, or to play on elsewhere"))
        if self.desk.served and self.desk.in_use and self.position.over:
            cells.append(button("To a phone", self.opens(link_sheet, "report"), "The report, by QR code"))
        return cells
