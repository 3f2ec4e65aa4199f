"""The games that Banker knows."""

from banker.engine.game import Game
from banker.games.gay_monopoly.rulebook import GayMonopoly
from banker.games.oneupmanship.rulebook import Oneupmanship

GAMES: dict[str, Game] = {game.id: game for game in (GayMonopoly(), Oneupmanship())}
