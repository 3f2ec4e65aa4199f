"""Account names, commodity codes and dates that hledger, ledger and beancount all accept.

They are generated, because people's text in an account name can silently lose an amount.
"""

from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import partial
from itertools import count

from banker import accounts
from banker.engine.position import Position
from banker.words import slug
from exports.books import Books
from ledger.records import Entry

_KEYWORDS = ("TRUE", "FALSE", "NULL")


def _unique(keys: Iterable[str], spell: Callable[[str], str], longest: int) -> dict[str, str]:
    found: dict[str, str] = {}
    for key in dict.fromkeys(keys):
        suffixes = (f"-{number}" if number > 1 else "" for number in count(1))
        options = (spell(key)[: longest - len(suffix)].rstrip("-") + suffix for suffix in suffixes)
        found[key] = next(option for option in options if option not in (*found.values(), *_KEYWORDS))
    return found


def _code(position: Position, item: str) -> str:
    if item == accounts.CASH:
        return "USD"
    if item in position.pieces:
        return slug(position.pieces[item].code or item).upper()
    prefix = "mtg" if accounts.kind_of(item) == "mortgage" else accounts.kind_of(item)
    return slug(f"{prefix} {accounts.subject_of(item)}").upper()


class Identifiers:
    """One game's account names and commodity codes, for a journal."""

    def __init__(self, books: Books) -> None:
        self._books = books
        items = [total.item for total in books.trial_balance]
        items += (price.item for price in books.game.prices(books.position))
        self.codes = _unique(items, partial(_code, books.position), 24)
        self._holders = _unique((total.account for total in books.trial_balance), self._holder, 80)

    def _holder(self, account: str) -> str:
        if accounts.is_player(account):
            name = slug(self._books.labels.account(account)).title()
            return f"Players:P{accounts.seat_number(account)}-{name}"
        if accounts.kind_of(account) == "lot":
            return f"Lots:{slug(accounts.subject_of(account)).title() or 'Lot'}"
        return account.title()

    def account(self, account: str, item: str) -> str:
        """The account that holds an item. A claim is its debtor's liability, and its creditor's asset."""
        if accounts.is_liability(item):
            side = "Liabilities" if accounts.is_debtor(account, item) else "Assets:Claims"
            return f"{side}:{self._holders[account]}"
        return (
            f"{'Equity' if account in (accounts.BANK, accounts.BOX) else 'Assets'}:{self._holders[account]}"
        )


def dated(books: Books) -> Iterator[tuple[date, Entry]]:
    """The day of each entry, never going backwards even if the clock did."""
    day = date.min
    for entry in books.entries:
        day = max(day, date.fromisoformat(entry.time[:10]))
        yield day, entry
