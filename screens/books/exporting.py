"""Exports: to the downloads folder, or in a browser, to the tablet."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from banker.storage import data_folder
from banker.table import Table
from banker.words import printable
from exports import formats
from screens.books.codes import link_sheet
from screens.desk import Desk
from screens.kit.cells import Row, button, grid, note
from screens.sheets.sheet import Sheet

_KEEP = "If it calls the download insecure, choose Keep."


class ExportSheet(Sheet):
    def __init__(self, desk: Desk, path: Path | None = None) -> None:
        """Of the game in play, unless another is named."""
        super().__init__(desk, "Export", "An export never overwrites a file")
        path = path or desk.table.ledger.path
        assert path
        self.path = path
        self.outcome = ""

    def _export(self, name: str) -> None:
        self.outcome = ""
        if self.desk.served:
            Table.open(self.path).close()  # the browser would say nothing of a game that has gone
            self.desk.host.open_url(f"/export/{name}?game={data_folder.key_of(self.path)}")
            self.outcome = (
                f"The browser was asked to download the {formats.FORMATS[name].title} file. {_KEEP}"
            )
        else:
            with Table.open(self.path) as table:
                self.outcome = f"Saved as {printable(str(formats.save_in(table, name)))}"

    def body(self, width: int) -> Iterable[Row]:
        cells = [
            button(kind.title, partial(self._export, name), kind.purpose, name=name)
            for name, kind in formats.FORMATS.items()
        ]
        if self.desk.served and self.desk.in_use and self.position.over:
            cells.append(button("To a phone", self.opens(link_sheet, True), "The report, by QR code"))
        yield from grid(cells, width, 24)
        yield Row([note(self.outcome, colour="good")], 4)
