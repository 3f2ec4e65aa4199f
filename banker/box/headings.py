"""The columns of a box's table: what each is called, and which figure it is."""

import re
from typing import NamedTuple

from banker.box.checks import MOST_DEEDS
from banker.box.model import DISCO, PROPERTY, STREET, UTILITY, Box, Deed, figure_keys
from banker.words import fold


class Column(NamedTuple):
    key: str
    kinds: tuple[str, ...]  # of deed that may have something in it


ANY_KIND = (STREET, DISCO, UTILITY, PROPERTY)
_TITLED = (STREET, DISCO, UTILITY)
NAME, ID, NOTES = (Column(key, ANY_KIND) for key in ("name", "id", "notes"))
KIND = Column("kind", _TITLED)
COLOUR, SIZE, GROUP = (Column(key, (STREET,)) for key in ("colour", "size", "group"))
_ABOUT = {NAME: "Name", KIND: "Kind", COLOUR: "Colour", SIZE: "Size of its group", GROUP: "Group", ID: "Id"}


def _figure_column(key: str, kind: str) -> Column:
    """A street's `rent-1` is with one bar, and a disco's with one owned, so they are two columns."""
    if key in ("price", "mortgage"):
        return Column(key, ANY_KIND if key == "price" else _TITLED)
    return Column(key, (DISCO, UTILITY) if key.startswith("rent-") and kind != STREET else (kind,))


def _figures(kind: str, keys: list[str]) -> dict[Column, str]:
    return {_figure_column(key, kind): Deed("", "", kind).caption(key) for key in keys}


def columns_of(box: Box, kinds: tuple[str, ...]) -> dict[Column, str]:
    """With their headings, in the order that they are written."""
    about = [NAME, KIND, COLOUR, SIZE] if STREET in kinds else [NAME]
    columns = {column: _ABOUT[column] for column in about}
    for kind in kinds:
        columns |= _figures(kind, figure_keys(kind, 1))
        for deed in (deed for deed in box.deeds.values() if deed.kind == kind):
            columns |= _figures(kind, box.keys_of(deed))
    return columns | {column: _ABOUT[column] for column in ([GROUP, ID] if STREET in kinds else [ID])}


def plain(heading: str) -> str:
    """The same for `Rent with 1 bar`, `RENT_WITH_1_BAR`, `RentWith1Bar` and `Rent with 1 bar ($)`."""
    return re.sub(r"[\W_]", "", fold(heading[:80]))


def known_headings() -> dict[str, Column]:
    known = {heading: column for column, heading in _ABOUT.items()}
    for kind in ANY_KIND:
        known |= {
            heading: column for column, heading in _figures(kind, figure_keys(kind, MOST_DEEDS)).items()
        }
    short = {"Mortgage": "Mortgage value", "Bar": "Price of a bar", "Bathhouse": "Price of a bathhouse"}
    short |= {"Story": "Price of a story", "Color": "Colour", "Type": "Kind", "Deed": "Name"}
    short |= {"Group size": "Size of its group"}
    return (
        known
        | {word: known[heading] for word, heading in short.items()}
        | dict.fromkeys(("Notes", "Note", "Comment", "Comments", "Remarks"), NOTES)
    )
