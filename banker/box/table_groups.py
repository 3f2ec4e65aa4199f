"""Which colour group each row of a box's table is in."""

from collections.abc import Mapping

from banker.box.headings import COLOUR, GROUP, KIND, NAME, SIZE, Column
from banker.box.model import Box
from banker.box.spreadsheet import unguarded
from banker.box.table_rows import TableRow, whole
from banker.box.values import new_id, read_group_figure, read_id
from banker.errors import Refused
from banker.words import fold
from ledger.records import Json

_SPELLINGS = {"gray": "grey", "light blue": "sky", "sky blue": "sky", "dark blue": "blue"}


def in_its_group(row: TableRow, base: Box, name: str) -> TableRow:
    """The row, with the deed's group added if that has no colour and the table has no Group column."""
    deed = base.deed_named(name)
    group = base.groups.get(deed.group or "") if deed and not deed.unnamed else None
    if (
        not group
        or group.colour
        or GROUP in row.places
        or fold(row.cells.get(KIND, group.noun)) != group.noun
    ):
        return row
    return TableRow(row.number, {**row.cells, GROUP: group.id}, {**row.places, GROUP: row.places[NAME]})


def groups_of(rows: Mapping[str, TableRow]) -> dict[str, Json]:
    """The box's values for groups. A deed is in the group that its row names, else in that of its colour."""
    said: dict[tuple[str, Column], tuple[Json, TableRow]] = {}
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
    return read_group_figure(column.key, whole(text) if column == SIZE else _SPELLINGS.get(fold(text), text))


def _group_of_colour(
    row: TableRow, colour: str | None, said: Mapping[tuple[str, Column], tuple[Json, TableRow]]
) -> str | None:
    if not colour:
        if SIZE in row.cells:
            with row.at(SIZE):
                raise Refused("A size needs the deed's colour beside it.")
        return None
    alike = [group for (group, column), (value, _) in said.items() if (column, value) == (COLOUR, colour)]
    if len(alike) > 1:
        with row.at(COLOUR):
            raise Refused(f"Two groups are {colour}, so say which under Group: {alike[0]} or {alike[1]}.")
    return alike[0] if alike else new_id(colour, {group for group, _ in said})
