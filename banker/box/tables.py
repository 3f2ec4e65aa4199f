"""A box's deeds as a table with a row for each, to fill in with a spreadsheet.

A table has no place for the stock board or the cards, so those come from the box that it is laid over.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from banker.box.checks import check_box, check_count, new_id, read_figure, read_id
from banker.box.headings import (
    COLOUR,
    GROUP,
    ID,
    KIND,
    NAME,
    NOTES,
    SIZE,
    Column,
    columns_of,
    known_headings,
    plain,
)
from banker.box.model import DEED_KINDS, PROPERTY, STREET, Box, Deed
from banker.box.spreadsheet import Grid, column_letter, csv_text, find_grid, guarded, unguarded
from banker.errors import Refused, at
from banker.words import TITLE_LIMIT, clean, fold, pick, quoted, unknown
from ledger.records import Json

_NOTHING = ("", "-", "–", "—", "?", "n/a", "na", "null", "none", "unknown")
_SPELLINGS = {"gray": "grey", "light blue": "sky", "sky blue": "sky", "dark blue": "blue"}


def table_text(box: Box) -> str:
    columns = columns_of(box, DEED_KINDS[box.game])
    rows = ([_cell(box, deed, column) for column in columns] for deed in box.by_colour())
    return csv_text([list(columns.values()), *rows])


def _cell(box: Box, deed: Deed, column: Column) -> str | int:
    if deed.kind not in column.kinds:
        return ""
    about: dict[Column, str | int] = {NAME: guarded(deed.name), KIND: deed.kind, ID: guarded(deed.id)}
    if group := box.groups.get(deed.group or ""):
        about |= {COLOUR: group.colour or "", SIZE: group.size or ""}
        shared = sum(other.colour == group.colour for other in box.groups.values() if other.deeds) > 1
        about[GROUP] = guarded(group.id) if shared or group.id != group.colour else ""
    return about.get(column, deed.figures.get(column.key, ""))


def find_table(text: str) -> Grid | None:
    known = {plain(heading): column for heading, column in known_headings().items()}

    def are_headings(row: Sequence[str]) -> bool:
        columns = {known[plain(cell)] for cell in row if plain(cell) in known}
        return NAME in columns and len(columns) > 1

    return find_grid(text, are_headings)


@dataclass(frozen=True)
class _Row:
    number: int
    cells: Mapping[Column, str]  # those that say anything
    places: Mapping[Column, str]

    def at(self, column: Column) -> AbstractContextManager[None]:
        return at(f"Row {self.number}, {self.places[column]}")


def _columns(grid: Grid) -> dict[Column, int]:
    headings = known_headings()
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


def _rows(grid: Grid) -> Iterator[_Row]:
    columns = _columns(grid)
    places = {column: f"column {column_letter(i)} ({grid.headings[i]})" for column, i in columns.items()}
    for number, cells in grid.rows:
        _check_alignment(grid, number, cells, {index: column for column, index in columns.items()})
        said = {column: cells[i] for column, i in columns.items() if i < len(cells) and column != NOTES}
        words = (NAME, ID, GROUP)  # where a dash or "None" could be meant
        said = {
            c: text for c, text in said.items() if (text if c in words else fold(text[:20]) not in _NOTHING)
        }
        row = _Row(number, said, places)
        if said and not (len(said) == 1 and said.get(NAME, "").startswith("```")):
            _check_is_deed(row)
            yield row


def _check_is_deed(row: _Row) -> None:
    """A footnote or a sum under the table must not become a deed."""
    with row.at(NAME):
        name = row.cells.get(NAME, "")
        if fold(name[:20]).rstrip(":") in ("total", "totals", "sum") and ID not in row.cells:
            raise Refused("This looks like a row of sums: delete it.")
        if list(row.cells) == [NAME] and KIND in row.places:
            raise Refused(f"{quoted(name)} has only a name: give its kind, or delete the row.")


def _check_alignment(grid: Grid, number: int, cells: Sequence[str], known: Mapping[int, Column]) -> None:
    """An amount typed as $1,250 with no quotes is two cells, and pushes the rest of its row along."""
    advice = "If an amount has a comma, put it in quotes or leave the comma out."
    for index, (cell, following) in enumerate(pairwise(cells) if grid.separator == "," else ()):
        # A spreadsheet writes whole rows, and quotes its commas. A row typed by hand may do neither.
        column = known.get(index)
        doubtful = column and column != SIZE and (column.key == "price" or len(cells) != len(grid.headings))
        if re.fullmatch(r"\$ ?\d{1,2}|[1-9]" if doubtful else r"\$ ?\d{1,2}", cell) and re.fullmatch(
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


def _game_of(grid: Grid, game: str | None) -> str:
    kinds = {kind for column in _columns(grid) for kind in column.kinds if len(column.kinds) < 4}
    games = [name for name, own in DEED_KINDS.items() if kinds & set(own)]
    if len(games) > 1:
        raise Refused(f"Row {grid.first}: These headings are of two different games.")
    if not games and not game:
        raise Refused(f"Row {grid.first}: These headings fit either game, so say which with --game.")
    return games[0] if games else str(game)


def read_table(grid: Grid, game: str | None, beneath: Callable[[str], Box]) -> Box:
    """`beneath` gives a game's box for what a table cannot say."""
    base = beneath(_game_of(grid, game))
    check_count("deeds", len(grid.rows))
    rows = list(_rows(grid))
    if not rows:
        raise Refused("The table has headings, but no deed.")
    flat = {path: value for path, value in base.flat.items() if not path.startswith(("deeds.", "groups."))}
    keys = _ids(rows, base)
    for row, key in zip(rows, keys, strict=True):
        flat |= {f"deeds.{key}.{name}": value for name, value in _deed(row, base, key).items()}
    flat |= _groups({key: _in_its_group(row, base, key) for key, row in zip(keys, rows, strict=True)})
    for group in Box(flat).groups.values():
        known = base.groups.get(group.id)
        if known and not known.colour and known.size and len(group.deeds) <= known.size:
            flat.setdefault(f"groups.{group.id}.size", known.size)
    check_box(box := Box(flat))
    return box


