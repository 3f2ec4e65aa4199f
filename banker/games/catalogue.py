"""The games that Banker knows."""

from banker.game import Game
from banker.games.gay_monopoly.game import GayMonopoly
from banker.games.oneupmanship.game import Oneupmanship

GAMES: dict[str, Game] = {game.id: game for game in (GayMonopoly(), Oneupmanship())}
