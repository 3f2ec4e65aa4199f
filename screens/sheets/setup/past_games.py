"""Past games: open, export, delete, bring back and erase."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from banker.games.catalogue import GAMES
from banker.money import dollars
from banker.saves import copies, erasing, saved_games
from banker.saves.evenings import Record, counting, records
from banker.saves.shared_reports import shared_reports, withdraw_report
from banker.storage import data_folder
from banker.words import counted
from screens.kit.cells import Cell, Row, button, in_rows, list_cell, note, paragraph
from screens.kit.colours import DANGER, PANEL
from screens.kit.content import ListRow
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.books.exporting import ExportSheet
from screens.sheets.session import Session

_RECORDS = 6


def _wins(record: Record) -> str:
    return f"{record.name}: won {record.wins} of {record.played}"


def _best(record: Record) -> str:
    return "\n".join(f"{GAMES[game].title} {dollars(worth)}" for game, worth in sorted(record.best.items()))


class SavedGamesSheet(Sheet):
    """The players' records and the saved games, the last played first. With `deleted`, the deleted games."""

    def __init__(self, session: Session, deleted: bool = False) -> None:
        super().__init__(session, "Deleted and lost games" if deleted else "Past games")
        self.deleted = deleted
        self._summary = cache(saved_games.summary)
        self._records_shown: int | None = _RECORDS
        self._lost = saved_games.lost_games()

    def tools(self) -> Sequence[Cell]:
        if self.deleted or not (self._lost or saved_games.deleted_games() or saved_games.practice_games()):
            return ()
        return [button("Deleted games", self.opens(SavedGamesSheet, True), "lost, practice", width=17)]

    def body(self) -> Iterable[Row]:
        self._lost = [path for path in self._lost if path.exists()]
        paths = [*saved_games.deleted_games(), *self._lost] if self.deleted else saved_games.saved_games()
        games = sorted(map(self._summary, paths), key=lambda game: -game.time)
        if not self.deleted:
            yield from self._records(paths)
        elif practice := saved_games.practice_games():
            words = counted(len(practice), "practice game")
            erase = partial(self._ask_to_erase, practice, f"{words}, with invented figures")
            yield Row([note(words), button("Erase", erase, look=DANGER, name="erase practice", width=8)])
        if not paths:
            yield from paragraph("There are no deleted games." if self.deleted else "There are none.")
        for index, game in enumerate(games):
            yield Row(self._cells(index, game))
            if remark := self._remark(game, games):
                yield from (replace(row, tight=True) for row in paragraph(remark, "warn"))

    def _cells(self, index: int, game: saved_games.Summary) -> list[Cell]:
        path = game.path
        tap = partial(self._bring_back if self.deleted else self.session.look_at, path)
        detail = f"{game.detail}. Only its backup is left" if path in self._lost else game.detail
        cells = [list_cell(ListRow(game.title, detail, ink="" if game.game else "bad"), tap, f"game {index}")]
        if self.deleted:
            erase = partial(self._ask_to_erase, [path], f"{game.title}\n{game.detail}")
            cells.append(button("Bring back", tap, name=f"back {index}", width=12))
            return [*cells, button("Erase", erase, look=DANGER, name=f"erase {index}", width=8)]
        export = self.opens(ExportSheet, path) if game.game else None
        cells.append(button("Export", export, name=f"export {index}", width=8))
        return [*cells, button("Delete", partial(self._ask, game), name=f"delete {index}", width=8)]

    def _remark(self, game: saved_games.Summary, games: Sequence[saved_games.Summary]) -> str:
        """How a game differs from its other copies, and whether the records count it."""
        if not (remark := copies.told_apart(game, games)):
            return ""
        counting_copy = next((one for one in counting(games) if one.identity == game.identity), None)
        if self.deleted or not counting_copy:
            return remark
        return f"{remark} The records count {'this' if game == counting_copy else 'another'} copy."

    def _records(self, paths: Sequence[Path]) -> Iterable[Row]:
        if everyone := records(map(self._summary, paths)):
            yield from paragraph("Wins, and the best result in each game", "dim")
        cells = [
            note(_wins(record), _best(record), "accent", PANEL) for record in everyone[: self._records_shown]
        ]
        if len(everyone) > len(cells):
            cells[-1] = button(
                f"{len(everyone) - len(cells) + 1} more players", self.sets("_records_shown", None)
            )
        yield from in_rows(cells, 2 if len(cells) in (2, 4) else 3, stretch="", narrowest=30)

    def _ask(self, game: saved_games.Summary) -> None:
        def delete() -> None:
            saved_games.delete(game.path)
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
        for path in (Path(report.path) for report in shared_reports().values()):
            if not data_folder.is_there(path):
                withdraw_report(path)  # its title names the winner
        self.session.unwind(self)

    def _bring_back(self, path: Path) -> None:
        saved_games.bring_back(path)
        self.session.back()
