"""More: a grouped list of everything that is not needed every turn."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from banker.actions.deed_board import is_sorted
from screens.kit.cells import Cell, Row, Size, link, list_rows, stack, switch
from screens.kit.icons import icon_for
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import ListMenu, Sheet
from screens.sheets.books.codes import StatementSheet
from screens.sheets.books.entries import HistorySheet
from screens.sheets.books.exporting import ExportSheet
from screens.sheets.books.ledger_view import LedgerSheet
from screens.sheets.deeds.dealing import DealSheet
from screens.sheets.home.help_sheet import HelpSheet
from screens.sheets.home.players import PlayersSheet
from screens.sheets.phones.seating import phones_sheet
from screens.sheets.play.ending import end_flow, naming_flow
from screens.sheets.session import Session
from screens.sheets.setup.box_editor import BoxEditor
from screens.sheets.setup.new_game import new_game
from screens.sheets.setup.settings import HouseRulesSheet
from screens.sheets.setup.storage_info import StorageSheet
from screens.sheets.setup.takeover import TakeoverSheet, place_menu

_COLUMNS = {Size.WIDE: (1, 2, 2), Size.UPRIGHT: (2, 3)}  # the groups in each


def _entering(flow: Flow, text: str, detail: str = "") -> Cell:
    return replace(link(text, flow, detail, icon=flow.session.game_screens.icon(flow.verb)), commits=True)


class MoreSheet(Sheet):
    """What most evenings need, in groups. The tools for rare cases are one tap further."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, "More", "Every entry is already saved")

    def _groups(self) -> dict[str, Sequence[Cell]]:
        session, deeds, preferences = self.session, self.position.deeds, self.session.preferences
        copied = sum(not self.position.box.unknown_keys(deed) for deed in deeds)
        own_device = link("Keeping your games", self.opens(StorageSheet), name="Keeping")
        sound = [switch("Sound", preferences.switch_sound, preferences.sound)] if session.browser else []
        return {
            "This game": [
                link("History and corrections", self.opens(HistorySheet), name="History"),
                link("House rules", self.opens(HouseRulesSheet)),
                link("Players", self.opens(PlayersSheet)),
                link("Deed cards", self.opens(BoxEditor), figure=f"{copied} of {len(deeds)}"),
                _entering(end_flow(session), "End the game"),
            ],
            "The books": [link("Export", self.opens(ExportSheet)), link("Ledger", self.opens(LedgerSheet))],
            "Help": [
                link("How to bank", self.opens(HelpSheet), name="Help"),
                link("Rare cases", self.opens(ListMenu, "Rare cases", self._rare)),
            ],
            "Screens": [
                own_device if session.alone else link("Phones", self.opens(phones_sheet)),
                *sound,
                switch("Daylight", preferences.switch_daylight, preferences.daylight),
            ],
            "Other games": [
                link("New game", partial(new_game, session)),
                link("Start screen", session.leave),
            ],
        }

    def body(self) -> Iterable[Row]:
        groups = iter([list_rows(cells, heading) for heading, cells in self._groups().items()])
        if self.size == Size.NARROW:
            return [row for rows in groups for row in rows]
        columns = ([row for _ in range(count) for row in next(groups)] for count in _COLUMNS[self.size])
        return [Row([stack(rows) for rows in columns])]

    def _rare(self) -> Iterable[Cell]:
        session = self.session
        payment = Flow(session, "pay", {}, ask=["from", "to", "amount"])
        yield _entering(payment, "Any payment", "From anyone to anyone")
        yield _entering(Flow(session, "move", {}), "Hand something over", "With no payment, and no rule")
        if any(map(self.position.deeds_of, self.position.players)):
            yield link(
                "Set buildings or a mortgage",
                self.opens(place_menu),
                "With no payment",
                icon=icon_for("place"),
            )
        yield link("Take over", self.opens(TakeoverSheet), "Enter a game that was begun on paper")
        yield _entering(Flow(session, "time-limit", {}), "Time limit", "The richest then wins")
        yield _entering(naming_flow(session), "Name a winner", "End the game, whoever is richest")
        yield link("Statement", self.opens(StatementSheet), "QR codes that a phone reads with no network")
        if not is_sorted(self.position):
            yield _entering(Flow(session, "sort-deeds", {}), "Sort the deeds", "By colour")
        if self.table.game.deals_deeds:
            yield link("Deal deeds", self.opens(DealSheet), "For a short game")
