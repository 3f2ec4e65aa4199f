"""The order of the deeds on the Banker's screen. It changes only when the Banker asks."""

from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.facts import SPOT
from banker.engine.position import Position
from banker.errors import Refused


def is_sorted(position: Position) -> bool:
    return position.spots == dict(enumerate(position.box.by_colour()))


def lay_out_deeds(draft: Draft) -> None:
    for spot, deed in enumerate(draft.position.box.by_colour()):
        draft.set(SPOT.of(deed.id), spot)


@action("sort-deeds")
def sort_deeds(draft: Draft) -> str:
    if is_sorted(draft.position):
        raise Refused("The deeds are already in order.")
    lay_out_deeds(draft)
    return "The deeds were sorted by colour"
