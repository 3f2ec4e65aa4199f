"""What every home screen has: the players on top, and the last entries below. A game fills in the rest."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from banker import accounts
from banker.accounts import BANK, KITTY
from banker.actions.seats import MOST_PLAYERS
from banker.box.model import Deed
from banker.engine.position import Position
from banker.engine.proposal import OPENING, UNDO
from banker.history.steps import cash_change, involves
from banker.history.undoing import posted_as_one
from banker.money import dollars
from ledger.records import Entry
from screens.kit.cells import TARGET_HEIGHT, Cell, Grid, Row, Size, Tap, button, gap, labelled, note
from screens.kit.colours import CHOSEN, DANGER, FRESH, KEY, PANEL, QUIET, Look
from screens.kit.icons import icon_for
from screens.sheets.base.deed_picker import unlisted_button
from screens.sheets.base.deed_tile import deed_tile
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.deeds.copying import copying_cells
from screens.sheets.home.final import FinalSheet
from screens.sheets.home.more import MoreSheet
from screens.sheets.home.selection import Selection
from screens.sheets.home.status_bar import Unfinished, log_cells, undo_cells
from screens.sheets.home.tiles import Signs, player_tile, shows_worth
from screens.sheets.home.visiting import deed_action, deed_label, offer
from screens.sheets.home.worth import StandingsSheet
from screens.sheets.play.auction import AuctionSheet
from screens.sheets.play.trade import start_trade
from screens.sheets.session import Session

_TILE_WIDTH = 17
_PHONE_VERBS = 3  # the game's own, beside a chosen player's income. The others are one tap further


class Home(Sheet):
    """The base of a game's home screen, the bottom of the sheet stack. The Banker taps who, then what."""

    is_page = True
    how_to_begin: str  # in place of the last entries, until there is a move of play
    what_next: str  # once a player is chosen

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.selection = Selection(session)

    def state(self) -> Hashable:
        return self.selection.holder, self.selection.declining

    # What a game says here

    def income(self) -> int:
        raise NotImplementedError

    def unfinished(self) -> Unfinished | None:
        """What this game has left open, such as an auction."""
        return None

    def next_sheet(self, before: Position | None) -> Sheet | None:
        """The sheet that the last entry calls for; with no `before`, the one that a restart interrupted."""
        return None

    def signs(self, player: str) -> Signs:
        return Signs()

    def holders(self) -> list[Cell]:
        """The buttons under the board for those who pay and are paid, but are no players."""
        return [self.holder_cell(BANK, "Bank")]

    def verbs(self) -> list[Cell]:
        """The game's own buttons under its board, the most used first."""
        return []

    def chosen_cells(self) -> list[Cell]:
        return []

    # What it may use

    def touched(self, *names: str) -> bool:
        """Whether the last entry moved any of these accounts or items."""
        entry = self.table.head
        return entry.action != OPENING and any(
            name in transfer for transfer in entry.transfers for name in names
        )

    def deed_touched(self, deed: str) -> bool:
        names = (accounts.title(deed), accounts.lot(deed), accounts.mortgage(deed))
        return self.touched(*names) or self.table.head.answers.get("deed") == deed

    def deed_cell(self, deed: Deed) -> Cell:
        """A deed's tile, which says what a tap on it will do for the chosen player."""
        offered = offer(self.table, self.selection, deed)
        fresh = self.deed_touched(deed.id) and not offered
        return Cell(
            deed_tile(self.position, deed, offered),
            lambda: deed_action(self.session, self.selection)(deed.id),
            deed.id,
            FRESH if fresh else PANEL,
            commits=bool(self.selection.player),
            label=deed_label(self.table, deed, offered),
            fresh=fresh,
        )

    def another_deed(self) -> Cell:
        def add() -> None:
            self.session.game_screens.deed_card.add(self.session, deed_action(self.session, self.selection))

        return unlisted_button(self.session, add)

    def holder_cell(self, holder: str, label: str, detail: str = "") -> Cell:
        look = Look("key", "good") if holder == KITTY and self.touched(KITTY) else KEY
        if self.selection.holder == holder:
            look = CHOSEN
        return button(label, partial(self.selection.tap, holder), detail, look, name=holder)

    def verb_button(self, text: str, verb: str, tap: Tap) -> Cell:
        return button(text, tap, icon=self.session.game_screens.icon(verb))

    def other_actions(self, player: str, cells: Sequence[Cell]) -> Cell:
        """One button for those of a chosen player's actions that have no room."""
        menu = self.opens(
            Menu, self.name(player), lambda: [replace(cell, width=0) for cell in cells], narrowest=14
        )
        return button("Other", menu, look=QUIET, name="Other actions", icon=icon_for("More"))

    def common_buttons(self) -> list[Cell]:
        """The Trade, Worth and More buttons, which end the row of verbs in every game."""
        session = self.session

        def worth() -> None:
            player = self.selection.take_player()
            session.open(
                session.game_screens.worth_sheet(session, player) if player else StandingsSheet(session)
            )

        return [
            button("Trade", self.selection.with_player(partial(start_trade, session), "Who is trading?")),
            button("Worth", worth, hotkey="worth"),
            button("More", self.opens(MoreSheet), hotkey="more"),
        ]

    # After an entry

    def follow_up(self, before: Position | None) -> None:
        self.selection.clear()
        position, session = self.position, self.session
        if position.over and not (before and before.over):
            session.unwind()
            session.open(FinalSheet(session))
        elif session.top is self and not position.over and (before is None or self.table.head.action != UNDO):
            debtors = [p for p in position.players if before and position.owes(p) > before.owes(p)]
            if sheet := self.next_sheet(before):
                session.open(sheet)
            elif debtors:
                session.open(session.game_screens.debt_sheet(session, debtors[0]))

    def _most_pressing(self) -> Unfinished | None:
        """The most pressing thing that is still open."""
        if self.position.over:
            return "Result", FinalSheet
        if unfinished := self.unfinished():
            return unfinished
        if debtors := [player for player in self.position.players if self.position.owes(player)]:
            return "Debt", lambda session: session.game_screens.debt_sheet(session, debtors[0])
        if auction := self.table.auctions.latest(self.position):
            return "Auction", lambda session: AuctionSheet(session, auction)
        return None

    # Drawing

    def _income(self, player: str) -> Cell:
        label = f"+{dollars(self.income())}"
        income = Flow(self.session, self.table.game.income_verb, {"player": player})
        return replace(
            income.button(label, name=f"{income.verb} {player}"), label=labelled(income.summary, label)
        )

    def _tile(self, number: int, player: str, last: Sequence[Entry]) -> Cell:
        own = [entry for entry in last if involves(entry, player)]
        change = sum(cash_change(entry, player) for entry in own) if own else None
        income = None if self.size == Size.NARROW else self._income(player)
        chosen = self.selection.holder == player
        tile = player_tile(self.position, player, income, self.signs(player), chosen=chosen, change=change)
        return replace(tile, tap=partial(self.selection.tap, player), hotkey=str(number))

    def head(self) -> Iterable[Row]:
        players = self.position.players
        shown = players if len(players) <= MOST_PLAYERS else self.position.in_game
        head = self.table.head
        last = [] if head.action == OPENING else posted_as_one(self.table.ledger, head)
        tiles = [self._tile(number, player, last) for number, player in enumerate(shown, 1)]
        height = TARGET_HEIGHT + shows_worth(self.position)
        if self.size == Size.NARROW:
            return [Row(tiles, height, grid=Grid(0, 4))]
        most = 4 if self.size == Size.WIDE else 2 if len(tiles) <= 6 else 3
        return [Row(tiles, height, stretch="players", growth=1, ideal=4, grid=Grid(_TILE_WIDTH, most))]

    def status(self) -> list[Cell]:
        """Some words, and then the buttons that go with them."""
        if self.selection.holder:
            words, *rest = self.selection.status_bar(self.what_next, self.chosen_cells())
        else:
            pressing = self._most_pressing()
            words, *rest = log_cells(self.session, self.how_to_begin, pressing)
            rest += [] if pressing else copying_cells(self.session)
        return [note(self.session.notice, look=DANGER) if self.session.notice else words, *rest]

    def foot(self) -> Iterable[Row]:
        if self.size == Size.NARROW:
            return self._phone_foot()
        undo = () if self.selection.holder else undo_cells(self.session)
        verbs = [*self.holders(), *self.verbs(), *self.common_buttons()]
        return [Row(verbs, stretch="verbs"), Row([*undo, *self.status()])]

    def _phone_foot(self) -> Iterable[Row]:
        """Two lines. A chosen player's verbs replace the last entry, so the board keeps its room."""
        (words, *status), (trade, worth, more) = self.status(), self.common_buttons()
        if player := self.selection.player:
            *choices, cancel = status
            auction = [cell for cell in choices if cell.name == "Auction"]
            rest = [*self.verbs()[_PHONE_VERBS:], trade, worth, *(c for c in choices if c not in auction)]
            if self.session.notice:
                yield Row([words])
            yield Row([*self.verbs()[:_PHONE_VERBS], self._income(player)])
            keys = [self.other_actions(player, rest), *self.holders(), *auction, cancel]
        elif self.selection.holder:
            yield Row([words])
            keys = [gap(), *self.holders(), *status]
        else:
            undo, redo = undo_cells(self.session)
            yield Row([replace(undo, width=8), words, *status])  # clear of the line that has panels' commits
            keys = [redo, *self.holders(), worth, more]
        yield Row([replace(cell, width=0, weight=1) for cell in keys])
