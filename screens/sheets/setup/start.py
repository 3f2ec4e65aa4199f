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
from screens.kit.cells import Cell, Grid, Row, button, link, note
from screens.kit.colours import DANGER, PRIMARY
from screens.kit.content import Headline
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.books.exporting import save_everything
from screens.sheets.session import Session
from screens.sheets.setup.box_editor import BoxEditor
from screens.sheets.setup.file_sheets import open_file_button
from screens.sheets.setup.new_game import SetupSheet
from screens.sheets.setup.past_games import SavedGamesSheet
from screens.sheets.setup.storage_info import everything_button, storage_rows

_GAMES = listed(game.title for game in GAMES.values())
_LOGO = Headline("Banker", f"The money and the books for {_GAMES}", colour="accent")
_WELCOME = (
    ("Set out the board", "Leave the paper money in the box. Dice, pawns and cards stay on the table."),
    ("Tap who, then what", "Banker does the sums, and saves every entry as it is made."),
    ("Copy a figure once", "It asks for a price or a rent when it is first needed, and remembers it."),
)


class StartSheet(Sheet):
    """The sheet shown when no game is open: resume, a new game, past games, practice and the boxes."""

    is_page = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._saved_as = ""
        self._summary = cache(lambda path, modified: saved_games.summary(path))

    def head(self) -> Iterable[Row]:
        return ()

    def _first_choices(self) -> list[Cell]:
        if not (path := saved_games.to_resume()):
            return [button("New game", self.opens(SetupSheet), look=PRIMARY, hotkey="enter")]
        resume, game = partial(self.session.resume, path), self._summary(path, path.stat().st_mtime_ns)
        carry_on = button("Resume", resume, f"{game.title}\n{game.detail}", PRIMARY, hotkey="enter")
        return [button("New game", self.opens(SetupSheet)), replace(carry_on, weight=2)]

    def body(self) -> Iterable[Row]:
        notice, choices = self.session.notice, self._first_choices()
        yield Row([note(notice, look=DANGER) if notice else Cell(_LOGO, label="Banker")], 4, "logo", ideal=7)
        if not choices[1:]:
            steps = [note(f"{at}. {step}", words, "accent") for at, (step, words) in enumerate(_WELCOME, 1)]
            yield Row(steps, 2, grid=Grid(24))
        yield Row(choices, stretch="choices")
        practice = self.opens(self._game_menu, "A practice game, with invented figures", self._practise)
        others = [
            link("Practice", practice, "Try it with no box"),
            link("Past games", self.opens(SavedGamesSheet), "Open, export or delete one"),
            link(
                "Boxes",
                self.opens(self._game_menu, "Which box?", self._edit),
                "Type in figures before a game",
            ),
            *(open_file_button(self.session) or [link("Quit", self.session.host.exit)]),
        ]
        yield from self.listed(others)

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
