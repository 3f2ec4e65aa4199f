"""The ledger as an accountant reads it: debits, credits and a trial balance."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from banker.reports.labels import Labels, trial_balance
from screens.kit.cells import Cell, Row, toggle
from screens.kit.content import SumLine
from screens.sheets.base.sheet import table_rows
from screens.sheets.books.entries import EntryList, Filter
from screens.sheets.session import Session


def _figures(*figures: int | None) -> tuple[str, ...]:
    return tuple("" if figure is None else f"{figure:,}" for figure in figures)


class LedgerSheet(EntryList):
    """The journal and the trial balance, with a button to show each."""

    is_page = True

    def __init__(self, session: Session) -> None:
        super().__init__(session, Filter())
        self.trial = False

    def heading(self) -> tuple[str, str]:
        return "Ledger", "A debit receives; a credit gives"

    def _show(self, trial: bool) -> None:
        self.trial = trial
        self.rewind()

    def tools(self) -> Sequence[Cell]:
        return () if self.trial else super().tools()

    def body(self) -> Iterable[Row]:
        return table_rows(list(self._trial_balance() if self.trial else self._journal()))

    def foot(self) -> Iterable[Row]:
        journal = toggle("Journal", lambda: self._show(False), not self.trial)
        yield Row([journal, toggle("Trial balance", lambda: self._show(True), self.trial)])

    def _journal(self) -> Iterator[SumLine]:
        labels = Labels(self.table)
        yield SumLine("Account and item", ("Debit", "Credit"), "accent")
        for entry, _ in self.window():
            marks = self.table.history().marks(entry)
            words = f"{entry.number}. {entry.description}" + "".join(f" [{mark}]" for mark in marks)
            yield SumLine(words, (), "warn" if marks else "", bold=True)
            for credit, debit, item, quantity, _part in entry.transfers:
                yield SumLine(
                    f"{labels.holder(debit)}: {labels.item(item)}", _figures(quantity, None), indent=1
                )
                yield SumLine(labels.holder(credit), _figures(None, quantity), "dim", indent=2)

    def _trial_balance(self) -> Iterator[SumLine]:
        labels = Labels(self.table)
        yield SumLine("Item and account", ("Debits", "Credits", "Balance"), "accent")
        for item, group in groupby(trial_balance(self.table), lambda total: total.item):
            totals = list(group)
            yield SumLine(labels.item(item), bold=True)
            yield from (
                SumLine(labels.holder(total.account), _figures(*total[2:]), indent=1) for total in totals
            )
            sums = (sum(column) for column in zip(*(total[2:] for total in totals), strict=True))
            yield SumLine("In all", _figures(*sums), "dim", indent=1)
