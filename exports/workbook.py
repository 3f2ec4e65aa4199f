"""Excel: standings, the journal, each player's statement, and the trial balance."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime

import xlsxwriter

from banker import accounts
from banker.actions.ending import standings
from banker.reports.statement import standing
from exports.books import Books
from ledger.records import Entry

Row = Sequence[str | int | datetime]
_WHEN = {"Entry": 7, "Time": 21}
_LINE_POINTS = 15
_NUMERIC = ("Place", "Cash", "Entry", "Quantity", "Received", "Paid", "Balance", "Debits", "Credits")


def _when(entry: Entry) -> tuple[int, datetime]:
    # Excel has no time zones, so it gets the clock on the wall.
    return entry.number, datetime.fromisoformat(entry.time).replace(tzinfo=None)


def _standings(books: Books) -> Iterator[Row]:
    position = books.position
    for place, player, worth in standings(position):
        total = "incomplete" if worth.total is None else worth.total
        yield (
            place or "",
            position.name(player),
            position.cash(player),
            total,
            ", ".join(standing(position, player)),
        )


def _journal(books: Books) -> Iterator[Row]:
    for entry, transfer in books.rows():
        sides = map(books.labels.holder, (transfer.debit, transfer.credit))
        what = (books.labels.item(transfer.item), transfer.quantity, " ".join(books.history.marks(entry)))
        yield *_when(entry), books.labels.action(entry.action), books.history.words(entry), *sides, *what


def _statement(books: Books, player: str) -> Iterator[Row]:
    balance = 0
    for entry in books.entries:
        if mine := [transfer for transfer in entry.transfers if player in (transfer.debit, transfer.credit)]:
            received = sum(t.quantity for t in mine if (t.item, t.debit) == (accounts.CASH, player))
            paid = sum(t.quantity for t in mine if (t.item, t.credit) == (accounts.CASH, player))
            balance += received - paid
            yield (
                *_when(entry),
                books.history.words(entry),
                received,
                paid,
                balance,
                " ".join(books.history.marks(entry)),
            )


def _sheet_name(player: str, name: str) -> str:
    """A player's sheet name. Excel allows 31 UTF-16 units, none of []:*?/\\, and no final apostrophe."""
    safe = re.sub(r"[\[\]:*?/\\']", "_", f"P{accounts.seat_number(player)} {name}")
    return safe.encode("utf-16-le")[:62].decode("utf-16-le", "ignore")


def render(books: Books) -> bytes:
    out = io.BytesIO()
    book = xlsxwriter.Workbook(out, {"in_memory": True})
    left, right = {"align": "left", "indent": 1}, {"align": "right"}  # the indent keeps text off a number
    text = book.add_format({**left, "valign": "top", "text_wrap": True})
    number = book.add_format({**right, "valign": "top", "num_format": "#,##0"})
    moment = book.add_format({**left, "valign": "top", "num_format": "yyyy-mm-dd hh:mm:ss"})
    heading = {"bold": True, "font_color": "#ffffff", "bg_color": books.game.colours[0]}
    over_text, over_numbers = (book.add_format({**heading, **side}) for side in (left, right))
    numeric = {*_NUMERIC, books.game.score_name}

    def add(name: str, columns: Mapping[str, int], rows: Iterable[Row]) -> None:
        sheet = book.add_worksheet(name)
        sheet.freeze_panes(1, 0)
        sheet.repeat_rows(0)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        for column, (title, width) in enumerate(columns.items()):
            sheet.set_column(column, column, width, number if title in numeric else text)
            sheet.write_string(0, column, title, over_numbers if title in numeric else over_text)
        for line, row in enumerate(rows, 1):
            # Not every spreadsheet makes room for wrapped text by itself.
            texts = ((value, width) for value, width in zip(row, columns.values(), strict=True))
            lines = max(
                len(value) // (width - 2) + 1 if isinstance(value, str) else 1 for value, width in texts
            )
            if lines > 1:
                sheet.set_row(line, _LINE_POINTS * lines)
            for column, value in enumerate(row):
                # Never plain `write`, which would turn a name into a formula or a link.
                if isinstance(value, datetime):
                    sheet.write_datetime(line, column, value, moment)
                elif isinstance(value, int):
                    sheet.write_number(line, column, value, number)
                elif value.startswith("<r>") and value.endswith("</r>"):
                    # XlsxWriter takes such a string for its own XML; in pieces it is escaped.
                    sheet.write_rich_string(line, column, value[0], value[1], value[2:])
                elif value:
                    sheet.write_string(line, column, value)

    ranking = {"Place": 7, "Player": 26, "Cash": 14, books.game.score_name: 16, "Standing": 30}
    add("Standings", ranking, _standings(books))
    sides = {"Debit": 31, "Credit": 31, "Item": 29, "Quantity": 12, "Marks": 12}
    add("Journal", {**_WHEN, "Action": 22, "Description": 60, **sides}, _journal(books))
    running = {**_WHEN, "Description": 60, "Received": 12, "Paid": 12, "Balance": 14, "Marks": 12}
    for player in books.position.players:
        add(_sheet_name(player, books.position.name(player)), running, _statement(books, player))
    totals = (
        (books.labels.holder(total.account), books.labels.item(total.item), *total[2:])
        for total in books.trial_balance
    )
    add("Trial balance", {"Account": 34, "Item": 30, "Debits": 14, "Credits": 14, "Balance": 14}, totals)
    book.close()
    return out.getvalue()
