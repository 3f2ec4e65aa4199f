"""The start screen."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial

from banker.engine.game import Game
from banker.errors import Refused
from banker.games.catalogue import GAMES
from banker.saves import archive, saved_games
from banker.saves.practice import practice_game
from banker.storage import remembered_boxes
from banker.storage.boxes import shipped_box
from banker.table import Table
from banker.words import listed
from screens.kit.cells import Cell, Grid, Row, button, note
from screens.kit.colours import DANGER, KEY, PRIMARY
from screens.kit.content import Headline
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.books.exporting import save_everything
from screens.sheets.session import Session
from screens.sheets.setup.box_editor import BoxEditor
from screens.sheets.setup.file_sheets import open_file_button
from screens.sheets.setup.new_game import SetupSheet
from screens.sheets.setup.past_games import SavedGamesSheet
from screens.sheets.setup.storage_info import everything_button, storage_rows

_LOGO = Headline("Banker", f"for {listed(game.title for game in GAMES.values())}", colour="accent")


class StartSheet(Sheet):
    """The sheet shown when no game is open: resume, a new game, past games, practice and the boxes."""

    is_page = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._saved_as = ""
        self._summary = cache(lambda path, modified: saved_games.summary(path))

    def head(self) -> Iterable[Row]:
        yield Row(
            [note(self.session.notice, look=DANGER) if self.session.notice else Cell(_LOGO, label="Banker")],
            6,
            "logo",
        )

    def body(self) -> Iterable[Row]:
        path = saved_games.to_resume()
        if path:
            resume, game = partial(self.session.resume, path), self._summary(path, path.stat().st_mtime_ns)
            detail = f"{game.title}\n{game.detail}"
            yield Row(
                [button("Resume", resume, detail, PRIMARY, hotkey="enter")], stretch="choices", growth=4
            )
        hint = "" if path else "Set out the board, and leave the paper money in the box"
        new = button("New game", self.opens(SetupSheet), hint, KEY if path else PRIMARY, hotkey="enter")
        yield Row([new], stretch="choices", growth=4)
        practice = self.opens(self._game_menu, "A practice game, with invented figures", self._practise)
        cells = [
            button("Past games", self.opens(SavedGamesSheet), "open, export"),
            button("Practice", practice, "no box needed"),
            button("Boxes", self.opens(self._game_menu, "Which box?", self._edit), "type figures in"),
        ]
        last = open_file_button(self.session) or [button("Quit", self.session.host.exit)]
        yield Row([*cells, *last], stretch="choices", growth=4, grid=Grid(14))

    def foot(self) -> Iterable[Row]:
        if self.session.alone:
            yield from storage_rows(self.session)
        elif archive.has_anything():
            save = partial(save_everything, self.session, partial(setattr, self, "_saved_as"))
            yield Row(
                [note(self._saved_as, colour="good"), replace(everything_button(self.session), tap=save)]
            )

    def _game_menu(self, session: Session, title: str, take: Callable[[Game], None]) -> Sheet:
        return Menu(
            session, title, lambda: [button(game.title, partial(take, game)) for game in GAMES.values()]
        )

    def _practise(self, game: Game) -> None:
        self.session.resume(practice_game(game))

    def _edit(self, game: Game) -> None:
        try:
            self.session.edit_box(Table.for_box_editing(game))
        except Refused as refusal:
            afresh = button(
                "Start the box afresh", partial(self._start_afresh, game), "the unreadable file is kept"
            )
            self.session.open(
                Menu(self.session, "The remembered box cannot be read", lambda: [afresh], str(refusal))
            )
        else:
            self.session.open(BoxEditor(self.session))

    def _start_afresh(self, game: Game) -> None:
        remembered_boxes.replace_box(shipped_box(game.id))
        self.session.unwind()
