"""The keypad for a payment. Its last tap names the reason and commits."""

from functools import partial

from banker.engine.accounts import EVERYONE, KITTY, is_player
from banker.money import dollars
from screens.desk import Desk
from screens.kit.cells import Cell, button
from screens.kit.colours import PRIMARY
from screens.sheets.flow import Flow
from screens.sheets.keypad import Commit, Keypad
from screens.sheets.preview import preview
from screens.sheets.sheet import Menu, Sheet


def pay_sheet(desk: Desk, payer: str, payee: str, reason: str | None = None) -> Keypad:
    position, sides = desk.table.position, {"from": payer, "to": payee}

    def pay(why: str | None, amount: int) -> None:
        Flow(desk, "pay", {**sides, "amount": amount, "reason": why})()

    def remark(amount: int | None) -> str:
        shown = preview(desk.table, "pay", {**sides, "amount": amount}) if amount else None
        if shown and not shown.proposal:
            return shown.words
        if shown and shown.proposal and shown.proposal.draft.position.owes(payer) > position.owes(payer):
            return f"{position.name(payer)} has only {dollars(position.cash(payer))}, so this opens a debt."
        return f"{position.name(payer)} has {dollars(position.cash(payer))}." if is_player(payer) else ""

    reasons: dict[str, str | None] = {"Pay": reason}
    if is_player(payer) and is_player(payee) and not reason:
        reasons = {desk.table.game.toll.title(): desk.table.game.toll, "Card": "card", "Other": None}
    each = " (each)" if EVERYONE in (payer, payee) else ""
    title = f"{position.subject(payer)} pays {position.name(payee)}{each}"
    commits = [Commit(label, partial(pay, why)) for label, why in reasons.items()]
    return Keypad(desk, title, commits, remark=remark)


def between_sheet(desk: Desk, payer: str, payee: str) -> Sheet:
    """For two holders tapped in turn. A player and the kitty most often means that they have landed on it."""
    position, player = desk.table.position, payee if payer == KITTY else payer
    if KITTY not in (payer, payee) or not is_player(player) or not position.cash(KITTY):
        return pay_sheet(desk, payer, payee)

    def choices() -> list[Cell]:
        take, held = Flow(desk, "take-kitty", {"player": player}), dollars(desk.table.position.cash(KITTY))
        return [
            take.button("Take it all", f"{held}, for landing there", PRIMARY, hotkey="enter"),
            button(
                "Pay into it" if payee == KITTY else "Take some",
                desk.opens(pay_sheet, payer, payee),
                "type an amount",
            ),
        ]

    return Menu(desk, f"{position.name(player)} and {position.name(KITTY)}", choices, narrowest=desk.width)
