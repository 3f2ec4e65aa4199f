"""How the players are told apart on every screen: a badge in their colour, with their token or initials."""

from banker.actions.tokens import token_of
from banker.engine.game import Game
from banker.engine.position import Position
from banker.initials import initials
from banker.memo import memoised
from screens.kit.colours import colour_of
from screens.kit.content import Badge


def badge_of(position: Position, player: str) -> Badge:
    return _badges(position)[player]


@memoised
def _badges(position: Position) -> dict[str, Badge]:
    players, tokens = position.players, Game.of(position).tokens
    letters = initials(tuple(map(position.name, players)))
    return {
        player: Badge(
            own, colour_of(player), position.name(player), tokens.get(token_of(position, player) or "", "")
        )
        for player, own in zip(players, letters, strict=True)
    }
