"""What both home screens share: the players on top, the last entries below, and tap who, then what."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from banker.actions.seats import MOST_PLAYERS
from banker.box.model import Deed
from banker.engine import accounts
from banker.engine.accounts import BANK, EVERYONE, KITTY, is_player
from banker.engine.position import OUT, Position
from banker.engine.proposal import OPENING, UNDO
from banker.errors import Needs
from banker.history.steps import cash_change, involves
from banker.money import dollars
from screens.deeds.buying import SaleSheet, auction, buy
from screens.deeds.deed_picker import another_deed
from screens.desk import Desk
from screens.home.final import FinalSheet
from screens.home.holdings import HoldingsSheet, WorthSheet, worth_menu
from screens.home.log_band import Business, LogBand
from screens.home.more import MoreSheet
from screens.home.tiles import player_tile
from screens.kit.cells import Cell, Row, button, in_rows, note, toggle
from screens.kit.colours import CHOSEN, DANGER, KEY, PANEL, Look
from screens.kit.layout import SIDEWAYS, TALL
from screens.play.paying import pay_sheet
from screens.play.trade import start_trade
from screens.sheets.asking import who_sheet
from screens.sheets.flow import Flow
from screens.sheets.sheet import Sheet

PlayerSheet = Callable[[Desk, str], Sheet]


class Home(Sheet):
    """Each game lays out its own body, and says here what differs."""

    income_verb: str
    help_text: str
    worth_sheet: type[WorthSheet] = WorthSheet
    debt_sheet: PlayerSheet
    manage_sheet: Callable[[Desk, str], Sheet]  # for a deed, by its owner

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._chosen: str | None = None
        self._declining = False  # the chosen player will not buy, so a deed goes to auction
        self.log = LogBand(self)

    def income(self) -> int:
        raise NotImplementedError

    def unfinished(self) -> Business | None:
        """What this game has left open, such as an auction or a claim."""
        return None

    def takeover_cells(self, sheet: Sheet, player: str | None) -> Iterable[Cell]:
        """What else there is to say of a player, or of the table, in a game taken over from paper."""
        return ()

    @property
    def low(self) -> bool:
        return self.desk.height < SIDEWAYS[1]

    @property
    def upright(self) -> bool:
        return self.desk.height >= TALL and self.desk.width < SIDEWAYS[0]

    # Who, then what

    @property
    def chosen(self) -> str | None:
        return self._chosen if self._chosen in (*self.position.players, BANK, KITTY) else None

    def take_player(self) -> str | None:
        """The chosen player, if any; the choice is used up."""
        chosen, self._chosen = self.chosen, None
        return chosen if chosen and is_player(chosen) else None

    def with_player(self, then: Callable[[str], object], title: str = "Which player?") -> None:
        if player := self.take_player():
            then(player)
        else:
            self.desk.open(who_sheet(self.desk, title, self.position.in_game, then))

    def for_player(self, sheet: PlayerSheet) -> Callable[[], None]:
        return partial(self.with_player, lambda player: self.desk.open(sheet(self.desk, player)))

    def tap_holder(self, holder: str) -> None:
        payer, self._chosen = self.chosen, None
        if is_player(holder) and self.position.status(holder) == OUT:
            self.desk.open(HoldingsSheet(self.desk, holder))
        elif payer is None:
            self._chosen, self._declining = holder, False
        elif payer != holder:
            self.desk.open(pay_sheet(self.desk, payer, holder))

    def visit(self, deed: str) -> None:
        """Buy it, manage it or pay for landing on it, according to who owns it."""
        declined = self._declining
        self.visit_by(self.take_player(), declined, deed)

    def visit_by(self, player: str | None, declined: bool, deed: str) -> None:
        desk, owner = self.desk, self.position.owner(deed)
        if owner == BANK:
            if not player:
                desk.open(SaleSheet(desk, deed))
            elif declined:
                auction(desk, deed, player)
            else:
                buy(desk, deed, player)
        elif player in (None, owner):
            desk.open(self.manage_sheet(desk, deed))
        else:
            Flow(desk, self.table.game.toll, {"player": player, "deed": deed})()

    def another_deed(self) -> Cell:
        def add() -> None:
            declined = self._declining
            self.desk.deed_card.add(self.desk, partial(self.visit_by, self.take_player(), declined))

        return replace(another_deed(self.desk, self.visit), tap=add)

    def offer(self, deed: Deed) -> str:
        """What a tap on a deed would do for the chosen player. Empty with nobody chosen."""
        player, owner = self.chosen, self.position.owner(deed.id)
        if not player or not is_player(player):
            return ""
        if owner == BANK:
            price = deed.figures.get("price")
            return "Auction" if self._declining else f"Buy {dollars(price) if price else '?'}"
        if owner == player:
            return "Manage"
        if self.position.principal(deed.id):
            return f"No {self.table.game.toll}"
        return f"{self.table.game.toll.title()} {self.toll_words(deed)}"

    def toll_words(self, deed: Deed) -> str:
        try:
            toll = self.table.game.toll_on(self.position, deed)
        except Needs:
            return "?"
        return dollars(toll.amount) + ("×dice" if toll.per_pip else "")

    def follow_up(self, before: Position | None) -> None:
        """Open whatever the last entry calls for; with no `before`, whatever a restart interrupted."""
        self._chosen = None
        position, desk = self.position, self.desk
        if position.over and not (before and before.over):
            desk.pile[1:] = [FinalSheet(desk)]
        elif desk.top is self and not position.over and (before is None or self.table.head.action != UNDO):
            debtors = [p for p in position.players if before and position.owes(p) > before.owes(p)]
            if sheet := self.next_sheet(before):
                desk.open(sheet)
            elif debtors:
                desk.open(self.debt_sheet(desk, debtors[0]))

    def next_sheet(self, before: Position | None) -> Sheet | None:
        return None

    # The bands

    def touched(self, *names: str) -> bool:
        """Whether the last entry moved any of these accounts or items."""
        entry = self.table.head
        return entry.action != OPENING and any(
            name in transfer for transfer in entry.transfers for name in names
        )

    def _tile(self, player: str) -> Cell:
        entry = self.table.head
        change = cash_change(entry, player) if entry.action != OPENING and involves(entry, player) else None
        label = f"+{dollars(self.income())}"
        income = Flow(self.desk, self.income_verb, {"player": player})
        width = min(max(len(label) + 2 * (not self.low), 6), 10)
        corner = income.button(label, name=f"{self.income_verb} {player}", width=width)
        tap = partial(self.tap_holder, player)
        return player_tile(self.position, player, tap, corner, chosen=self.chosen == player, change=change)

    def head(self, width: int) -> Iterable[Row]:
        players = (
            self.position.players if len(self.position.players) <= MOST_PLAYERS else self.position.in_game
        )
        count = len(players)
        if self.low:
            across = count if count <= 4 else -(-count // 2)
        else:
            across = 2 if count <= (6 if self.upright else 4) else 3 if count <= 6 or self.upright else 4
        rows = in_rows([self._tile(player) for player in players], across, 3 if self.low else 4, "players")
        return [replace(row, growth=1) for row in rows]

    def holder_cell(self, holder: str, label: str, detail: str = "") -> Cell:
        fresh = holder == KITTY and self.touched(KITTY)
        look = CHOSEN if self.chosen == holder else Look("key", "good") if fresh else KEY
        return button(label, partial(self.tap_holder, holder), detail, look, name=holder)

    def last_verbs(self) -> list[Cell]:
        """Trade, Worth and More end the row of verbs in both games."""

        def worth() -> None:
            player = self.take_player()
            self.desk.open(self.worth_sheet(self.desk, player) if player else worth_menu(self.desk))

        return [
            button("Trade", partial(self.with_player, partial(start_trade, self.desk), "Who is trading?")),
            button("Worth", worth, hotkey="w"),
            button("More", self.opens(MoreSheet), "practice" if self.table.practice else "", hotkey="m"),
        ]

    def foot(self, width: int) -> Iterable[Row]:
        first, *rest = self._chosen_band(self.chosen) if self.chosen else self.log.cells(self._business())
        undo = [] if self.chosen else self.log.undo_cells()
        yield Row([*undo, note(self.desk.notice, look=DANGER) if self.desk.notice else first, *rest])

    def _business(self) -> Business | None:
        """The most pressing thing that is still open."""
        if self.position.over:
            return "Result", FinalSheet
        debtors = [player for player in self.position.players if self.position.owes(player)]
        debt = ("Debt", lambda desk: self.debt_sheet(desk, debtors[0])) if debtors else None
        return self.unfinished() or debt

    def chosen_cells(self) -> list[Cell]:
        if not self.position.deeds_of(BANK):
            return []
        decline = self.sets("_declining", not self._declining)
        return [replace(toggle("Auction", decline, self._declining, "won't buy"), width=11)]

    def _chosen_band(self, holder: str) -> Sequence[Cell]:
        hint = "Now tap who is paid" + (", or what it is about." if is_player(holder) else ".")
        if self._declining:
            hint = "Tap the deed to auction."
        cells = [note(self.position.subject(holder), hint, "accent", PANEL)]
        if is_player(holder) and self.position.owes(holder):
            cells.append(button("Debt", self.for_player(self.debt_sheet), look=DANGER, width=8))
        if is_player(holder):
            cells += self.chosen_cells()
            cells.append(button("Holdings", self.for_player(HoldingsSheet), width=10))
        everyone = button("Everyone", partial(self.tap_holder, EVERYONE), width=10)
        return [*cells, everyone, button("Cancel", self.take_player, width=8, hotkey="escape")]

    def deed_touched(self, deed: str) -> bool:
        names = (accounts.title(deed), accounts.lot(deed), accounts.mortgage(deed))
        return self.touched(*names) or self.table.head.answers.get("deed") == deed
