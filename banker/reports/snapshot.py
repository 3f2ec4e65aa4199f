"""The position as JSON. Its keys are public: see docs/commands.md."""

from banker.accounts import BANK, KEEPER, KITTY, kind_of
from banker.engine.game import Game
from banker.engine.position import Position
from ledger.records import Json


def snapshot(position: Position) -> dict[str, Json]:
    shown: dict[str, Json] = {
        "game": Game.of(position).id,
        "players": {position.name(player): _player(position, player) for player in position.players},
        "deeds": {key: _deed(position, key) for key in position.box.deeds},
        "kitty": position.cash(KITTY),
        "winner": position.winner and position.name(position.winner),
        "ended": position.over,
    }
    Game.of(position).describe(position, shown)
    return shown


def _player(position: Position, player: str) -> dict[str, Json]:
    return {
        "cash": position.cash(player),
        "owes": position.owes(player),
        "keepers": sum(position.held(player, item) for item in position.pieces if kind_of(item) == KEEPER),
        "status": position.status(player),
        "worth": {key: worth.total for key, worth in Game.of(position).worths(position, player).items()},
    }


def _deed(position: Position, key: str) -> dict[str, Json]:
    owner = position.owner(key)
    return {
        "name": position.box.deeds[key].name,
        "owner": owner if owner == BANK else position.name(owner),
        "level": position.level(key),
        "mortgaged": bool(position.principal(key)),
    }
