"""The keypad for a payment. Its last tap names the reason and commits."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from banker.accounts import EVERYONE, KITTY, is_player
from banker.engine.position import Position
from banker.money import dollars
from banker.preview import Preview, preview
from banker.words import NOTE_LIMIT, clean
from screens.kit.cells import Cell, button, typing
from screens.kit.colours import BANKNOTE, QUIET
from screens.sheets.base.flow import Flow
from screens.sheets.base.keypad import Commit, Keypad
from screens.sheets.base.text_entry import TextEntrySheet
from screens.sheets.session import Session


class PaySheet(Keypad):
    """The keypad for a payment between two holders, which may have a note. A `usual` amount is one tap."""

    def __init__(
        self, session: Session, payer: str, payee: str, reason: str | None = None, usual: Sequence[int] = ()
    ) -> None:
        position, toll = session.table.position, session.table.game.toll
        reasons: dict[str, str | None] = {"Pay": reason}
        if is_player(payer) and is_player(payee) and not reason:
            reasons = {toll.title(): toll, "Card": "card", "Other": None}
        each = " (each)" if EVERYONE in (payer, payee) else ""
        title = f"{position.subject(payer)} pays {position.name(payee)}{each}"
        commits = [Commit(label, partial(self._pay, why)) for label, why in reasons.items()]
        super().__init__(session, title, commits, remark=self._remark, would_do=self._preview)
        self.payer, self.sides, self.reason = payer, {"from": payer, "to": payee}, reason
        self.extras = [
            replace(button(f"Pay {dollars(one)}", partial(self._pay, reason, one)), commits=True)
            for one in usual
        ]

    def heading(self) -> tuple[str, str]:
        may_take = self.sides["to"] == KITTY and self.other_keys() is not self.extras
        return self.title + ", or takes it all" * may_take, self.subtitle

    def _preview(self, amount: int) -> Preview:
        return preview(self.table, "pay", {**self.sides, "amount": amount})

    def other_keys(self) -> Sequence[Cell]:
        """A player and the kitty, tapped in either order, are most often a landing that takes all of it."""
        players, held = [*filter(is_player, self.sides.values())], self.position.cash(KITTY)
        if self.reason or KITTY not in self.sides.values() or not (players and held):
            return self.extras
        take = Flow(self.session, "take-kitty", {"player": players[0]})
        enter = "" if self.tally.value else "enter"
        return [take.button("Take it all", f"{dollars(held)}, for landing there", BANKNOTE, hotkey=enter)]

    def _pay(self, why: str | None, amount: int) -> None:
        Flow(
            self.session,
            "pay",
            {**self.sides, "amount": amount, "reason": why, "note": self.subtitle or None},
        )()

    def _remark(self, amount: int | None) -> str:
        position, payer = self.position, self.payer
        if not amount:
            empty = KITTY in self.sides.values() and not (self.reason or position.cash(KITTY))
            return nothing_to_take(position) if empty else ""
        if not (after := (shown := self._preview(amount)).after):
            return shown.words
        short = f"{position.name(payer)} has only {dollars(position.cash(payer))}, so this opens a debt."
        return short if after.owes(payer) > position.owes(payer) else ""

    def _take_note(self, text: str) -> None:
        self.subtitle = text.strip() and clean(text, "A note", NOTE_LIMIT)
        self.session.unwind(self)

    def tools(self) -> Sequence[Cell]:
        ask = self.opens(TextEntrySheet, "A note on this payment", self._take_note, NOTE_LIMIT, self.subtitle)
        return [typing(button("Note", ask, look=QUIET, width=10))]


def nothing_to_take(position: Position) -> str:
    return f"{position.subject(KITTY)} is empty, so there is nothing to take."
