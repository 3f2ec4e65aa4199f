"""Checks on the position. Each yields a sentence for every fault it finds."""

from collections.abc import Iterator

from banker import accounts
from banker.accounts import BANK, BOX, TROPHY
from banker.position import Position
from ledger import audit as ledger_audit
from ledger.store import Ledger


def faults(ledger: Ledger, position: Position) -> list[str]:
    below_zero = [f"Now {problem}." for _, _, problem in shortages(position)]
    return [*ledger_audit.faults(ledger), *below_zero, *_deeds(position), *_supply(position)]


def shortages(position: Position) -> Iterator[tuple[str, str, str]]:
    """Account, item and problem. The Bank issues whatever the box does not limit."""
    for (account, item), balance in position.state.balances.items():
        if accounts.is_liability(item):
            if accounts.is_debtor(account, item) != (balance < 0) and account != BANK:
                yield account, item, f"{position.name(account)} has repaid more {item} than was owed"
        elif balance < 0 and account != BOX and (account != BANK or _limited(position, item)):
            yield account, item, f"{position.name(account)} is {-balance:,} below zero in {item}"
    for player in position.players:
        if position.free(player, TROPHY) < 0 <= position.held(player, TROPHY):
            yield player, TROPHY, f"{position.name(player)} has hocked more trophies than they hold"


def _limited(position: Position, item: str) -> bool:
    return item in position.game.supply or accounts.kind_of(item) == "deed"


def _deeds(position: Position) -> Iterator[str]:
    for key, deed in position.box.deeds.items():
        held = [position.held(account, accounts.title(key)) for account in (BANK, *position.players)]
        if sorted(filter(None, held)) != [1]:
            yield f"{deed.name} does not have exactly one holder."
        owner, principal = position.owner(key), position.principal(key)
        if owner == BANK and (principal or position.level(key)):
            yield f"{deed.name} has no owner, yet is mortgaged or built on."
        elif owner != BANK and position.held(owner, accounts.mortgage(key)) != -principal:
            yield f"The mortgage on {deed.name} is not owed by its owner."


def _supply(position: Position) -> Iterator[str]:
    holders = [BANK, *map(accounts.lot, position.box.deeds)]
    for piece, supply in position.game.supply.items():
        if (found := sum(position.held(holder, piece) for holder in holders)) != supply:
            yield f"The Bank and the board hold {found} of the box's {supply} {piece}s."
