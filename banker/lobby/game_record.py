"""The game being played, as the lobby knows it."""

from collections import defaultdict
from collections.abc import Sequence

from banker.engine.facts import KIND
from banker.engine.game import Game, Portfolio
from banker.engine.position import Position
from banker.history.record import History
from banker.history.steps import Step, involves
from banker.storage.auctions import Auctions
from banker.table import PRACTICE
from ledger.records import Entry


class GameRecord:
    """A game's entries and its position, in memory. A new entry costs the same however many there are."""

    def __init__(self, entries: Sequence[Entry], position: Position) -> None:
        self.game, self.identity = Game.of(position), entries[0].request
        self.auctions = Auctions(self.identity)
        self.practice = position.get(KIND) == PRACTICE
        self.entries: list[Entry] = []
        self.posted: dict[str, int] = {}  # an entry's number, by its request
        self.history = History.of(self.entries)
        self._own: dict[str, list[Entry]] = defaultdict(list)
        self._portfolios: dict[str, Portfolio] = {}
        self.take_in(entries, position)

    @property
    def key(self) -> str:
        """What phones know the game by."""
        return self.identity[:8]

    def take_in(self, entries: Sequence[Entry], position: Position) -> None:
        """The next entries, and the position after them."""
        self.position = position
        self.entries += entries
        for entry in entries:
            self.posted[entry.request] = entry.number
            for player in position.players:
                if involves(entry, player):
                    self._own[player].append(entry)
                    if player in self._portfolios:
                        self._portfolios[player].add([Step.of(entry)])
        if any(entry.target for entry in entries):
            self.history = History.of(self.entries)
            self._portfolios.clear()  # their past may have changed

    def entries_of(self, player: str) -> Sequence[Entry]:
        return self._own[player]

    def portfolio(self, player: str) -> Portfolio:
        if player not in self._portfolios:
            steps = self.history.steps(self.entries)  # read once, since every wallet is about to ask
            self._portfolios = {one: self.game.portfolio(one).add(steps) for one in self.position.players}
        return self._portfolios[player]
