"""Which token is whose, in a game whose tokens have names."""

from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.facts import Key
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.questions import PLAYER, Choice
from banker.errors import Refused
from banker.words import slug

NO_TOKEN = "none"
_TOKEN = Key[str | None]("token", None)  # of a player


class WhichToken(Choice):
    """A question answered with one of the game's tokens, or with none."""

    def choices(self, position: Position) -> dict[str, str]:
        return {slug(name): name for name in Game.of(position).tokens} | {NO_TOKEN: "No token"}


def chosen_tokens(position: Position) -> dict[str, str]:
    """By the name of each player who has chosen one."""
    return {position.name(one): key for one in position.players if (key := position.get(_TOKEN.of(one)))}


def token_of(position: Position, player: str) -> str | None:
    """The name of a player's token. One who has chosen none, and is named after one, has that."""
    key = position.get(_TOKEN.of(player)) or slug(position.name(player))
    return next((name for name in Game.of(position).tokens if slug(name) == key), None)


_WHICH = WhichToken("token", "Which token?")


@action("token", PLAYER, _WHICH)
def token(draft: Draft, player: str, key: str) -> str:
    position, name = draft.position, _WHICH.words(key, draft.position)
    for other in position.in_game:
        if other != player and token_of(position, other) == name:
            raise Refused(f"{draft.name(other)} has the {name}.")
    draft.set(_TOKEN.of(player), key)
    return f"{draft.name(player)} has {'no token' if key == NO_TOKEN else f'the {name}'}"
