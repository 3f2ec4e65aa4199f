"""Checks on the position. Each yields a sentence for every fault it finds."""

from collections.abc import Iterator

from banker import accounts
from banker.accounts import BANK, BOX
from banker.engine.bundles import item_noun, item_words
from banker.engine.position import Components, Position
from banker.history.earlier_corrections import is_of_format_1
from banker.history.record import History
from ledger import audit as ledger_audit
from ledger.records import State
from ledger.store import Ledger


def faults(ledger: Ledger, position: Position) -> list[str]:
    """Every fault in a game's ledger, history and position, each as a sentence."""
    stored = ledger_audit.faults(ledger) or list(_history(ledger, position.game))
    return [*stored, *impossibilities(position)]


def impossibilities(position: Position) -> list[str]:
    """What no game could come to, each as a sentence."""
    return [*(f"Now {problem}." for problem in _shortages(position)), *_deeds(position), *_supply(position)]


def _history(ledger: Ledger, game: Components) -> Iterator[str]:
    """Faults where the steps in force, played in order, do not give the position."""
    entries = ledger.entries(1, ledger.last_number())
    stored, told = State(), State()
    for entry in entries:
        stored.apply(entry.transfers, entry.facts)
    for step in History.of(entries).steps(entries):
        told.apply(step.transfers, step.facts)
    name = Position(game, stored).name
    for account, item in sorted({key for key, _ in stored.balances.items() ^ told.balances.items()}):
        yield f"The entries in force do not add up to what {name(account)} holds of {item}."
    # Format 1 could take back a figure that had been changed and changed back. Nothing can mend that now.
    excused = {fact.name for entry in filter(is_of_format_1, entries) for fact in entry.facts}
    for fact in sorted({*stored.facts, *told.facts} - excused):
        if stored.facts.get(fact) != told.facts.get(fact):
            yield f"The entries in force do not lead to the present value of {fact}."


def _shortages(position: Position) -> Iterator[str]:
    """Each overdrawn holding. The Bank issues what the box does not limit."""
    for (account, item), balance in position.state.balances.items():
        if accounts.is_liability(item):
            if accounts.is_debtor(account, item) != (balance < 0) and account != BANK:
                yield f"{position.name(account)} has repaid more than was owed"
        elif balance < 0 and account != BOX and (account != BANK or _limited(position, item)):
            yield f"{position.name(account)} is {-balance:,} below zero in {_noun(position, item)}"
    for item in (item for item, piece in position.pieces.items() if piece.pledge):
        for player in position.players:
            if position.free(player, item) < 0 <= position.held(player, item):
                things = item_noun(position, item).lower()
                yield f"{position.name(player)} has pledged more {things} than they hold"


def _noun(position: Position, item: str) -> str:
    """An item's noun, or its stored name if it has none, as in a damaged game."""
    return item_noun(position, item) if item in position.pieces or accounts.kind_of(item) == "deed" else item


def _limited(position: Position, item: str) -> bool:
    return accounts.kind_of(item) == "deed" or (
        item in position.pieces and bool(position.pieces[item].supply)
    )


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
    for item, piece in position.pieces.items():
        if piece.supply and (found := sum(position.held(holder, item) for holder in holders)) != piece.supply:
            supply = item_words(position, item, piece.supply)
            yield f"The Bank and the board hold {found} of the box's {supply}."
