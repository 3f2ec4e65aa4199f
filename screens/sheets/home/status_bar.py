"""The bottom of a home screen: Undo and Redo, the last entries in words, open business, the clock."""

from collections.abc import Callable

from banker.engine.proposal import REDO, UNDO
from screens.kit.cells import Cell, button, labelled
from screens.kit.colours import PANEL, PRIMARY
from screens.kit.content import Log
from screens.sheets.base.flow import Flow
from screens.sheets.base_sheet import BaseSheet
from screens.sheets.books.entries import HistorySheet
from screens.sheets.play.timer import clock_cells
from screens.sheets.session import Session

Unfinished = tuple[str, Callable[[Session], BaseSheet]]  # a button's label, and the sheet that it opens
_SHOWN = 3


def undo_cells(session: Session) -> list[Cell]:
    """The Undo and Redo buttons. They stand at the left, because every sheet has its commit at the right."""
    head = session.table.head
    return [
        Flow(session, verb, {}).button(verb.title(), width=8, hotkey=verb)
        if possible
        else button(verb.title(), None, width=8)
        for verb, possible in ((UNDO, head.undo_next), (REDO, head.redo_next))
    ]


def log_cells(session: Session, unfinished: Unfinished | None) -> list[Cell]:
    log = Log(tuple(entry.description for entry in list(session.table.recent)[-_SHOWN:]))
    label, history = labelled("History", log.entries[-1]), session.opens(HistorySheet)
    cells = [Cell(log, history, "History", PANEL, hotkey="history", label=label, spare=True)]
    if unfinished:
        cells.append(button(unfinished[0], session.opens(unfinished[1]), look=PRIMARY, width=9))
    return [*cells, *clock_cells(session)]
