"""The working of a tax, shown only once it is paid."""

from collections.abc import Iterable

from banker.engine.proposal import Proposal
from banker.engine.worth import DUE, SUBTOTAL
from screens.kit.cells import Row, button, gap
from screens.kit.colours import PRIMARY
from screens.sheets.base.sheet import Sheet, figure_row, sum_rows
from screens.sheets.session import Session


class ReceiptSheet(Sheet):
    """A tax that has just been paid, and how it was worked out."""

    def __init__(self, session: Session, posted: Proposal) -> None:
        super().__init__(session, posted.sentence)
        self.working = posted.draft.working

    def body(self) -> Iterable[Row]:
        by_role = {line.role: line for line in self.working}
        yield figure_row(by_role[DUE].amount, by_role[DUE].label)
        yield from sum_rows((line for line in self.working if not line.role), by_role[SUBTOTAL])

    def foot(self) -> Iterable[Row]:
        yield Row([gap(), gap(), button("Done", self.session.back, look=PRIMARY, hotkey="enter")])


def show_working(session: Session, posted: Proposal) -> None:
    if posted.draft.working:
        session.open(ReceiptSheet(session, posted))
