"""The bottom of a home screen: Undo and Redo, the last entries in words, open business, the clock."""

from collections.abc import Callable

from banker.engine.facts import BOX_FACT
from banker.engine.proposal import OPENING, REDO, UNDO
from ledger.records import Entry
from screens.kit.cells import Cell, button, labelled
from screens.kit.colours import PANEL, PRIMARY, QUIET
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
        Flow(session, verb, {}).button(verb.title(), look=QUIET, width=10, hotkey=verb)
        if possible
        else button(verb.title(), None, width=10)
        for verb, possible in ((UNDO, head.undo_next), (REDO, head.redo_next))
    ]


def _sets_up(entry: Entry) -> bool:
    of_the_box = not entry.transfers and all(fact.name.startswith(BOX_FACT) for fact in entry.facts)
    return of_the_box or entry.action in (OPENING, "allow", "time-limit", "token")


def log_cells(session: Session, how_to_begin: str, unfinished: Unfinished | None) -> list[Cell]:
    recent = list(session.table.recent)
    begun = recent[0].number > 1 or not all(map(_sets_up, reversed(recent)))
    log = Log((*(entry.description for entry in recent[-_SHOWN:]), *(() if begun else [how_to_begin])))
    label, history = labelled("History", log.entries[-1]), session.opens(HistorySheet)
    cells = [Cell(log, history, "History", PANEL, hotkey="history", label=label, spare=True)]
    if unfinished:
        cells.append(button(unfinished[0], session.opens(unfinished[1]), look=PRIMARY, width=9))
    return [*cells, *clock_cells(session)]
