"""From one evening to the next: a rematch, and each player's record."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from banker.actions.seats import FEWEST_PLAYERS, MOST_PLAYERS
from banker.engine.facts import KIND
from banker.saves.saved_games import Summary
from banker.storage import data_folder, remembered_boxes
from banker.table import Table
from banker.words import fold


def rematch(table: Table) -> Table:
    """Start a new game with the same settings and players, but for any who went home."""
    position, history = table.position, table.steps()
    gone = {step.answers["player"] for step in history if step.verb == "leave"}
    staying = [player for player in position.players if player not in gone]
    names = [
        position.name(player) for player in (staying if staying[FEWEST_PLAYERS - 1 :] else position.players)
    ]
    path = data_folder.new_game_path(table.game.id, "practice" if table.practice else "games")
    box = position.box
    if table.shares_box:  # a game from another device may know more than this one remembers
        remembered = remembered_boxes.remembered_box(table.game.id)
        box = remembered_boxes.together(remembered, box, table.shared_box().twins) or remembered
    return Table.create(path, table.game, names[:MOST_PLAYERS], position.settings, box, position.get(KIND))


@dataclass
class Record:
    """One player's results over all finished games."""

    name: str
    played: int = 0
    wins: int = 0
    best: dict[str, int] = field(default_factory=dict)  # final worth, by game


def counting(games: Iterable[Summary]) -> list[Summary]:
    """The finished games that the records count. Where a game has copies, the last to end counts."""
    finished = sorted((game for game in games if game.worths), key=lambda game: (game.time, game.last))
    return list({game.identity: game for game in finished}.values())[::-1]


def records(games: Iterable[Summary]) -> list[Record]:
    """Each player's record, the most wins first."""
    found: dict[str, Record] = {}
    for game in counting(games):
        for name, worth in game.worths.items():
            record = found.setdefault(fold(name), Record(name))
            record.played += 1
            record.wins += name == game.winner
            if worth is not None:
                record.best[game.game] = max(worth, record.best.get(game.game, worth))
    return sorted(found.values(), key=lambda record: (-record.wins, -record.played, fold(record.name)))
