"""The screens of each game that Banker knows."""

from screens.desk import Desk
from screens.game_screens import GameScreens
from screens.games.gay_monopoly.own_screens import GayMonopolyScreens
from screens.games.oneupmanship.own_screens import OneupmanshipScreens

SCREENS: dict[str, GameScreens[Desk]] = {
    "gay-monopoly": GayMonopolyScreens(),
    "oneupmanship": OneupmanshipScreens(),
}
