"""Accounts and items as the ledger view and the exports name them."""

from banker import accounts
from banker.accounts import BANK, BOX, CASH, KITTY
from banker.engine.facts import BOX_FACT, NAME
from banker.engine.game import Game
from banker.engine.proposal import CORRECT
from banker.memo import memoised
from banker.money import dollars
from banker.table import Table
from banker.words import capitalised, fold
from ledger.store import Total

# Longer than a name can be, so that no player shares a label with them.
_BOX_LABEL = "The box (pieces not in play)"
_LOT_LABEL = "Buildings on the board: {}"


class Labels:
    """The names that people read for one game's accounts, items and verbs."""

    def __init__(self, table: Table) -> None:
        self._position = table.position
        self._ledger = table.ledger
        self._known = {BANK: "Bank", KITTY: "Kitty", BOX: _BOX_LABEL}

    def account(self, account: str) -> str:
        if account not in self._known:
            if accounts.is_player(account):
                # Someone whose joining was undone is no longer in the position.
                name = self._position.get(NAME.of(account)) or self._ledger.last_value(NAME.of(account).name)
            else:
                name = _LOT_LABEL.format(self._deed(accounts.subject_of(account)))
            self._known[account] = name
        return self._known[account]

    def name(self, account: str) -> str:
        """An account as it reads in a sentence, even if its player no longer has a seat."""
        return self.account(account) if accounts.is_player(account) else self._position.name(account)

    def holder(self, account: str) -> str:
        """An account as the table calls it. Formats for programs use `Labels.account` instead."""
        if account != KITTY:
            return self.account(account)
        position = self._position
        name = position.name(KITTY).removeprefix("the ").title()
        return (
            f"{name} (the kitty)"
            if fold(name) in {fold(position.name(p)) for p in position.players}
            else name
        )

    def action(self, verb: str) -> str:
        known = Game.of(self._position).actions.get(verb)
        return known.title if known else {CORRECT: "Correction"}.get(verb, verb.capitalize())

    def item(self, item: str) -> str:
        kind, subject = accounts.kind_of(item), accounts.subject_of(item)
        if kind == "deed":
            return f"Deed to {self._deed(subject)}"
        if kind == "mortgage":
            return f"Mortgage on {self._deed(subject)}"
        if piece := self._position.pieces.get(item):
            return piece.label or capitalised(piece.one)
        owed = subject and accounts.is_liability(item)
        return f"{kind.capitalize()} owed by {self.account(subject)}" if owed else kind.capitalize()

    def quantity(self, item: str, quantity: int) -> str:
        if item == CASH:
            return dollars(quantity)
        if accounts.is_liability(item):
            return f"{self.item(item)}, {dollars(quantity)}"
        return self.item(item) if accounts.kind_of(item) == "deed" else f"{quantity:,} × {self.item(item)}"

    def _deed(self, key: str) -> str:
        deed = self._position.box.deeds.get(key)
        return deed.name if deed else self._ledger.last_value(f"{BOX_FACT}deeds.{key}.name") or "a new deed"


@memoised
def trial_balance(table: Table) -> list[Total]:
    """The total of each account and item, cash first."""
    totals = table.ledger.trial_balance(table.head.number)
    return sorted(totals, key=lambda total: (total.item != CASH, total.item, total.account))
