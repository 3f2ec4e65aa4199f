"""Why a deed's card was opened, and what follows it."""

from collections.abc import Sequence
from dataclasses import dataclass

from screens.kit.cells import Cell, Tap


@dataclass(frozen=True)
class CardOptions:
    """How a deed's card is opened: its title, the fields it insists on, and what happens next."""

    title: str = ""
    wanted: Sequence[str] = ()  # the fields that must be known first
    label: str = "Done"
    then: Tap | None = None
    subtitle: str = ""
    quick_commit: bool = False  # a one-tap answer also commits, until the Banker moves about the card
    instead: "tuple[str, CardOptions] | None" = None  # another way on, which wants the same fields
    offered: Sequence[str] = ()  # the fields that come next, while the card is in hand
    mending: bool = False  # start on no field, because the Banker knows which is wrong
    tools: Sequence[Cell] = ()  # buttons beside the title
