"""How the players are told apart on every screen: a colour, and a badge of initials."""

from banker import accounts
from banker.engine.position import Position
from banker.initials import initials
from screens.kit.colours import player_colour
from screens.kit.content import Badge


def colour_of(player: str) -> str:
    return player_colour(accounts.seat_number(player) - 1)


def badge_of(position: Position, player: str) -> Badge:
    players = position.players
    letters = initials(tuple(map(position.name, players)))[players.index(player)]
    return Badge(letters, colour_of(player), position.name(player))
