"""Past games: open, export, delete, bring back and erase."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from banker.games.catalogue import GAMES
from banker.money import dollars
from banker.saves import copies, erasing, saved_games
from banker.saves.evenings import Record, counting, records
from banker.saves.progress import Progress, Work
from banker.storage import data_folder
from banker.storage.data_folder import without_folders
from banker.words import counted
from screens.kit.cells import Cell, Row, Size, button, caption, gap, in_rows, link, list_cell, note, paragraph
from screens.kit.colours import DANGER, PANEL, QUIET
from screens.kit.content import ListRow
from screens.sheets.base.progress import ProgressSheet
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.books.exporting import ExportSheet
from screens.sheets.session import Session

PAGE = 10  # games


def _record(record: Record) -> Cell:
    best = "\n".join(f"{GAMES[game].title} {dollars(worth)}" for game, worth in sorted(record.best.items()))
    return note(f"{record.name}: won {record.wins} of {record.played}", best, "accent", PANEL)


def record_rows(games: Iterable[saved_games.Summary]) -> list[Row]:
    cells = list(map(_record, records(games)))
    rows = in_rows(cells, 2 if len(cells) in (2, 4) else 3, stretch="", narrowest=30)
    return [caption("Wins, and the best result in each game"), *rows] if cells else []


class SavedGamesSheet(Sheet):
    """The saved games, a page at a time from the last played. With `deleted`, the deleted and lost ones."""

    def __init__(self, session: Session, deleted: bool = False) -> None:
        super().__init__(session, "Deleted and lost games" if deleted else "Past games")
        self.deleted, self._first = deleted, 0
        self._summary, self._order = cache(saved_games.summary), cache(saved_games.latest_first)
        self._records: list[Row] = []  # those of many games are added up only on request
        self._lost = saved_games.lost_games() if deleted else []

    def _games(self) -> list[saved_games.Glance]:
        self._lost = [path for path in self._lost if path.exists()]
        paths = [*saved_games.deleted_games(), *self._lost] if self.deleted else saved_games.saved_games()
        return self._order(tuple(paths))

    def _turn_to(self, first: int) -> None:
        self._first = first
        self.rewind()

    def tools(self) -> Sequence[Cell]:
        deleted = button(
            "Deleted games", self.opens(SavedGamesSheet, True), "lost, practice", QUIET, width=17
        )
        return () if self.deleted else [deleted]

    def body(self) -> Iterable[Row]:
        games = self._games()
        self._first = min(self._first, max(len(games) - 1, 0) // PAGE * PAGE)
        if not self.deleted:
            paths = [game.path for game in games]
            on_request = self._records or [Row([link("The players' records", partial(self._add_up, paths))])]
            yield from on_request if games[PAGE:] else record_rows(map(self._summary, paths))
        elif practice := saved_games.practice_games():
            words = counted(len(practice), "practice game")
            erase = partial(self._ask_to_erase, practice, f"{words}, with invented figures")
            yield Row([note(words), button("Erase", erase, look=DANGER, name="erase practice", width=8)])
        if not games:
            yield from paragraph("There are no deleted games." if self.deleted else "There are none.")
        for index, (path, _, identity) in enumerate(games[self._first : self._first + PAGE], self._first):
            about, *buttons = self._cells(index, game := self._summary(path))
            if self.size == Size.NARROW:
                yield from (Row([about]), Row([gap(), *buttons]))
            else:
                yield Row([about, *buttons])
            its_copies = [self._summary(one.path) for one in games if identity and one.identity == identity]
            if remark := self._remark(game, its_copies):
                yield from (replace(row, tight=True) for row in paragraph(remark, "warn"))

    def foot(self) -> Iterable[Row]:
        first, count = self._first, len(self._games())
        newer = button("Newer", partial(self._turn_to, first - PAGE) if first else None)
        older = button("Older", partial(self._turn_to, first + PAGE) if first + PAGE < count else None)
        place = note("", f"{first + 1:,} to {min(first + PAGE, count):,} of {count:,}")
        return [Row([place, newer, older])] if count > PAGE else ()

    def _add_up(self, paths: Sequence[Path]) -> None:
        def read() -> Work[list[saved_games.Summary]]:
            for done, path in enumerate(paths, 1):
                self._summary(path)
                yield Progress(done, len(paths))
            return [self._summary(path) for path in paths]

        def show(games: list[saved_games.Summary]) -> None:
            self._records = record_rows(games) or paragraph("No game has been played to its end.")

        ProgressSheet(self.session, "Adding up the records", "", read(), show).start()

    def _cells(self, index: int, game: saved_games.Summary) -> list[Cell]:
        path = game.path
        tap = partial(self._bring_back if self.deleted else self.session.look_at, path)
        detail = f"{game.detail}. Only its backup is left" if path in self._lost else game.detail
        detail = without_folders(detail, path)
        cells = [
            list_cell(
                ListRow(game.title, detail, end="opens", ink="" if game.game else "bad"), tap, f"game {index}"
            )
        ]
        if self.deleted:
            erase = partial(self._ask_to_erase, [path], f"{game.title}\n{game.detail}")
            cells.append(button("Bring back", tap, name=f"back {index}", width=12))
            return [*cells, button("Erase", erase, look=DANGER, name=f"erase {index}", width=8)]
        export = self.opens(ExportSheet, path) if game.game else None
        cells.append(button("Export", export, look=QUIET, name=f"export {index}", width=12))
        return [
            *cells,
            button("Delete", partial(self._ask, game), look=QUIET, name=f"delete {index}", width=9, icon=""),
        ]

    def _remark(self, game: saved_games.Summary, games: Sequence[saved_games.Summary]) -> str:
        """How a game differs from its other copies, and whether the records count it."""
        if not (remark := copies.told_apart(game, games)):
            return ""
        counting_copy = next((one for one in counting(games) if one.identity == game.identity), None)
        if self.deleted or not counting_copy:
            return remark
        return f"{remark} The records count {'this' if game == counting_copy else 'another'} copy."

    def _ask(self, game: saved_games.Summary) -> None:
        def delete() -> None:
            saved_games.delete(game.path)
            self._records = []
            self.session.unwind(self)

        about = f"{game.title}\n{game.detail}"
        choices = [
            button("Keep it", self.session.back),
            button("Delete it", delete, "it can be brought back"),
            button("Erase it", partial(self._ask_to_erase, [game.path], about), "for good", DANGER),
        ]
        text = f"{about}\n\nDeleting moves it to Deleted games."
        self.session.open(Menu(self.session, "Delete this game?", lambda: choices, text))

    def _ask_to_erase(self, paths: Sequence[Path], about: str) -> None:
        def erase(label: str, doomed: Sequence[Path]) -> Cell:
            return replace(button(label, partial(self._erase, doomed), look=DANGER), commits=True)

        choices = [button("Keep it", partial(self.session.unwind, self)), erase("Erase for good", paths)]
        text = f"{about}\n\nWhat is erased cannot be brought back, since its backup goes too."
        if not paths[1:] and (others := erasing.other_copies(paths[0])):
            choices.append(erase("Erase every copy", [*paths, *others]))
            more = counted(len(others), "other copy", "other copies")
            text += f" This game has {more}, under Past games or Deleted games."
        self.session.open(Menu(self.session, "Erase for good?", lambda: choices, text))

    def _erase(self, paths: Sequence[Path]) -> None:
        for path in filter(data_folder.is_there, paths):  # one may have gone as another's backup
            erasing.erase(path)
        self.session.unwind(self)

    def _bring_back(self, path: Path) -> None:
        saved_games.bring_back(path)
        self.session.back()
