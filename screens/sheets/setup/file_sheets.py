"""Opening a game file, a box file or a file of everything; and saving a box as a file."""

from contextlib import suppress
from functools import partial
from pathlib import PurePath

from banker.box.box_files import box_text
from banker.box.model import Box
from banker.box.tables import table_text
from banker.errors import Refused
from banker.games.catalogue import GAMES
from banker.saves import archive, game_import, saved_games
from banker.storage import remembered_boxes
from banker.words import printable
from screens.kit.cells import Cell, button, link
from screens.kit.colours import PRIMARY
from screens.sheets.base.progress import ProgressSheet
from screens.sheets.base.sheet import Menu
from screens.sheets.books.exporting import FilesSheet, offer_file
from screens.sheets.session import Session
from screens.sheets.setup.box_offer import BoxOffer

_MEANT_AS_A_BOX = ("", ".toml", ".txt", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers")


def open_file_button(session: Session) -> list[Cell]:
    """The Open a file button, in a browser only: a terminal has commands for this, and no file picker."""
    if not session.browser:
        return []
    ask = partial(
        session.browser.ask_for_file,
        "Open a game, a box, or a file of everything",
        partial(_open_file, session),
    )
    return [link("Open a file", ask, "Games or a box, from another device")]


def _open_file(session: Session, name: str, data: bytes) -> None:
    name = printable(name)
    if archive.is_meant_as_one(name, data):
        kept = "The games taken in so far stay, and opening the file again adds the rest."
        show = partial(_show_merged, session, name)
        ProgressSheet(session, f"Opening {name}", kept, archive.merging(name, data), show).start()
    elif game_import.is_a_game(name, data):
        _offer_game(session, game_import.import_game(name, data))
    else:
        _offer_box(session, name, _readings(name, data))


def _offer_game(session: Session, imported: game_import.ImportedGame) -> None:
    game = saved_games.summary(imported.path)
    resume = partial(session.resume, imported.path)
    play = button("Open it", resume, f"{game.title}\n{game.detail}", PRIMARY, hotkey="enter")
    session.open(Menu(session, "A game file", lambda: [play], imported.words))


def _show_merged(session: Session, name: str, merged: archive.Merged) -> None:
    choices = [
        button("Compare", session.opens(BoxOffer, name, box), GAMES[box.game].title, name=box.game)
        for box in merged.disputed
    ]
    choices.append(button("Done", session.unwind, look=PRIMARY, hotkey="enter"))
    session.open(Menu(session, "A file of everything", lambda: choices, "\n".join(merged.sentences)))


def _readings(name: str, data: bytes) -> list[Box]:
    """The boxes that a file can be read as: more than one for a table whose headings fit either game."""
    try:
        return [remembered_boxes.parse_box_file(name, data, None)]
    except Refused:
        if PurePath(name).suffix.lower() not in _MEANT_AS_A_BOX:
            raise Refused(
                f"{name} is neither a game file nor a box. Export, Game file saves a game."
            ) from None
        boxes = []
        for game in GAMES:
            with suppress(Refused):
                boxes.append(remembered_boxes.parse_box_file(name, data, game))
        return boxes or [remembered_boxes.parse_box_file(name, data, next(iter(GAMES)))]


def _offer_box(session: Session, name: str, boxes: list[Box]) -> None:
    choices = [button(GAMES[box.game].title, session.opens(BoxOffer, name, box)) for box in boxes]
    session.open(
        Menu(session, "Which game is it for?", lambda: choices)
        if boxes[1:]
        else BoxOffer(session, name, boxes[0])
    )


class BoxFileSheet(FilesSheet):
    """Saves the box as a box file, or as a table for a spreadsheet."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, "The box as a file", "So that nobody has to type it in again")

    def _save(self, suffix: str, media_type: str, text: str) -> None:
        self.saved = offer_file(self.session, f"{self.table.game.id}-box.{suffix}", media_type, text.encode())

    def cells(self) -> list[Cell]:
        box = self.position.box
        return [
            link("Box file", lambda: self._save("toml", "text/plain", box_text(box)), "Every figure"),
            link(
                "Table",
                lambda: self._save("csv", "text/csv", table_text(box)),
                "The deeds, for a spreadsheet",
            ),
            *([] if self.session.playing else [*open_file_button(self.session), *self._earlier_box()]),
        ]

    def _earlier_box(self) -> list[Cell]:
        if not (path := remembered_boxes.box_before(self.table.game.id)):
            return []

        def offer() -> None:
            self.session.open(BoxOffer(self.session, "The earlier box", remembered_boxes.read_box_file(path)))

        return [link("The earlier box", offer, "As it was before the last file")]
