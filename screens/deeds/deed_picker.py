"""Deeds as buttons, in their colours and in the order of the board."""

from collections.abc import Callable, Sequence
from functools import partial

from banker.box.model import Deed
from banker.engine.position import Position
from screens.desk import Desk
from screens.kit.cells import Cell, Row, Tap, button, in_rows
from screens.kit.colours import GROUPS, Look

DEED_WIDTH = 13
_MOST_ACROSS = 7
NO_COLOUR = Look("#46464e", "#ffffff")  # dull, so that it is not taken for a group's


def band_of(position: Position, deed: Deed) -> Look:
    colour = position.box.groups[deed.group].colour if deed.group else None
    return GROUPS.get(colour or "", NO_COLOUR)


def deed_button(position: Position, deed: Deed, tap: Tap, detail: str = "") -> Cell:
    return button(deed.name, tap, detail, band_of(position, deed), name=deed.id)


def another_deed(desk: Desk, then: Callable[[str], object]) -> Cell:
    return button(
        "Another deed", partial(desk.deed_card.add, desk, then), "not listed", Look("panel", "accent")
    )


def deeds_across(width: int) -> int:
    return min((width + 1) // (DEED_WIDTH + 1), _MOST_ACROSS)


def deed_rows(cells: Sequence[Cell], width: int) -> list[Row]:
    """They never stretch, so that adding a deed moves no other."""
    return in_rows(cells, deeds_across(width) if len(cells) > 5 else len(cells) or 1, stretch="")
