"""What every export reads from."""

from collections.abc import Iterator
from functools import cached_property

from banker.history.record import History
from banker.history.steps import Step
from banker.reports.evening import Evening
from banker.reports.labels import Labels, trial_balance
from banker.table import Table
from exports.charts import LineChart, chart
from ledger.records import Entry, Transfer


class Books:
    """A whole game read once, with the names that people know its accounts and items by."""

    def __init__(self, table: Table) -> None:
        self.game = table.game
        self.position = table.position
        self.practice, self.began = table.practice, table.began
        self.entries = table.entries()
        self.labels = Labels(table)
        self.trial_balance = trial_balance(table)
        self.history = History.of(self.entries)

    @cached_property
    def steps(self) -> list[Step]:
        return self.history.steps(self.entries)

    @cached_property
    def evening(self) -> Evening:
        return Evening(self.position, self.steps)

    def worth_chart(self, width: int = 100, height: int = 100) -> LineChart:
        evening = self.evening
        return chart(
            [point.entry for point in evening.timeline], evening.worths, width, height, evening.turning_points
        )

    def rows(self) -> Iterator[tuple[Entry, Transfer]]:
        return ((entry, transfer) for entry in self.entries for transfer in entry.transfers)
