"""The keypad for a payment. Its last tap names the reason and commits."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from banker.accounts import EVERYONE, KITTY, is_player
from banker.engine.position import Position
from banker.money import dollars
from banker.preview import preview
from banker.words import NOTE_LIMIT, clean
from screens.kit.cells import FULL_WIDTH, Cell, Row, Size, button
from screens.kit.colours import PRIMARY
from screens.sheets.base.flow import Flow
from screens.sheets.base.keypad import Commit, Keypad
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.base.text_entry import TextEntrySheet
from screens.sheets.session import Session


class PaySheet(Keypad):
    """The keypad for a payment between two holders, to which a note may be added."""

    shows_cash = True

    def __init__(self, session: Session, payer: str, payee: str, reason: str | None = None) -> None:
        position, toll = session.table.position, session.table.game.toll
        reasons: dict[str, str | None] = {"Pay": reason}
        if is_player(payer) and is_player(payee) and not reason:
            reasons = {toll.title(): toll, "Card": "card", "Other": None}
        each = " (each)" if EVERYONE in (payer, payee) else ""
        title = f"{position.subject(payer)} pays {position.name(payee)}{each}"
        commits = [Commit(label, partial(self._pay, why)) for label, why in reasons.items()]
        super().__init__(session, title, commits, remark=self._remark)
        self.payer, self.sides = payer, {"from": payer, "to": payee}

    def _pay(self, why: str | None, amount: int) -> None:
        Flow(
            self.session,
            "pay",
            {**self.sides, "amount": amount, "reason": why, "note": self.subtitle or None},
        )()

    def _remark(self, amount: int | None) -> str:
        position, payer = self.position, self.payer
        shown = preview(self.table, "pay", {**self.sides, "amount": amount}) if amount else None
        if shown and not shown.proposal:
            return shown.words
        if shown and shown.proposal and shown.proposal.draft.position.owes(payer) > position.owes(payer):
            return f"{position.name(payer)} has only {dollars(position.cash(payer))}, so this opens a debt."
        return f"{position.name(payer)} has {dollars(position.cash(payer))}." if is_player(payer) else ""

    def _take_note(self, text: str) -> None:
        self.subtitle = text.strip() and clean(text, "A note", NOTE_LIMIT)
        self.session.unwind(self)

    def tools(self) -> Sequence[Cell]:
        ask = self.opens(TextEntrySheet, "A note on this payment", self._take_note, NOTE_LIMIT, self.subtitle)
        return [button("Note", ask, width=8)]

    def aside(self, body: Sequence[Row]) -> Iterable[Row]:
        return () if self.size == Size.NARROW else super().aside(body)


def nothing_to_take(position: Position) -> str:
    return f"{position.subject(KITTY)} is empty, so there is nothing to take."


def holder_pair_sheet(session: Session, payer: str, payee: str) -> Sheet:
    """The sheet for two holders tapped in turn: the keypad, or a menu if a player may take the kitty."""
    position, other = session.table.position, payee if payer == KITTY else payer
    empty = not position.cash(KITTY)
    landed = KITTY in (payer, payee) and is_player(other)
    if not (landed or (payer == KITTY and empty)):
        return PaySheet(session, payer, payee)

    def choices() -> Iterator[Cell]:
        if empty:
            yield button("Done", session.back, look=PRIMARY, hotkey="enter")
        else:
            take, held = (
                Flow(session, "take-kitty", {"player": other}),
                dollars(session.table.position.cash(KITTY)),
            )
            yield take.button("Take it all", f"{held}, for landing there", PRIMARY, hotkey="enter")
        if payee == KITTY or not empty:
            label = "Pay into it" if payee == KITTY else "Take some"
            yield button(label, session.opens(PaySheet, payer, payee), "type an amount")

    title = f"{position.subject(other)} and {position.name(KITTY)}"
    return Menu(session, title, choices, nothing_to_take(position) if empty else "", FULL_WIDTH)