def _in_its_group(row: _Row, base: Box, key: str) -> _Row:
    """The rulebook names two groups but not their colours, which a table with no Group column cannot say."""
    group = base.groups.get(base.deeds[key].group or "") if key in base.deeds else None
    if not group or group.colour or GROUP in row.places or fold(row.cells.get(KIND, STREET)) != STREET:
        return row
    return _Row(row.number, {**row.cells, GROUP: group.id}, {**row.places, GROUP: row.places[NAME]})


def _name(row: _Row) -> str:
    with row.at(NAME):
        return clean(re.sub(r"[\t\n]+", " ", unguarded(row.cells.get(NAME, ""))), "A name", TITLE_LIMIT)


def _ids(rows: Sequence[_Row], base: Box) -> list[str]:
    """As the table gives them; else as the box beneath has them, so that action lines go on working."""
    names: dict[str, _Row] = {}
    ids: dict[str, _Row] = {}
    for row in rows:
        if (first := names.setdefault(fold(_name(row)), row)) is not row:
            with row.at(NAME):
                raise Refused(f"Row {first.number} has the same name.")
        if ID in row.cells:
            with row.at(ID):
                if (first := ids.setdefault(read_id(unguarded(row.cells[ID])), row)) is not row:
                    raise Refused(f"Row {first.number} has the same id: leave it empty for a new deed.")
    known = {fold(deed.name): deed.id for deed in base.deeds.values() if deed.id not in ids}
    for name, row in names.items():
        if ID not in row.cells:
            ids[known.get(name) or new_id(name, {*ids, *known.values(), *base.companies})] = row
    by_row = {row.number: key for key, row in ids.items()}
    return [by_row[row.number] for row in rows]


def _deed(row: _Row, base: Box, key: str) -> dict[str, Json]:
    kinds, before = DEED_KINDS[base.game], base.deeds.get(key)
    kind = before.kind if before else kinds[0]
    if KIND in row.cells:
        with row.at(KIND):
            kind = pick("kind", row.cells[KIND], kinds)
    deed: dict[str, Json] = {"name": _name(row), "kind": None if kind == PROPERTY else kind}
    for column, text in row.cells.items():
        with row.at(column):
            if kind not in column.kinds:
                raise Refused(f"A {kind} has nothing in this column.")
            if column not in (NAME, KIND, ID, COLOUR, SIZE, GROUP):
                deed[column.key] = read_figure(column.key, _whole(text))
    if before and before.kind == kind:
        deed |= {
            f"unconfirmed.{name}": value for name, value in before.unconfirmed.items() if name not in deed
        }
    return deed


def _whole(text: str) -> str:
    """A spreadsheet's money format adds cents of nothing, and may put the $ last."""
    text = text.removeprefix("'").removesuffix("$").strip()
    if continental := re.fullmatch(r"(\$? ?\d{1,3}(?:\.\d{3})+),00?", text):
        return continental[1].replace(".", "")
    return re.sub(r"(?<=\d)[.,]00?$", "", text)


def _groups(rows: Mapping[str, _Row]) -> dict[str, Json]:
    """A street is in the group that its row names, or else in the one of its colour."""
    said: dict[tuple[str, Column], tuple[Json, _Row]] = {}
    members: dict[str, list[str]] = {}
    for key, row in sorted(rows.items(), key=lambda pair: GROUP not in pair[1].cells):
        values = {}
        for column in (GROUP, COLOUR, SIZE):
            if text := row.cells.get(column):
                with row.at(column):
                    values[column] = _group_value(column, text)
        if not (group := values.pop(GROUP, None) or _group_of_colour(row, values.get(COLOUR), said)):
            continue
        members.setdefault(group, []).append(key)
        for column, value in values.items():
            earlier, where = said.setdefault((group, column), (value, row))
            if earlier != value:
                with row.at(column):
                    raise Refused(f"Row {where.number} is in the same group, and says {earlier}.")
    flat: dict[str, Json] = {f"deeds.{key}.group": group for group in members for key in members[group]}
    for (group, column), (value, row) in said.items():
        if column == SIZE and value < len(members[group]):
            with row.at(SIZE):
                raise Refused(f"The group has {len(members[group])} rows, so its size cannot be {value}.")
        if value != group:
            flat[f"groups.{group}.{column.key}"] = value
    return flat


def _group_value(column: Column, text: str) -> Json:
    if column == GROUP:
        return read_id("-".join(unguarded(text).split()))
    return read_figure(column.key, _whole(text) if column == SIZE else _SPELLINGS.get(fold(text), text))


def _group_of_colour(
    row: _Row, colour: str | None, said: Mapping[tuple[str, Column], tuple[Json, _Row]]
) -> str | None:
    if not colour:
        if SIZE in row.cells:
            with row.at(SIZE):
                raise Refused("A size needs the street's colour beside it.")
        return None
    alike = [group for (group, column), (value, _) in said.items() if (column, value) == (COLOUR, colour)]
    if len(alike) > 1:
        with row.at(COLOUR):
            raise Refused(f"Two groups are {colour}, so say which under Group: {alike[0]} or {alike[1]}.")
    return alike[0] if alike else new_id(colour, {group for group, _ in said})
