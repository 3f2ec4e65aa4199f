"""What Gay Monopoly gives the app: its colours, its sheets and its help."""

from collections.abc import Iterable

from banker.box.model import Deed
from banker.games.gay_monopoly.contents import BATHHOUSE_LEVEL, STRAIGHT_CITY, STREET
from banker.games.gay_monopoly.spaces import misses
from screens.kit.cells import Cell
from screens.kit.colours import Palette, Shades
from screens.sheets.base.flow import Flow
from screens.sheets.game_screens import GameScreens
from screens.sheets.games.gay_monopoly.group_sheet import GroupSheet
from screens.sheets.games.gay_monopoly.home import GayMonopolyHome
from screens.sheets.games.gay_monopoly.icons import ICONS, TUNES
from screens.sheets.games.gay_monopoly.property_title import PropertyTitle
from screens.sheets.games.gay_monopoly.raising import MonopolyDebtSheet
from screens.sheets.home.worth import WorthSheet
from screens.sheets.session import Session

_HELP = (
    (
        "Deeds",
        "Tap a player, and each deed says what a tap on it will do: buy it, pay its rent, or manage it. "
        "Managing is building, selling, mortgaging and lifting. If they will not buy, tap Auction, then the "
        "deed. If a deed is not on the board, tap Another deed.\n"
        "An owned deed has its owner's badge, as on their tile, and its rent, or else the word Mortgaged. "
        "Small marks count its bars, and a house or a word stands for a bathhouse. Deeds with the same "
        "letter on their colour are one group. They stay in their places unless you tap More, Rare cases, "
        "Sort the deeds.",
    ),
    (
        "Spaces",
        "Stonewall Savings: the + button on the player's tile.\n"
        "Hard Assets Tax: the player, Tax, then their choice.\n"
        "Manhipulation, Family Pride, Camp, Wilde and all other cards: the player, then Card.\n"
        "Straight City, and each try at leaving it: the player, then Straight City.",
    ),
)


class HardAssetsSheet(WorthSheet):
    """A player's worth, with a second view for the Hard Assets Tax."""

    other_valuations = (("tax", "Hard assets"),)


class GayMonopolyScreens(GameScreens[Session]):
    """Gay Monopoly's own sheets, palette and help."""

    palette = Palette(
        Shades("#190f20", "#2b1b37", "#362244", "#3d274e", "#563a6e", "#ff8fd0", "#bfa9cf"),
        Shades("#121212", "#262626", "#1c1c1c", "#3a3a3a", "#5f005f", "#ff87d7", "#d7afd7"),
        Shades("#e9dff0", "#ffffff", "#f5f0f9", "#fff3d1", "#d5c2e6", "#ff8fd0", "#584668", "#8f1059"),
    )
    help = _HELP
    icons, tunes = ICONS, TUNES
    home = GayMonopolyHome
    debt_sheet = MonopolyDebtSheet
    worth_sheet = HardAssetsSheet
    manage_sheet = GroupSheet
    deed_card = PropertyTitle

    def levels(self, deed: Deed) -> Iterable[int]:
        return range(BATHHOUSE_LEVEL + 1) if deed.form == STREET else ()

    def takeover_cells(self, session: Session, player: str | None) -> Iterable[Cell]:
        position = session.table.position
        if player and position.status(player) == STRAIGHT_CITY:
            flow = Flow(
                session, "status", {"player": player, "is": STRAIGHT_CITY}, session.top, ask=["misses"]
            )
            yield flow.button("Rolls missed", str(misses(position, player)))
