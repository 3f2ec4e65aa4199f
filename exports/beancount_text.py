"""Beancount, with each day's closing prices and an assertion of every balance."""

from datetime import date, timedelta

from banker.engine.game import Game
from banker.engine.position import Position
from exports.books import Books
from exports.identifiers import Identifiers, dated
from ledger.records import State


def _string(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _prices(day: date, position: Position, names: Identifiers) -> list[str]:
    prices = Game.of(position).prices(position)
    return [f"{day} price {names.codes[price.item]} {price.dollars} USD" for price in prices if price.dollars]


def render(books: Books) -> bytes:
    names, days = Identifiers(books), list(dated(books))
    lines = [f'option "title" {_string(books.game.title)}', 'option "operating_currency" "USD"', ""]
    opened = {names.account(total.account, total.item): total.account for total in books.trial_balance}
    today = days[0][0]
    for name, account in opened.items():
        lines += [f"{today} open {name}", f"  name: {_string(books.labels.account(account))}"]
    position = Position(books.game, State())
    for day, entry in days:
        # Beancount keeps one price a day.
        if day != today:
            lines += ["", *_prices(today, position, names)]
        today = day
        position.advance((), entry.facts)
        tags = "".join(f" #{mark}" for mark in books.history.marks(entry))
        lines += ["", f"{day} * {_string(books.history.words(entry))}{tags}"]
        lines += [f"  entry: {entry.number}", f"  action: {_string(entry.action)}"]
        for credit, debit, item, quantity, _ in entry.transfers:
            lines.append(f"  {names.account(debit, item)}  {quantity} {names.codes[item]}")
            lines.append(f"  {names.account(credit, item)}  {-quantity} {names.codes[item]}")
    lines += ["", *_prices(today, position, names), ""]
    morning = today + timedelta(days=1)  # a balance is checked at the start of its day
    for account, item, _, _, balance in books.trial_balance:
        lines.append(f"{morning} balance {names.account(account, item)}  {balance} {names.codes[item]}")
    return "\n".join([*lines, ""]).encode()
