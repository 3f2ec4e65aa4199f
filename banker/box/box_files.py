"""Box files, in TOML or as a table, as people really save them."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

import tomli_w

from banker.box.checks import check_box, check_count, deed_key, read_cards, read_figure, read_id
from banker.box.model import DISCO, PROPERTY, STREET, UTILITY, Box
from banker.box.tables import find_table, read_table
from banker.errors import Refused, at
from banker.words import TITLE_LIMIT, clean, decode, fold, pick, quoted
from ledger.records import Json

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
_SECTIONS = {
    "gay-monopoly": ("groups", "deeds", "cards"),
    "oneupmanship": ("rows", "ladders-checked", "companies", "deeds", "cards"),
}
_KEYS = {"groups": ("size", "colour"), "companies": ("name", "first", "step", "prices", "dividends")}


def shipped_box(game: str) -> Box:
    return read_box(Path(__file__).with_name(f"{game}.toml"))


def read_box(path: Path, game: str | None = None, beneath: Callable[[str], Box] = shipped_box) -> Box:
    with at(str(path)):
        try:
            with path.open("rb") as file:
                box = parse_box(file.read(SIZE_LIMIT + 1), game, beneath, path.suffix)
        except OSError as error:
            raise Refused(f"{error.strerror}.") from None
        if game and box.game != game:
            raise Refused(f"This box is for {box.game}, not {game}.")
        return box


def parse_box(
    data: bytes, game: str | None = None, beneath: Callable[[str], Box] = shipped_box, suffix: str = ""
) -> Box:
    """`beneath` gives what a table has no place for."""
    if len(data) > SIZE_LIMIT:
        raise Refused("The file is past the limit of 1 MB.")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Refused("This is a spreadsheet's own file: save it as CSV.")
    text = re.sub("\r\n?", "\n", decode(data)).replace("\xa0", " ")  # as pasted from a web page
    if not re.search(r"(?im)^[ \t\"']*+game[ \t\"']*+=", text):
        if grid := find_table(text):
            return read_table(grid, game, beneath)
        if suffix.lower() in (".csv", ".tsv"):
            raise Refused('No row has the headings of a box, such as "Name" and "Price".')
    box = Box(dict(_flatten(_folded(_toml(text)))))
    check_box(box)
    return box


def box_text(box: Box) -> str:
    nested: dict[str, Json] = {}
    for path, value in box.flat.items():
        *tables, key = path.split(".")
        if tables[:1] == ["cards"] or (tables[:1] == ["deeds"] and tables[1] not in box.deeds):
            continue
        table = nested
        for name in tables:
            table = table.setdefault(name, {})
        table[key] = value
    for shape, amounts in box.cards:
        nested.setdefault("cards", {}).setdefault(shape, []).append(amounts if amounts[1:] else amounts[0])
    return tomli_w.dumps(nested)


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


def _folded(table: Json) -> dict[str, Json]:
    if not isinstance(table, dict):
        raise Refused("A table of keys is expected here.")
    folded: dict[str, Json] = {}
    for key, value in table.items():
        name = "colour" if fold(key) == "color" else fold(key)
        # [Deeds.a] and [deeds.b] are two tables to TOML, and one to a person.
        if name in ("deeds", "groups", "companies") and name in folded:
            value = {**_folded(folded[name]), **_folded(value)}
            if len(value) != len(folded[name]) + len(table[key]):
                raise Refused(f"An id under {quoted(key)} is given twice.")
        elif name in folded:
            raise Refused(f"The key {quoted(key)} is given twice.")
        folded[name] = value
    return folded


def _name(value: Json) -> str:
    if isinstance(value, bool) or not isinstance(value, str):
        raise Refused("Text in quotes is expected here.")
    return clean(value, "A name", TITLE_LIMIT)


def _flatten(top: Mapping[str, Json]) -> Iterator[tuple[str, Json]]:
    if "game" not in top:
        raise Refused('The key "game" is missing: start with game = "gay-monopoly" or "oneupmanship".')
    with at("game"):
        game = pick("game", _name(top["game"]).replace(" ", "-"), _SECTIONS)
    yield "game", game
    for key, value in top.items():
        pick("key", key, ("game", "name", *_SECTIONS[game]))
        with at(key):
            if key == "name":
                yield key, _name(value)
            elif key == "rows":
                yield key, read_figure(key, value)
            elif key == "ladders-checked":
                if not isinstance(value, bool):
                    raise Refused("true or false is expected here.")
                yield key, value
            elif key == "cards":
                yield from ((f"cards.{card.id}", True) for card in read_cards(_folded(value)))
                continue
            elif key != "game":
                value = _folded(value)
                check_count(key, len(value))
        if isinstance(value, dict):
            for subject, table in value.items():
                yield from _subject(game, key, subject, table)


def _subject(game: str, section: str, subject: str, table: Json) -> Iterator[tuple[str, Json]]:
    place = f"{section}.{subject[:40]}"
    with at(place):
        read_id(subject)
        table = _folded(table)
        if "unconfirmed" in table and section == "deeds":
            table |= {f"unconfirmed.{k}": v for k, v in _folded(table.pop("unconfirmed")).items()}
    if section != "groups":
        with at(f"{place}.name"):
            yield f"{place}.name", _name(table.pop("name", subject))
    kind = PROPERTY
    if section == "deeds" and game == "gay-monopoly":
        with at(f"{place}.kind"):
            kind = pick("kind", _name(table.pop("kind", STREET)), (STREET, DISCO, UTILITY))
        yield f"{place}.kind", kind
    for key, value in table.items():
        with at(f"{place}.{key[:40]}"):
            if section != "deeds":
                pick("key", key, _KEYS[section])
            elif (key, kind) != ("group", STREET):
                deed_key(key.removeprefix("unconfirmed."), kind)
            yield f"{place}.{key}", read_figure(key, value)
