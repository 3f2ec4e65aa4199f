"""The screens of each game that Banker knows."""

from banker.games.catalogue import GAMES
from screens.kit.icons import ICONS
from screens.sheets.game_screens import GameScreens
from screens.sheets.games.gay_monopoly.own_screens import GayMonopolyScreens
from screens.sheets.games.oneupmanship.own_screens import OneupmanshipScreens
from screens.sheets.session import Session

SCREENS: dict[str, GameScreens[Session]] = {
    "gay-monopoly": GayMonopolyScreens(),
    "oneupmanship": OneupmanshipScreens(),
}
_ICON_SETS = (ICONS, *(own.icons for own in SCREENS.values()), *(game.tokens for game in GAMES.values()))
EVERY_ICON = {icon for icons in _ICON_SETS for icon in icons.values()}
