"""Copying the rest of the owned deeds' cards, at a quiet moment."""

from dataclasses import replace
from functools import partial

from banker.accounts import BANK
from banker.box.model import Deed
from banker.engine.position import Position
from banker.memo import memoised
from banker.words import counted
from screens.kit.cells import Cell, button
from screens.kit.colours import Look
from screens.sheets.card_options import CardOptions
from screens.sheets.session import Session


@memoised
def _uncopied(position: Position) -> list[Deed]:
    return [
        deed for deed in position.deeds if position.owner(deed.id) != BANK and position.box.unknown_keys(deed)
    ]


def _copy(session: Session, seen: frozenset[str]) -> None:
    position = session.table.position
    if left := [deed for deed in _uncopied(position) if deed.id not in seen]:
        deed, owner = left[0], position.name(position.owner(left[0].id))
        options = CardOptions(f"{owner} has this card", subtitle="Copy what there is time for")
        if left[1:]:
            options = replace(options, label="Next card", then=partial(_copy, session, seen | {deed.id}))
        session.game_screens.deed_card.open(session, deed.id, options)


def copying_cells(session: Session) -> list[Cell]:
    """A quiet button, while any owned deed has a figure that would otherwise be asked for in mid-turn."""
    if not (count := len(_uncopied(session.table.position))):
        return []
    tap = partial(_copy, session, frozenset[str]())
    return [button("Copy", tap, counted(count, "card"), Look("panel", "dim"), name="Copy cards", width=10)]
