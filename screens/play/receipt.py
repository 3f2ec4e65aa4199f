"""The working of a tax, shown only once it is paid."""

from collections.abc import Iterable

from ledger.records import Entry
from screens.desk import Desk
from screens.kit.cells import Row, button, gap
from screens.kit.colours import PRIMARY
from screens.sheets.sheet import Sheet, figure_row, sum_rows


class Receipt(Sheet):
    def __init__(self, desk: Desk, entry: Entry) -> None:
        super().__init__(desk, entry.description)
        self.entry = entry

    def body(self, width: int) -> Iterable[Row]:
        *lines, total, (share, tax) = self.entry.working
        yield figure_row(tax, share)
        yield from sum_rows(lines, width, total)

    def foot(self, width: int) -> Iterable[Row]:
        yield Row([gap(), button("Done", self.desk.back, look=PRIMARY, hotkey="enter")])


def show_working(desk: Desk, entry: Entry) -> None:
    if entry.working:
        desk.open(Receipt(desk, entry))
