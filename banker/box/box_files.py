"""Box files, in TOML or as a table, as people really save them."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping

import tomli_w

from banker.box.drawn_cards import PAYMENTS, Card
from banker.box.model import Box, check_count
from banker.box.tables import find_table, read_table
from banker.box.values import (
    as_text,
    deed_key,
    folded,
    read_amount,
    read_group_figure,
    read_id,
    read_name,
    subjects,
)
from banker.decoding import decode
from banker.errors import Refused, at
from banker.words import listed, pick, quoted
from ledger.records import Json

Figures = Iterator[tuple[str, Json]]
SIZE_LIMIT = 1024 * 1024
_MOST_VALUES = 60_000  # more than the largest box has
# One that is never closed runs to the end, so no part of the text is searched twice.
_STRINGS_AND_COMMENTS = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how their own files start
_NAMES_ITS_GAME = re.compile(r"(?im)^[ \t\"']*+game[ \t\"']*+=")


def parse(
    data: bytes,
    schemas: Mapping[str, type[Box]],
    game: str | None,
    beneath: Callable[[str], Box],
    suffix: str,
) -> Box:
    """Read a box from a file. `game` and `beneath` give what a table has no place for."""
    if len(data) > SIZE_LIMIT:
        raise Refused("The file is past the limit of 1 MB.")
    if data.startswith(_SPREADSHEETS):
        raise Refused("This is a spreadsheet's own file: save it as CSV.")
    text = decode(data).replace("\xa0", " ")  # as pasted from a web page
    if not _NAMES_ITS_GAME.search(text):
        if grid := find_table(text, schemas):
            return read_table(grid, schemas, game, beneath)
        if suffix.lower() in (".csv", ".tsv"):
            raise Refused('No row has the headings of a box, such as "Name" and "Price".')
    top = folded(_toml(text))
    if "game" not in top:
        raise Refused(f'The key "game" is missing: start with game = {listed(map(quoted, schemas), "or")}.')
    with at("game"):
        game = pick("game", read_name(top.pop("game")).replace(" ", "-"), schemas)
    box = schemas[game]({"game": game, **dict(_figures(schemas[game], top))})
    box.check()
    box.check_file()
    return box


def box_text(box: Box) -> str:
    """A box as TOML."""
    nested: dict[str, Json] = {}
    lists = box.lists()
    for path, value in box.flat.items():
        *tables, key = path.split(".")
        if path.partition(".")[0] in lists or (tables[:1] == ["deeds"] and tables[1] not in box.deeds):
            continue
        table = nested
        for name in tables:
            table = table.setdefault(name, {})
        table[key] = value
    return tomli_w.dumps(nested | {section: listed for section, listed in lists.items() if listed})


def _toml(text: str) -> dict[str, Json]:
    # tomllib takes quadratic time over a long dotted key, and no real one has over four parts.
    bare = _STRINGS_AND_COMMENTS.sub("", text)
    if re.search(r"(?:\.[^.=,\n]*+){8}", bare):
        raise Refused("A key has far too many dots for a box file.")
    if sum(map(bare.count, "=[,")) > _MOST_VALUES:
        raise Refused(f"A box file can have at most {_MOST_VALUES:,} tables and values.")
    try:
        # A float stays text, so that 1.000 is refused and not read as 1.
        return tomllib.loads(text, parse_float=str)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1].strip() if place else ""
        if re.search("[“”‘’]", line):
            hint = '; use straight quotes (")'
        elif re.search(r"=\s*(\$|\d+[, ]\d)", line):
            hint = '; write an amount as 1250, or in quotes as "$1,250"'
        else:
            hint = ""
        raise Refused(f"Not valid TOML: {error}{line and ' in ' + quoted(line)}{hint}.") from None
    except (RecursionError, ValueError):
        raise Refused("Not a box file: a value is nested too deeply or is too long.") from None


def _figures(schema: type[Box], top: Mapping[str, Json]) -> Figures:
    sections = {"deeds": _deeds, "cards": _cards, "keepers": _keepers}
    if any(kind.grouped for kind in schema.kinds):
        sections["groups"] = _groups
    for key, value in top.items():
        pick("key", key, ("name", *sections, *schema.own_keys))
        if key in schema.own_keys:
            yield from schema.read_own(key, value)
        elif key == "name":
            with at(key):
                yield key, read_name(value)
        else:
            with at(key):
                check_count(key, len(tables := folded(value)))
            yield from sections[key](schema, tables)


def _groups(schema: type[Box], tables: dict[str, Json]) -> Figures:
    for _, path, table in subjects("groups", tables, schema.reserved):
        for key, value in table.items():
            with at(f"{path}.{key[:40]}"):
                yield f"{path}.{key}", read_group_figure(key, value)


def _deeds(schema: type[Box], tables: dict[str, Json]) -> Figures:
    for deed, path, table in subjects("deeds", tables, schema.reserved):
        with at(f"{path}.name"):
            yield f"{path}.name", read_name(table.pop("name", deed))
        kind = schema.kinds[0]
        if schema.kinds[1:]:
            with at(f"{path}.kind"):
                names = [kind.name for kind in schema.kinds]
                kind = schema.kind(pick("kind", read_name(table.pop("kind", kind.name)), names))
            yield f"{path}.kind", kind.name
        with at(path):
            unconfirmed = folded(table.pop("unconfirmed", {}))
        table |= {f"unconfirmed.{key}": value for key, value in unconfirmed.items()}
        for key, value in table.items():
            with at(f"{path}.{key[:40]}"):
                if key == "group" and kind.grouped:
                    yield f"{path}.group", read_id(as_text(value))
                else:
                    deed_key(key.removeprefix("unconfirmed."), kind)
                    yield f"{path}.{key}", read_amount(value)


def _keepers(schema: type[Box], tables: dict[str, Json]) -> Figures:
    for keeper, path, table in subjects("keepers", tables, schema.reserved):
        with at(path):
            for key in table:
                pick("key", key, ["name"])
            yield f"{path}.name", read_name(table.get("name", keeper))


def _cards(schema: type[Box], shapes: dict[str, Json]) -> Figures:
    with at("cards"):
        for shape, cards in shapes.items():
            pick("shape of card", shape, (*PAYMENTS, *schema.own_cards))
            if not isinstance(cards, list):
                raise Refused(f"{shape} takes a list in square brackets.")
            check_count("cards", len(cards))
            for card in cards:
                yield f"cards.{Card(shape, _amounts(schema, shape, card)).id}", True


def _amounts(schema: type[Box], shape: str, card: Json) -> tuple[int, ...]:
    if shape in PAYMENTS:
        return (read_amount(card),)
    _, count = schema.own_cards[shape]
    if not isinstance(card, list) or len(card) != count:
        raise Refused(f"Each card of {shape} is a list of {count} amounts.")
    return tuple(read_amount(amount, least=0) for amount in card)
