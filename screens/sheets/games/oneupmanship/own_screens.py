"""What Oneupmanship gives the app: its colours, its sheets and its help."""

from collections.abc import Iterable, Mapping, Sequence

from banker.box.model import Deed
from banker.engine.position import Position
from banker.engine.questions import Question
from banker.errors import Needs
from banker.games.oneupmanship import winning
from banker.games.oneupmanship.contents import PENTHOUSE, TROPHY, shares
from banker.games.oneupmanship.market.board import WhichRow
from banker.games.oneupmanship.market.companies import UncheckedLadders, stock_box
from banker.games.oneupmanship.scarlet_letter import SCARLET_B
from banker.words import counted
from screens.kit.cells import Cell, Tap, button, toggle
from screens.kit.colours import Palette, Shades
from screens.kit.content import Tile
from screens.sheets.base.asking import Take
from screens.sheets.base.flow import Flow
from screens.sheets.deeds.deed_card import DeedCard
from screens.sheets.game_screens import GameScreens
from screens.sheets.games.oneupmanship.endgame import CashOutSheet
from screens.sheets.games.oneupmanship.home import OneupmanshipHome
from screens.sheets.games.oneupmanship.icons import ICONS
from screens.sheets.games.oneupmanship.ladders import LadderCheck, LadderSheet, company_cells
from screens.sheets.games.oneupmanship.menus import PropertySheet
from screens.sheets.games.oneupmanship.raising import debt_sheet
from screens.sheets.games.oneupmanship.stock_board import full_tile
from screens.sheets.session import Session

_HELP = (
    (
        "The stock board",
        "On every landing, tap the space's ticks first. Tap a company by itself to see its ladder and set "
        "the indicator. Under a price, each holder's badge stands beside their number of shares.\n"
        "Tap a player, then a company: its dividend, then how many they buy. Its Shareholder Meeting is "
        "there too.\n"
        "Tap a player, then Sell, to sell any of their shares before the roll.",
    ),
    (
        "Spaces",
        "Bonus: the + button on the player's tile.\n"
        "Real estate: the player, then the property, to buy it, pay its lease, or build and mortgage. If "
        "they will not buy, tap Auction before the property. An owned one has its owner's badge, small "
        "marks that count its stories, and its lease, or else the word Mortgaged.\n"
        "Taxman, Broker Fee, Black Thursday: the player, then Tax/Fee.\n"
        "Gold Star: the player, then Trophy.\n"
        "$ Card and the contests: the player, then Card.\n"
        "Wild Card: the player, then Wild Card.\n"
        "Vegas and Do or Die: the player, then Bet.\n"
        "Free Lunch: the player, Free Lunch, then Take it all.\n"
        "Doubles appears while anyone is on charity.",
    ),
    (
        "Winning",
        "Worth shows who is winning. Tap a player there for their cash-out value, and Claim the win to "
        "see every opponent's Bitter Pill. Anyone may swallow theirs until the win is declared.",
    ),
)


class OneupmanshipScreens(GameScreens[Session]):
    """Oneupmanship's own sheets, palette and help."""

    palette = Palette(
        Shades("#091711", "#152a20", "#1c372a", "#1f3c2f", "#2f5745", "#ecc766", "#9fbbad"),
        Shades("#121212", "#262626", "#1c1c1c", "#3a3a3a", "#005f5f", "#ffd75f", "#afd7af"),
        Shades("#e2ece5", "#ffffff", "#f0f6f2", "#fff3d1", "#bfdbca", "#ecc766", "#3f574a", "#6b4d00"),
    )
    help = _HELP
    icons = ICONS
    home = OneupmanshipHome
    debt_sheet = staticmethod(debt_sheet)
    worth_sheet = CashOutSheet
    manage_sheet = PropertySheet
    deed_card = DeedCard
    taller = "More stories"

    def levels(self, deed: Deed) -> Iterable[int]:
        return range(PENTHOUSE + 2)

    def price_tiles(self, position: Position) -> Mapping[str, Tile]:
        return {shares(key): full_tile(position, key) for key in stock_box(position).companies}

    def box_cells(self, session: Session) -> Sequence[Cell]:
        return company_cells(session)

    def figure_sheet(self, session: Session, needs: Needs, then: Tap | None) -> LadderCheck | None:
        return LadderCheck(session, then) if isinstance(needs, UncheckedLadders) else None

    def question_sheet(self, session: Session, question: Question[object], take: Take) -> LadderSheet | None:
        first = next(iter(stock_box(session.table.position).companies), None)
        return LadderSheet(session, first, take=take) if first and isinstance(question, WhichRow) else None

    def takeover_cells(self, session: Session, player: str | None) -> Iterable[Cell]:
        sheet, position, who = session.top, session.table.position, {"player": player}
        if not player:
            for company in list(stock_box(position).companies)[:1]:
                yield button(
                    "The indicator",
                    session.opens(LadderSheet, company, stay=sheet),
                    "tap to set it",
                )
            return
        yield Flow(session, "count-hocked", who, sheet).button(
            f"{position.pledged(player, TROPHY)} more in hock",
            f"{counted(position.held(player, TROPHY), 'trophy', 'trophies')} in all",
            name="In hock",
        )
        wears, had = position.get(SCARLET_B) == player, winning.has_swallowed(position, player)
        yield toggle("Scarlet B", Flow(session, "scarlet-b", {} if wears else who, sheet), wears)
        yield toggle(
            "Had a Pill", Flow(session, "swallowed", {**who, "pill": "no" if had else "yes"}, sheet), had
        )
