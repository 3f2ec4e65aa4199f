"""Giving out deeds with no payment: dealt for a short game, or already held in a game on paper."""

from collections.abc import Callable, Iterable
from functools import partial

from banker import accounts
from banker.accounts import BANK
from banker.actions.clock import is_paused, time_left
from banker.box.model import Deed
from banker.engine.action import Answers
from banker.words import counted
from screens.kit.cells import Cell, Row, button, in_rows, toggle
from screens.kit.colours import PRIMARY
from screens.sheets.base.deed_picker import another_deed, deed_button, deed_rows, deed_toggle
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Sheet
from screens.sheets.card_options import CardOptions
from screens.sheets.session import Session


def _move_flow(sheet: Sheet, holder: str, deed: str) -> Flow:
    """The flow that moves a deed from whoever has it, so a wrongly given one is mended in one tap."""
    answers: Answers = {"from": sheet.position.owner(deed), "to": holder, "items": {accounts.title(deed): 1}}
    return Flow(sheet.session, "move", answers, sheet)


def _give(sheet: Sheet, player: str, deed: str) -> None:
    if sheet.position.owner(deed) != BANK:
        _move_flow(sheet, player, deed)()
        return
    title = f"{sheet.name(player)} has this deed"
    timed = time_left(sheet.position) is not None  # then the price will decide who is richest
    sheet.session.game_screens.deed_card.open_if_incomplete(
        sheet.session, deed, CardOptions(title, then=_move_flow(sheet, player, deed)), price_needed=timed
    )


def holding_rows(sheet: Sheet, player: str, own: Callable[[Deed], Cell]) -> list[Row]:
    """A button for every deed, to give it to the player. `own` draws those that they have."""
    position = sheet.position

    def cell(deed: Deed) -> Cell:
        owner = position.owner(deed.id)
        if owner == player:
            return own(deed)
        return deed_button(position, deed, partial(_give, sheet, player, deed.id))

    return deed_rows(
        [*map(cell, position.deeds), another_deed(sheet.session, partial(_give, sheet, player))], sheet.size
    )


class DealSheet(Sheet):
    """Dealing for a short game: the Banker taps a player, then the deeds that they were dealt."""

    def __init__(self, session: Session, seat: int = 0) -> None:
        super().__init__(
            session, "Deal the deeds", "Deal two or more cards each, then tap a player and their cards"
        )
        self.player = self.position.in_game[seat]

    def applies(self) -> bool:
        return self.player in self.position.in_game

    def _play(self) -> None:
        if is_paused(self.position):
            Flow(self.session, "resume-clock", {})()
        else:
            self.session.unwind()

    def tools(self) -> list[Cell]:
        return [button("Play", self._play, look=PRIMARY, width=12, hotkey="enter")]

    def head(self) -> Iterable[Row]:
        yield from super().head()
        yield from in_rows(
            [self._player(player) for player in self.position.in_game], len(self.position.in_game), stretch=""
        )

    def _player(self, player: str) -> Cell:
        held = counted(len(self.position.deeds_of(player)), "deed")
        return toggle(self.name(player), self.sets("player", player), player == self.player, held, player)

    def body(self) -> Iterable[Row]:
        def own(deed: Deed) -> Cell:
            return deed_toggle(self.position, deed, _move_flow(self, BANK, deed.id), True)

        return holding_rows(self, self.player, own)
