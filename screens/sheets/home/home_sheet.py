"""What every home screen has: the players on top, and the last entries below. A game fills in the rest."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from banker import accounts
from banker.accounts import KITTY
from banker.actions.seats import MOST_PLAYERS
from banker.box.model import Deed
from banker.engine.parts import SHOW_WORTH
from banker.engine.position import Position
from banker.engine.proposal import OPENING, UNDO
from banker.history.steps import cash_change, involves
from banker.history.undoing import posted_as_one
from banker.money import dollars
from ledger.records import Entry
from screens.kit.cells import TARGET_HEIGHT, Cell, Grid, Row, Size, View, button, labelled, note
from screens.kit.colours import CHOSEN, DANGER, FRESH, KEY, PANEL, Look
from screens.sheets.base.deed_picker import unlisted_button
from screens.sheets.base.deed_tile import deed_tile
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Sheet
from screens.sheets.deeds.copying import copying_cells
from screens.sheets.home.final import FinalSheet
from screens.sheets.home.more import MoreSheet
from screens.sheets.home.selection import Selection
from screens.sheets.home.status_bar import Unfinished, log_cells, undo_cells
from screens.sheets.home.tiles import Signs, player_tile
from screens.sheets.home.visiting import deed_action, deed_label, offer
from screens.sheets.home.worth import StandingsSheet
from screens.sheets.play.auction import AuctionSheet
from screens.sheets.play.trade import start_trade
from screens.sheets.session import Session

_TILE_WIDTH = 17
_PINNED_PLAYERS = 4  # on a phone; more would leave no room for the board, so they scroll with it


class Home(Sheet):
    """The base of a game's home screen, the bottom of the sheet stack. The Banker taps who, then what."""

    is_page = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.selection = Selection(session)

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

    def verbs(self) -> list[Cell]:
        """The game's own buttons under its board."""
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
            label=deed_label(self.table, self.selection, deed),
            fresh=fresh,
        )

    def another_deed(self) -> Cell:
        def add() -> None:
            self.session.game_screens.deed_card.add(self.session, deed_action(self.session, self.selection))

        return unlisted_button(add)

    def holder_cell(self, holder: str, label: str, detail: str = "") -> Cell:
        look = Look("key", "good") if holder == KITTY and self.touched(KITTY) else KEY
        if self.selection.holder == holder:
            look = CHOSEN
        return button(label, partial(self.selection.tap, holder), detail, look, name=holder)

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

    def _tile(self, number: int, player: str, last: Sequence[Entry]) -> Cell:
        label, own = f"+{dollars(self.income())}", [entry for entry in last if involves(entry, player)]
        change = sum(cash_change(entry, player) for entry in own) if own else None
        income = Flow(self.session, self.table.game.income_verb, {"player": player})
        corner = income.button(label, name=f"{income.verb} {player}")
        corner.label = labelled(income.summary, label)
        chosen = self.selection.holder == player
        tile = player_tile(self.position, player, corner, self.signs(player), chosen=chosen, change=change)
        return replace(tile, tap=partial(self.selection.tap, player), hotkey=str(number))

    def head(self) -> Iterable[Row]:
        players = self.position.players
        shown = players if len(players) <= MOST_PLAYERS else self.position.in_game
        head = self.table.head
        last = [] if head.action == OPENING else posted_as_one(self.table.ledger, head)
        tiles = [self._tile(number, player, last) for number, player in enumerate(shown, 1)]
        most = {Size.WIDE: 4, Size.UPRIGHT: 2 if len(tiles) <= 6 else 3, Size.NARROW: 2}[self.size]
        height = TARGET_HEIGHT + (self.position.setting(SHOW_WORTH) == "yes")
        yield Row(tiles, height, stretch="players", growth=1, ideal=4, grid=Grid(_TILE_WIDTH, most))

    def view(self) -> View:
        view = super().view()
        if self.size == Size.NARROW and len(self.position.players) > _PINNED_PLAYERS:
            return view._replace(head=(), body=[*view.head, *view.body])
        return view

    def _status(self) -> list[Cell]:
        """Some words, and then the buttons that go with them."""
        if self.selection.holder:
            words, *rest = self.selection.status_bar(self.chosen_cells())
        else:
            pressing = self._most_pressing()
            words, *rest = log_cells(self.session, pressing)
            rest += [] if pressing else copying_cells(self.session)
        return [note(self.session.notice, look=DANGER) if self.session.notice else words, *rest]

    def foot(self) -> Iterable[Row]:
        verbs, status = [*self.verbs(), *self.common_buttons()], self._status()
        if self.size == Size.NARROW:
            return self._narrow_foot(verbs, status)
        undo = () if self.selection.holder else undo_cells(self.session)
        return [Row(verbs, stretch="verbs"), Row([*undo, *status])]

    def _narrow_foot(self, verbs: Sequence[Cell], status: Sequence[Cell]) -> Iterable[Row]:
        """The status varies in height, so it goes above the verbs. Undo is clear of the line of commits."""
        undo, redo = undo_cells(self.session)
        if self.selection.holder:
            words, *choices, cancel = status
            undo = button(undo.name, None)
            yield Row([words, cancel])
            yield Row([replace(cell, width=0) for cell in choices])
        else:
            yield Row([redo, *status] if redo.tap else status)
        keys = [replace(cell, width=0, weight=1) for cell in (undo, *verbs)]
        half = (len(keys) + 1) // 2
        yield from (Row(keys[:half]), Row(keys[half:]))
