"""Exporting files: to the downloads folder, or in a browser, to be saved or shared from there."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from banker.saves import archive, game_import
from banker.table import Table
from banker.words import printable
from exports import formats
from screens.kit.cells import Cell, Row, link, note
from screens.kit.icons import icon_for
from screens.sheets.base.progress import ProgressSheet
from screens.sheets.base.sheet import Sheet
from screens.sheets.session import Session

_COMMON = ("html", "svg", "xlsx")
_GAME_FILE = "db"


def offer_file(session: Session, name: str, media_type: str, data: bytes) -> str:
    """Save a file, or offer it in the browser. Returns the message to show; a browser shows its own."""
    if session.browser:
        session.browser.offer(name, media_type, data)
        return ""
    return f"Saved as {printable(str(formats.write_in(None, name, data)))}"


def export(session: Session, path: Path, name: str, tell: Callable[[str], object]) -> None:
    """Save a game in one format, or as its own file. `tell` is passed the message of `offer_file`."""
    as_picture = name == "svg" and session.browser  # which offers a PNG. A terminal cannot draw one

    def render() -> tuple[str, bytes]:
        with Table.open(path) as table:
            data = game_import.game_file(table) if name == _GAME_FILE else formats.render(table, name)
            return formats.file_name(table, "png" if as_picture else name), data

    def offer(file: tuple[str, bytes]) -> None:
        if as_picture:
            as_picture.offer_picture(file[0], file[1].decode())
        else:
            media_type = (
                "application/octet-stream" if name == _GAME_FILE else formats.FORMATS[name].media_type
            )
            tell(offer_file(session, file[0], media_type, file[1]))

    session.host.in_background(render, offer)


def save_everything(session: Session, tell: Callable[[str], object] = lambda _: None) -> None:
    """Save the file of everything, and pass `tell` the message that `offer_file` returns."""

    def offer(packed: tuple[bytes, list[str]]) -> None:
        data, faults = packed
        tell(saved := offer_file(session, archive.file_name(), "application/zip", data))
        if faults:
            session.notice = " ".join([saved, *faults]).strip()

    ProgressSheet(session, "Saving everything", "No file is then made.", archive.packing(), offer).start()


class FilesSheet(Sheet):
    """A base for sheets whose buttons each save a file, with a line that says where it went."""

    saved = ""

    def cells(self) -> list[Cell]:
        raise NotImplementedError

    def body(self) -> Iterable[Row]:
        return self.listed(self.cells())

    def head(self) -> Iterable[Row]:
        yield from super().head()
        if self.saved and not self.session.notice:
            yield Row([note(self.saved, colour="good")], 1)


class ExportSheet(FilesSheet):
    """A button for each export format, for the game at `path` or else the one in play.

    With `others` it has the formats that are meant for other programs.
    """

    def __init__(self, session: Session, path: Path | None = None, others: bool = False) -> None:
        super().__init__(session, "Export", "An export never overwrites a file")
        path = path or session.table.ledger.path
        assert path
        self.path, self.others = path, others

    def _export(self, name: str) -> None:
        export(self.session, self.path, name, partial(setattr, self, "saved"))

    def _everything(self) -> None:
        save_everything(self.session, partial(setattr, self, "saved"))

    def _format(self, name: str) -> Cell:
        kind = formats.FORMATS[name]
        return link(
            kind.title, partial(self._export, name), kind.purpose, name=name, icon=icon_for("Game file")
        )

    def cells(self) -> list[Cell]:
        if self.others:
            return [self._format(name) for name in formats.FORMATS if name not in _COMMON]
        return [
            *map(self._format, _COMMON),
            link("Game file", partial(self._export, _GAME_FILE), "To keep, or to play on elsewhere"),
            link("Everything", self._everything, "All games and boxes, in one file"),
            link(
                "Other formats",
                self.opens(ExportSheet, self.path, True),
                "For other programs",
                icon=icon_for("More"),
            ),
        ]
