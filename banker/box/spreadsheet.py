"""A table of text as spreadsheets save it: any separator, with whatever stands above its headings."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from banker.errors import Refused

MOST_LINES = 5000
MOST_COLUMNS = 400
_LONGEST_NAME = 300
_SEPARATORS = ",;\t|"
_ABOVE_THE_HEADINGS, _TOP = 50, 20_000  # the rows, and the characters, that are searched for them


@dataclass(frozen=True)
class Spreadsheet:
    """The text of a table's cells, from its row of headings down."""

    separator: str
    headings: Sequence[str]
    first: int  # the number of the headings' row, as the spreadsheet shows it
    rows: Sequence[tuple[int, Sequence[str]]]  # those with anything in them, each with its number


def runs_as_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text[:1]).startswith(tuple("=+-@\t\r\n"))


def _needs_guard(text: str) -> bool:
    """Whether a spreadsheet would run this text as a formula, or alter it, as it does `007` or `TRUE`."""
    bare = text.lstrip("'")[:_LONGEST_NAME]
    return runs_as_formula(bare) or bool(re.fullmatch(r"(?i)[\d\W]*\d[\d\We]*|true|false", bare))


def guarded(text: str) -> str:
    """Text for a cell, with an apostrophe first if a spreadsheet would run or alter it."""
    return f"'{text}" if _needs_guard(text) else text


def unguarded(text: str) -> str:
    return text.removeprefix("'") if _needs_guard(text) else text


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _rows(text: str, separator: str, strict: bool) -> Iterator[list[str]]:
    number = 0
    try:
        for row in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict):
            number += 1
            yield [cell.strip() for cell in row]
    except csv.Error:
        cause = "A quote is not closed where its cell ends, or a cell is far too long"
        raise Refused(f"Row {number + 1}: {cause}.") from None


def find_grid(text: str, are_headings: Callable[[Sequence[str]], bool]) -> Spreadsheet | None:
    """The table in a text, or None if no row near the top has the headings."""
    top = text[:_TOP]
    for separator in _SEPARATORS:
        for first, row in enumerate(islice(_rows(top, separator, False), _ABOVE_THE_HEADINGS), 1):
            if are_headings(row[:MOST_COLUMNS]):
                return _grid(text, separator, first)
    return None


def _grid(text: str, separator: str, first: int) -> Spreadsheet:
    if text.count("\n") > MOST_LINES:
        raise Refused(f"A table can have at most {MOST_LINES:,} lines.")
    # Spaces after a closing quote are harmless, but the strict reader would refuse them.
    text = re.sub(rf'" ++(?={re.escape(separator)}|\n|$)', '"', text) if '" ' in text else text
    numbered = list(enumerate(_rows(text, separator, True), 1))[first - 1 :]
    for number, row in numbered:
        if any(row[MOST_COLUMNS:]):
            raise Refused(f"Row {number}: A table can have at most {MOST_COLUMNS} columns.")
    (_, headings), *rows = ((number, row[:MOST_COLUMNS]) for number, row in numbered)
    return Spreadsheet(
        separator, headings, first, [(n, row) for n, row in rows if any(row) and row != headings]
    )


def csv_text(rows: Sequence[Sequence[str | int]]) -> str:
    """Rows as CSV, with a byte-order mark because Excel misreads accents without one."""
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return f"\ufeff{out.getvalue()}"
