"""What a player's phone is told: only what the table could see, so no worth."""

from pathlib import Path

from banker.engine import accounts
from banker.history.steps import cash_change, fate_of, involves, marks
from banker.money import dollars, signed
from banker.reports.statement import has_kitty, possessions, prices, standing
from banker.table import Replaced, Table
from ledger.failures import Busy
from ledger.records import Json
from screens.games.known import SCREENS
from screens.kit.colours import roles
from screens.sheets.sheet import colour_of

_ENTRIES = 30
_LOOK_BACK = 400
_PATIENCE = 0.05  # seconds; the whole server waits with it


class Watcher:
    """Follows the game on show, and holds its file only while it looks."""

    def __init__(self) -> None:
        self._table: Table | None = None
        self._views: dict[str, Json] = {}

    def close(self) -> None:
        if self._table:
            self._table.close()
        self._table, self._views = None, {}

    def view(self, path: Path | None, player: str) -> Json:
        if self._table and self._table.ledger.path == path:
            self._catch_up(self._table)
        if not self._table or self._table.ledger.path != path:
            self.close()
            if not path:
                return {"game": None}
            self._table = Table.open(path, _PATIENCE)
        player = player if player in self._table.position.players else ""
        try:
            if player not in self._views:
                self._table.ledger.follow()
                self._views[player] = _view(self._table, player)
        finally:
            self._table.ledger.let_go()
        return self._views[player]

    def _catch_up(self, table: Table) -> None:
        try:
            with table.ledger.without_waiting():
                if table.refresh():
                    self._views = {}
        except Busy:
            pass  # the last view stands until the next request
        except Replaced:
            self.close()


def _view(table: Table, player: str) -> Json:
    position = table.position
    colours = roles(SCREENS[table.game.id].palette.night)
    kitty = [position.subject(accounts.KITTY), dollars(position.cash(accounts.KITTY))]
    return {
        "game": table.identity,
        "title": table.game.title,
        "palette": colours,
        "players": [
            {"id": p, "name": position.name(p), "colour": colours[colour_of(p)]} for p in position.players
        ],
        "board": [*prices(position), *([kitty] if has_kitty(position) else [])],
        "result": position.over and (f"{position.name(position.winner)} won" if position.winner else "A tie"),
        "player": _player(table, player) if player else None,
    }


def _player(table: Table, player: str) -> Json:
    position, ledger, last = table.position, table.ledger, table.head.number
    own = [entry for entry in ledger.entries(last - _LOOK_BACK, last) if involves(entry, player)]
    return {
        "cash": dollars(position.cash(player)),
        "standing": standing(position, player),
        "holdings": possessions(position, player),
        "entries": [
            {
                "text": entry.description,
                "change": signed(change) if (change := cash_change(entry, player)) else "",
                "marks": marks(entry, fate_of(ledger, entry.number)),
            }
            for entry in reversed(own[-_ENTRIES:])
        ],
    }
