"""CSV: one row for each transfer."""

import csv
import io

from banker.box.spreadsheet import runs_as_formula
from exports.books import Books

COLUMNS = ("entry", "time", "action", "description", "debit", "credit", "item", "quantity", "marks")
IN_WORDS = ("action_name", "debit_name", "credit_name", "item_name")


def _as_text(text: str) -> str:
    """Text for a cell, with an apostrophe first if a spreadsheet would run it as a formula."""
    return f"'{text}" if runs_as_formula(text) else text


def render(books: Books) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(COLUMNS + IN_WORDS)
    labels = books.labels
    for entry, transfer in books.rows():
        debit, credit = labels.account(transfer.debit), labels.account(transfer.credit)
        words = map(_as_text, (books.history.words(entry), debit, credit, transfer.item))
        marks = " ".join(books.history.marks(entry))
        sides = labels.holder(transfer.debit), labels.holder(transfer.credit)
        names = map(_as_text, (labels.action(entry.action), *sides, labels.item(transfer.item)))
        writer.writerow((entry.number, entry.time, entry.action, *words, transfer.quantity, marks, *names))
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents
