"""The bottom of a home screen: Undo and Redo, the last entries in words, open business, the clock."""

from collections.abc import Callable
from dataclasses import replace

from banker.engine.proposal import REDO, UNDO
from screens.books.entries import HistorySheet
from screens.desk import Desk
from screens.kit.cells import Cell, button
from screens.kit.colours import PANEL, PRIMARY
from screens.kit.text import Ink, Line, fit, wrap
from screens.play.timer import clock_cells
from screens.sheets.flow import Flow
from screens.sheets.sheet import Sheet

Business = tuple[str, Callable[[Desk], Sheet]]  # a button's label, and the sheet that it opens


class LogBand:
    def __init__(self, home: Sheet) -> None:
        self._home = home

    def undo_cells(self) -> list[Cell]:
        """They stand at the left, because every sheet has its commit at the right."""
        desk, head = self._home.desk, self._home.table.head
        return [
            replace(
                button(verb.title(), Flow(desk, verb, {}) if possible else None, width=8, hotkey=verb[0]),
                commits=True,
            )
            for verb, possible in ((UNDO, head.undo_next), (REDO, head.redo_next))
        ]

    def cells(self, business: Business | None) -> list[Cell]:
        home = self._home
        cells = [Cell(self._entries, home.opens(HistorySheet), "History", PANEL, hotkey="h")]
        if business:
            cells.append(button(business[0], home.opens(business[1]), look=PRIMARY, width=9))
        return [*cells, *clock_cells(home.desk)]

    def _entries(self, width: int, height: int) -> list[Line]:
        *older, newest = (entry.description for entry in list(self._home.table.recent)[-3:])
        lines: list[Line] = [(Ink(f" {fit(text, width - 2)}", "dim"),) for text in older]
        lines += [(Ink(f" {text}", bold=True),) for text in wrap(newest, width - 2, height)]
        return lines[-height:]
