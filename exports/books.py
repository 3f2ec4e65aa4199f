"""What every export reads from."""

from collections.abc import Iterator
from functools import cached_property

from banker.history.record import History
from banker.history.steps import Step
from banker.reports.honours import Honour, honours
from banker.reports.labels import Labels, trial_balance
from banker.reports.story import Moment, timeline
from banker.table import Table
from exports.charts import LineChart, chart
from ledger.records import Entry, Transfer


class Books:
    """A whole game read once, with the names that people know its accounts and items by."""

    def __init__(self, table: Table) -> None:
        self.game = table.game
        self.position = table.position
        self.practice = table.practice
        self.entries = table.entries()
        self.labels = Labels(table)
        self.trial_balance = trial_balance(table)
        self.history = History.of(self.entries)

    @cached_property
    def steps(self) -> list[Step]:
        return self.history.steps(self.entries)

    @cached_property
    def moments(self) -> list[Moment]:
        return timeline(self.game, self.steps, self.position)

    def worth_chart(self, width: int = 100, height: int = 100) -> LineChart:
        worths = {player: [one.worth.get(player) for one in self.moments] for player in self.position.players}
        return chart([moment.entry for moment in self.moments], worths, width, height)

    @property
    def honours(self) -> list[Honour]:
        """The honours of a finished game. A game in play has none."""
        return honours(self.position, self.steps, self.moments) if self.position.over else []

    def rows(self) -> Iterator[tuple[Entry, Transfer]]:
        return ((entry, transfer) for entry in self.entries for transfer in entry.transfers)
