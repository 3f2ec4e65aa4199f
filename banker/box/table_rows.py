"""The rows of a box's table, each cell under its column. What may have slipped out of place is refused."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from banker.box.headings import GROUP, ID, KIND, NAME, NOTES, SIZE, Column, plain
from banker.box.spreadsheet import Spreadsheet, column_letter
from banker.errors import Refused, at
from banker.words import fold, quoted, unknown

_NOTHING = ("", "-", "–", "—", "?", "n/a", "na", "null", "none", "unknown")
_SUM = r"(grand |sub[ -]?)?totals?|sums?|averages?|avg|median"
# The word alone, as in "Grand total:", or with what was summed: "Blue total", "Average price".
_SUMS = re.compile(
    rf"\W*(({_SUM})(\W*|\W*[(:].*| (of|for|price|cost|value|rent|deed)s?\b.*)|.+ (sub)?total:?)"
)
_FOOTNOTE = re.compile(r"[*†‡#].*|[(\[]\d[)\]] .*|\(.*\)|(notes?|sources?|n\.?b\.?) ?:.*|(\S+ ){3,}\w{4,}\.")


@dataclass(frozen=True)
class TableRow:
    """One deed's row of a table, with each cell's place for error messages."""

    number: int
    cells: Mapping[Column, str]  # those that say anything
    places: Mapping[Column, str]

    def at(self, column: Column) -> AbstractContextManager[None]:
        return at(f"Row {self.number}, {self.places[column]}")


def columns_in(grid: Spreadsheet, headings: Mapping[str, Column]) -> dict[Column, int]:
    known, columns = {plain(heading): column for heading, column in headings.items()}, dict[Column, int]()
    for index, heading in enumerate(grid.headings):
        with at(f"Row {grid.first}, column {column_letter(index)}"):
            if heading and plain(heading) not in known:
                raise unknown("column", heading, headings)
            if (
                heading
                and columns.setdefault(column := known[plain(heading)], index) != index
                and column != NOTES
            ):
                raise Refused(f"{quoted(heading)} is the same column as {column_letter(columns[column])}.")
    return columns


def rows_in(grid: Spreadsheet, columns: Mapping[Column, int]) -> Iterator[TableRow]:
    places = {column: f"column {column_letter(i)} ({grid.headings[i]})" for column, i in columns.items()}
    for number, cells in grid.rows:
        _check_alignment(grid, number, cells, {index: column for column, index in columns.items()})
        said = {column: cells[i] for column, i in columns.items() if i < len(cells) and column != NOTES}
        words = (NAME, ID, GROUP)  # where a dash or "None" could be meant
        said = {c: text for c, text in said.items() if (text if c in words else not _is_nothing(text))}
        row = TableRow(number, said, places)
        if said and not (len(said) == 1 and said.get(NAME, "").startswith("```")):
            _check_is_deed(row)
            yield row


def _is_nothing(text: str) -> bool:
    """Whether a cell stands for no value, as `n/a` or an accounting format's `$ -` does."""
    return not text or (text != "$" and fold(text.strip("$ ")[:20]) in _NOTHING)


def _check_is_deed(row: TableRow) -> None:
    """Refuse a footnote or a sum under the table, which must not become a deed."""
    with row.at(NAME):
        name = row.cells.get(NAME, "")
        advice = "delete it, or give it an Id if it is a deed"
        if not row.cells.keys() & {ID, KIND} and _SUMS.fullmatch(fold(name)):
            raise Refused(f"{quoted(name)} looks like a row of sums: {advice}.")
        if list(row.cells) == [NAME] and _FOOTNOTE.fullmatch(fold(name)):
            raise Refused(f"{quoted(name)} looks like a footnote: {advice}.")
        if list(row.cells) == [NAME] and KIND in row.places:
            raise Refused(f"{quoted(name)} has only a name: give its kind, or delete the row.")


def _check_alignment(
    grid: Spreadsheet, number: int, cells: Sequence[str], known: Mapping[int, Column]
) -> None:
    """Refuse a row whose cells have slipped along, as they do after $1,250 with no quotes."""
    advice = "If an amount has a comma, put it in quotes or leave the comma out."
    for index, (cell, following) in enumerate(pairwise(cells) if grid.separator == "," else ()):
        # A spreadsheet writes whole rows, and quotes its commas. A row typed by hand may do neither.
        column = known.get(index)
        doubtful = column and column != SIZE and (column.key == "price" or len(cells) != len(grid.headings))
        if re.fullmatch(r"\$ *\d{1,2}|[1-9]" if doubtful else r"\$ *\d{1,2}", cell) and re.fullmatch(
            r"\d{3}", following
        ):
            place = f"Row {number}, column {column_letter(index)}"
            raise Refused(f'{place}: "{cell},{following}" could be one amount or two. {advice}')
    strays = [
        i for i, (cell, heading) in enumerate(zip_longest(cells, grid.headings)) if cell and not heading
    ]
    if len(cells) > max(len(grid.headings), min(len(row) for _, row in grid.rows)):
        strays.append(len(cells) - 1)
    if strays:
        raise Refused(f"Row {number}, column {column_letter(strays[0])}: This cell has no heading. {advice}")


def whole(text: str) -> str:
    """An amount without what a spreadsheet's money format adds: zero cents, or a $ set last or apart."""
    text = re.sub(r"^\$\s+", "$", text.removeprefix("'").removesuffix("$").strip())
    if continental := re.fullmatch(r"(\$?\d{1,3}(?:\.\d{3})+),00?", text):
        return continental[1].replace(".", "")
    return re.sub(r"(?<=\d)[.,]00?$", "", text)
