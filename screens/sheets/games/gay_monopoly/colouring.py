"""Choosing a street's colour."""

from collections.abc import Callable
from functools import partial

from banker.box.model import COLOURS
from banker.games.gay_monopoly.street_colours import readings
from screens.kit.cells import Cell, Tap, button
from screens.kit.colours import GROUPS
from screens.sheets.base.sheet import Menu
from screens.sheets.session import Session


def swatches(take: Callable[[str], object]) -> list[Cell]:
    return [button(name.title(), partial(take, name), look=GROUPS[name], name=name) for name in COLOURS]


def give_colour(session: Session, key: str, colour: str, then: Tap) -> None:
    """Record a street's colour, asking first if that could mean more than one thing for its group."""
    box, asker = session.table.position.box, session.top
    deed = box.deeds[key]

    def take(companion: str | None) -> None:
        if companion != key or box.groups[deed.group or ""].colour != colour:
            session.record_in_box("colour", {"deed": key, "colour": colour, "with": companion})
        session.unwind(asker)
        then()

    meant = readings(box, deed, colour)
    if len(meant) == 1:
        take(next(iter(meant)))
        return
    choices = [button(words, partial(take, other), name=f"with {other}") for other, words in meant.items()]
    session.open(Menu(session, f"{deed.name} is {colour}. Which is true?", lambda: choices, narrowest=36))
