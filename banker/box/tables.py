"""A box's deeds as a table with a row for each, to fill in with a spreadsheet.

A table has no place for anything else in a box, so the rest comes from the box that it is laid over.
"""

import re
from collections.abc import Callable, Mapping, Sequence

from banker.box.headings import (
    ABOUT,
    COLOUR,
    GROUP,
    ID,
    KIND,
    NAME,
    OF_A_GROUP,
    SIZE,
    Column,
    columns_of,
    known_headings,
    plain,
)
from banker.box.model import Box, Deed, check_count
from banker.box.spreadsheet import Spreadsheet, csv_text, find_grid, guarded, unguarded
from banker.box.table_groups import groups_of, in_its_group
from banker.box.table_rows import TableRow, columns_in, rows_in, whole
from banker.box.values import new_id, read_amount, read_id
from banker.errors import Refused
from banker.words import TITLE_LIMIT, clean, fold, pick
from ledger.records import Json

Schemas = Mapping[str, type[Box]]


def table_text(box: Box) -> str:
    columns = columns_of(box)
    rows = ([_cell(box, deed, column) for column in columns] for deed in box.by_colour())
    return csv_text([[column.heading for column in columns], *rows])


def _cell(box: Box, deed: Deed, column: Column) -> str | int:
    if not column.fits(deed.form):
        return ""
    about: dict[Column, str | int] = {NAME: guarded(deed.name), KIND: deed.kind, ID: guarded(deed.id)}
    if group := box.groups.get(deed.group or ""):
        about |= {COLOUR: group.colour or "", SIZE: group.size or ""}
        shared = sum(other.colour == group.colour for other in box.groups.values() if other.deeds) > 1
        about[GROUP] = guarded(group.id) if shared or group.id != group.colour else ""
    return about.get(column, deed.figures.get(column.key, ""))


def find_table(text: str, schemas: Schemas) -> Spreadsheet | None:
    known = {plain(heading): column for heading, column in known_headings(schemas.values()).items()}

    def are_headings(row: Sequence[str]) -> bool:
        columns = {known[plain(cell)] for cell in row if plain(cell) in known}
        return NAME in columns and len(columns) > 1

    return find_grid(text, are_headings)


def _game_of(columns: Sequence[Column], schemas: Schemas, game: str | None, row: int) -> str:
    def has(schema: type[Box], column: Column) -> bool:
        return bool(schema.kinds[1:]) if column == KIND else any(map(column.fits, schema.kinds))

    games = [name for name, schema in schemas.items() if all(has(schema, column) for column in columns)]
    if not games:
        raise Refused(f"Row {row}: These headings are of two different games.")
    if game in games:
        return str(game)
    if games[1:]:
        raise Refused(f"Row {row}: These headings fit either game, so say which with --game.")
    return games[0]


def read_table(grid: Spreadsheet, schemas: Schemas, game: str | None, beneath: Callable[[str], Box]) -> Box:
    """Read a box from a table. `beneath` gives a game's box, for what a table cannot say."""
    columns = columns_in(grid, known_headings(schemas.values()))
    base = beneath(_game_of(list(columns), schemas, game, grid.first))
    check_count("deeds", len(grid.rows))
    if not (listed := list(rows_in(grid, columns))):
        raise Refused("The table has headings, but no deed.")
    rows = dict(zip(_ids(listed, base), listed, strict=True))
    flat = {path: value for path, value in base.flat.items() if not path.startswith(("deeds.", "groups."))}
    for key, row in rows.items():
        flat |= {f"deeds.{key}.{name}": value for name, value in _deed(row, base).items()}
    flat |= groups_of({key: in_its_group(row, base, _name(row)) for key, row in rows.items()})
    for group in type(base)(flat).groups.values():
        known = base.groups.get(group.id)
        if known and not known.colour and known.size and len(group.deeds) <= known.size:
            flat.setdefault(f"groups.{group.id}.size", known.size)
    box = type(base)(flat)
    box.check()
    return box


def _name(row: TableRow) -> str:
    with row.at(NAME):
        return clean(re.sub(r"[\t\n]+", " ", unguarded(row.cells.get(NAME, ""))), "A name", TITLE_LIMIT)


def _ids(rows: Sequence[TableRow], base: Box) -> list[str]:
    """The deed id of each row.

    Where the table gives none, a known deed keeps the one that action lines already use.
    """
    names: dict[str, TableRow] = {}
    ids: dict[str, TableRow] = {}
    for row in rows:
        if (first := names.setdefault(fold(_name(row)), row)) is not row:
            with row.at(NAME):
                raise Refused(f"Row {first.number} has the same name.")
        if ID in row.cells:
            with row.at(ID):
                if (
                    first := ids.setdefault(read_id(unguarded(row.cells[ID]), base.reserved), row)
                ) is not row:
                    raise Refused(f"Row {first.number} has the same id: leave it empty for a new deed.")
    known = {fold(deed.name): deed.id for deed in base.deeds.values() if deed.id not in ids}
    for name, row in names.items():
        if ID not in row.cells:
            ids[known.get(name) or new_id(name, {*ids, *known.values(), *(base.ids - base.deeds.keys())})] = (
                row
            )
    by_row = {row.number: key for key, row in ids.items()}
    return [by_row[row.number] for row in rows]


def _deed(row: TableRow, base: Box) -> dict[str, Json]:
    before = base.deed_named(_name(row))
    kind = before.form if before else base.kinds[0]
    if KIND in row.cells:
        with row.at(KIND):
            kind = base.kind(pick("kind", row.cells[KIND], (kind.name for kind in base.kinds)))
    deed: dict[str, Json] = {"name": _name(row), "kind": base.stored_kind(kind.name)}
    for column, text in row.cells.items():
        with row.at(column):
            if not column.fits(kind):
                raise Refused(f"A {kind.name} has nothing in this column.")
            if column not in (*ABOUT, *OF_A_GROUP):
                deed[column.key] = read_amount(whole(text))
    if before and before.form == kind:
        deed |= {
            f"unconfirmed.{name}": value for name, value in before.unconfirmed.items() if name not in deed
        }
    return deed
