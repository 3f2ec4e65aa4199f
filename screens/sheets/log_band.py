"""The bottom of a home screen: the last entries in words, open business, the clock, Undo and Redo."""

import math
from collections.abc import Callable

from banker.actions.clock import time_left
from banker.proposal import REDO, UNDO
from ledger.records import Entry
from screens.desk import Desk
from screens.kit.cells import Cell, button
from screens.kit.colours import DANGER, KEY, PANEL, PRIMARY
from screens.kit.text import Ink, Line, fit, wrap
from screens.sheets.flow import Flow
from screens.sheets.history import HistorySheet
from screens.sheets.sheet import Sheet

Business = tuple[str, Callable[[Desk], Sheet]]  # a button's label, and the sheet that it opens
_TIME_UP = "Time is up"


class LogBand:
    def __init__(self, home: Sheet) -> None:
        self._home = home
        self._recent: list[Entry] = []

    def clock(self) -> str:
        left = time_left(self._home.position)
        if left is None or self._home.position.over:
            return ""
        minutes = math.ceil(left.total_seconds() / 60)
        return f"{minutes} min" if minutes > 0 else _TIME_UP

    def cells(self, business: Business | None) -> list[Cell]:
        home, desk, head = self._home, self._home.desk, self._home.table.head
        cells = [Cell(self._entries, home.opens(HistorySheet), "History", PANEL, hotkey="h")]
        if business:
            cells.append(button(business[0], home.opens(business[1]), look=PRIMARY, width=9))
        if (clock := self.clock()) == _TIME_UP:
            cells.append(Flow(desk, "end", {}, confirm=True).button(clock, "", DANGER, "Clock", 9))
        elif clock:
            cells.append(Flow(desk, "time-limit", {}).button(clock, "left", KEY, "Clock", 9))
        for verb, possible in ((UNDO, head.undo_next), (REDO, head.redo_next)):
            cells.append(
                button(verb.title(), Flow(desk, verb, {}) if possible else None, width=8, hotkey=verb[0])
            )
        if not self._recent or self._recent[-1].number != head.number:
            self._recent = home.table.ledger.entries(head.number - 2, head.number)
        return cells

    def _entries(self, width: int, height: int) -> list[Line]:
        *older, newest = (entry.description for entry in self._recent)
        lines: list[Line] = [(Ink(f" {fit(text, width - 2)}", "dim"),) for text in older]
        lines += [(Ink(f" {text}", bold=True),) for text in wrap(newest, width - 2, height)]
        return lines[-height:]
