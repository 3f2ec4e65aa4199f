"""The More menu: everything that is not needed every turn."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from banker.actions.debts import owed_to_players
from banker.actions.deed_board import is_sorted
from banker.actions.opening import spare_token_note
from banker.engine.proposal import Proposal
from screens.kit.cells import Cell, Row, Size, button, grid, toggle
from screens.kit.colours import DANGER, PRIMARY
from screens.sheets.base.asking import who_sheet
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.books.codes import StatementSheet
from screens.sheets.books.entries import HistorySheet
from screens.sheets.books.exporting import ExportSheet
from screens.sheets.books.ledger_view import LedgerSheet
from screens.sheets.deeds.dealing import DealSheet
from screens.sheets.home.help_sheet import HelpSheet
from screens.sheets.phones.seating import phones_sheet
from screens.sheets.play.ending import end_flow, open_debt
from screens.sheets.session import Session
from screens.sheets.setup.box_editor import BoxEditor
from screens.sheets.setup.new_game import new_game
from screens.sheets.setup.settings import HouseRulesSheet
from screens.sheets.setup.storage_info import StorageSheet
from screens.sheets.setup.takeover import TakeoverSheet, place_menu


class MoreSheet(Sheet):
    """The sheets that most evenings need, and one tap further, all the others."""

    unfolded = False

    def __init__(self, session: Session) -> None:
        super().__init__(session, session.table.game.title, "Every entry is already saved")

    def body(self) -> Iterable[Row]:
        narrowest = 17 if self.size == Size.NARROW else 27
        yield from (
            replace(row, stretch="") for row in grid([*self._common(), self._rest_button()], narrowest)
        )
        if self.unfolded:
            yield from (replace(row, stretch="") for row in grid(list(self._rest()), 17))

    def _rest_button(self) -> Cell:
        return toggle(
            "The rest", self.sets("unfolded", not self.unfolded), self.unfolded, "box, ledger, by hand"
        )

    def _common(self) -> Iterable[Cell]:
        session = self.session
        yield button("History", self.opens(HistorySheet), "and corrections")
        yield button("Settings", self.opens(HouseRulesSheet), "house rules")
        yield button("Players", self.opens(Menu, "Players", self._players), "join, leave, name")
        if session.alone:
            yield button("Keeping", self.opens(StorageSheet), "your games safe")
        else:
            yield button("Phones", self.opens(phones_sheet), "seats, display")
        yield button("Export", self.opens(ExportSheet), "report, files")
        yield button("Help", self.opens(HelpSheet))
        yield end_flow(session).button("End the game", "the richest wins")
        yield button("New game", partial(new_game, session), "this one is kept")
        yield button("Start screen", session.leave, "past games")

    def _rest(self) -> Iterable[Cell]:
        session = self.session
        yield button("Box", self.opens(BoxEditor), "deeds, figures")
        yield button("Ledger", self.opens(LedgerSheet), "debits, credits")
        yield button("Statement", self.opens(StatementSheet), "as QR codes")
        yield Flow(session, "pay", {}, ask=["from", "to", "amount"]).button("Pay", "anyone at all")
        yield Flow(session, "move", {}).button("Move", "with no rule")
        yield button("Place", self.opens(place_menu), "building, mortgage")
        yield button("Take over", self.opens(TakeoverSheet), "a game on paper")
        yield Flow(session, "time-limit", {}).button("Time limit")
        yield from self._deed_cells()
        yield toggle("Daylight", session.preferences.switch_daylight, session.daylight, "light colours")
        if session.browser:
            yield toggle("Sound", session.preferences.switch_sound, session.sound, "for each entry")

    def _deed_cells(self) -> Iterable[Cell]:
        if not is_sorted(self.position):
            yield Flow(self.session, "sort-deeds", {}).button("Sort the deeds", "by colour")
        elif self.position.box.groups:
            yield button("Sort the deeds", None, "they are in order")
        if self.table.game.deals_deeds:
            yield button("Deal deeds", self.opens(DealSheet), "for a short game")

    def _leave(self, player: str) -> None:
        session, who = self.session, {"player": player}
        remedies = [
            button("Settle", partial(open_debt, session, player), "raise the money", PRIMARY),
            Flow(session, "bankrupt", who, confirm=True).button("Bankrupt"),
        ]
        owing = owed_to_players(self.position, player)
        Flow(session, "leave", who, confirm=True, remedies=lambda: remedies if owing else [])()

    def _players(self) -> Iterable[Cell]:
        def joined(posted: Proposal) -> None:
            self.session.notice = spare_token_note(self.table.game, len(self.position.in_game))

        yield Flow(self.session, "join", {}, then=joined).button("Join", "with the starting cash")
        yield Flow(self.session, "rename", {}).button("Rename")
        who = self.opens(who_sheet, "Who is leaving?", self.position.in_game, self._leave)
        yield button("Leave", who, "holdings go to the Bank", DANGER)
