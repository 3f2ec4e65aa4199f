"""Reading one value of a box, from a file or as it is typed: an id, a name, a figure, a table of keys."""

import itertools
import re
from collections.abc import Container, Iterable, Iterator

from banker.box.model import COLOURS, MOST_DEEDS, Kind
from banker.errors import Refused, at
from banker.money import LIMIT, read_number
from banker.words import TITLE_LIMIT, clean, fold, pick, quoted, slug
from ledger.records import Json

_RESERVED = ("cash", "keeper")  # a bundle could not tell a deed from these


def read_id(text: str, reserved: Container[str] = ()) -> str:
    key = fold(text)
    if not re.fullmatch(r"[\w-]{1,40}", key) or key.isdigit() or key in _RESERVED or key in reserved:
        raise Refused(f"{quoted(text)} cannot be an id: use a word of letters, digits and hyphens.")
    return key


def new_id(name: str, taken: Container[str], noun: str = "deed") -> str:
    stem = slug(name)[:32].strip("-")
    stem = f"{noun}-{stem}".strip("-") if not stem or stem.isdigit() else stem
    spellings = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(key for key in spellings if key not in taken and key not in _RESERVED)


def stand_in_name(kind: str, taken: Iterable[str]) -> str:
    """A name for a deed that has none yet: its kind, and the first number that is free."""
    names = set(map(fold, taken))
    return next(f"{kind.capitalize()} {n}" for n in itertools.count(1) if f"{kind} {n}" not in names)


def deed_key(text: str, kind: Kind) -> str:
    return pick(f"{kind.name} figure", text, kind.captions(MOST_DEEDS))


def as_text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, int | str):
        raise Refused("One number or word is expected here.")
    if isinstance(value, int) and abs(value) > LIMIT:
        raise Refused(f"The number is past the limit of {LIMIT:,}.")
    return str(value)


def read_amount(value: object, least: int = 1, most: int = LIMIT) -> int:
    return read_number(as_text(value), least, most)


def read_name(value: object) -> str:
    if not isinstance(value, str):
        raise Refused("Text in quotes is expected here.")
    return clean(value, "A name", TITLE_LIMIT)


def read_group_figure(key: str, value: object) -> int | str:
    if pick("key", key, ("size", "colour")) == "size":
        return read_amount(value, most=MOST_DEEDS)
    return pick("colour", as_text(value), COLOURS)


def folded(table: object) -> dict[str, Json]:
    """A table of a file, with its keys in one letter case."""
    if not isinstance(table, dict):
        raise Refused("A table of keys is expected here.")
    found: dict[str, Json] = {}
    for key, value in table.items():
        name = "colour" if fold(key) == "color" else fold(key)
        if name not in found:
            found[name] = value
        elif _is_section(value) and _is_section(found[name]):
            # [Deeds.a] and [deeds.b] are two tables to TOML, and one to a person.
            earlier, later = folded(found[name]), folded(value)
            if earlier.keys() & later.keys():
                raise Refused(f"An id under {quoted(key)} is given twice.")
            found[name] = earlier | later
        else:
            raise Refused(f"The key {quoted(key)} is given twice.")
    return found


def _is_section(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(table, dict) for table in value.values())


def subjects(
    section: str, tables: dict[str, Json], reserved: Container[str]
) -> Iterator[tuple[str, str, dict[str, Json]]]:
    """Each table of a section: its id, its path, and its keys."""
    for subject, table in tables.items():
        with at(path := f"{section}.{subject[:40]}"):
            read_id(subject, reserved)
            keys = folded(table)
        yield subject, path, keys
