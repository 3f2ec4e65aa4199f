"""The screens of each game that Banker knows."""

from screens.kit.icons import ICONS
from screens.sheets.game_screens import GameScreens
from screens.sheets.games.gay_monopoly.own_screens import GayMonopolyScreens
from screens.sheets.games.oneupmanship.own_screens import OneupmanshipScreens
from screens.sheets.session import Session

SCREENS: dict[str, GameScreens[Session]] = {
    "gay-monopoly": GayMonopolyScreens(),
    "oneupmanship": OneupmanshipScreens(),
}
EVERY_ICON = {icon for icons in (ICONS, *(own.icons for own in SCREENS.values())) for icon in icons.values()}
