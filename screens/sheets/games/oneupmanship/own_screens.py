"""What Oneupmanship gives the app: its colours, its sheets and its help."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from banker.box.model import Deed
from banker.engine.action import Answers
from banker.engine.position import Position
from banker.engine.questions import Question
from banker.errors import Needs
from banker.games.oneupmanship import winning
from banker.games.oneupmanship.contents import PENTHOUSE, TROPHY, shares
from banker.games.oneupmanship.landing import SPACE
from banker.games.oneupmanship.market.board import WhichRow
from banker.games.oneupmanship.market.companies import UncheckedLadders, stock_box
from banker.games.oneupmanship.scarlet_letter import SCARLET_B
from banker.words import counted
from screens.kit.cells import Cell, Tap, button, toggle
from screens.kit.colours import Palette, Shades
from screens.kit.content import Graph, Tile
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Sheet
from screens.sheets.deeds.deed_card import DeedCard
from screens.sheets.game_screens import GameScreens
from screens.sheets.games.oneupmanship.endgame import CashOutSheet
from screens.sheets.games.oneupmanship.home import OneupmanshipHome
from screens.sheets.games.oneupmanship.icons import ICONS, TUNES
from screens.sheets.games.oneupmanship.ladders import LadderCheck, LadderSheet, company_cells
from screens.sheets.games.oneupmanship.menus import PropertySheet
from screens.sheets.games.oneupmanship.raising import debt_sheet
from screens.sheets.games.oneupmanship.space_keys import SpacesEditor, space_menu
from screens.sheets.games.oneupmanship.stock_board import full_tile, indicator_chart
from screens.sheets.session import Session

_HELP = (
    (
        "A turn",
        "Tap the player, then the space that they landed on. Check its ticks and its dividend against the "
        "board: the tap moves the indicator, and pays the dividend, the Taxman, a fee or Free Lunch. A panel "
        "then opens for any choice that is left.\n"
        "If the board has other figures, tap Not listed. The box remembers them.\n"
        "Bonus: the + button on the player's tile.\n"
        "Selling before the roll: the player, then Sell. They stay chosen for their landing.\n"
        "Doubles appears while anyone is on charity.",
    ),
    (
        "The stock board and real estate",
        "Under a price, each holder's badge stands beside their shares and what those are worth. Tap the "
        "chart to move the indicator with no landing, or to set it by a price.\n"
        "A lease is charged only when its owner asks: tap the property, then the visitor. Building and "
        "mortgaging are there too. Its tower counts its stories.",
    ),
    (
        "Winning",
        "The bar on a tile is the player's cash-out value against the target, and Worth has the sums. "
        "Claim the win appears once somebody can, and is always under a chosen player's Other. It shows "
        "every opponent's Bitter Pill, and anyone may swallow theirs until the win is declared.",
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
    icons, tunes = ICONS, TUNES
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
        spaces = counted(len(stock_box(session.table.position).spaces), "space")
        return [*company_cells(session), button("Spaces", session.opens(SpacesEditor), f"{spaces} listed")]

    def figure_sheet(self, session: Session, needs: Needs, then: Tap | None) -> LadderCheck | None:
        return LadderCheck(session, then) if isinstance(needs, UncheckedLadders) else None

    def question_sheet(
        self, session: Session, question: Question[object], take: Callable[[Answers], object]
    ) -> Sheet | None:
        if question is SPACE:
            unused = dict.fromkeys(("company", "rate", "deed"))
            return space_menu(session, question.prompt, lambda space: take({**unused, **space.answers}))
        first = next(iter(stock_box(session.table.position).companies), None)
        if first and isinstance(question, WhichRow):
            return LadderSheet(session, first, take=lambda row: take({question.key: row}))
        return None

    def chart(self, position: Position) -> Graph | None:
        return indicator_chart(position)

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
