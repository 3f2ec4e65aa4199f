"""What a figure is likely to be, and why. A suggestion counts only once the Banker accepts it."""

from typing import NamedTuple

from banker.box.model import Box, Deed
from banker.money import half

HALF = "half"  # as a value: half the deed's price


class Suggestion(NamedTuple):
    """A likely value for an unknown figure, and where it comes from."""

    value: int
    source: str
    answer: int | str  # what is entered: another figure's name, so that mending that one reaches this one


def _neighbours(box: Box, deed: Deed) -> list[Deed]:
    """The deeds whose cards are likely to be like this one's."""
    if not (deed.group or deed.form.uniform):
        return []
    return [d for d in box.deeds.values() if (d.kind, d.group) == (deed.kind, deed.group) and d.id != deed.id]


def _agree(first: Deed, second: Deed) -> bool:
    return all(second.figures.get(key, value) == value for key, value in first.figures.items())


def suggestions(box: Box, deed: Deed, key: str) -> list[Suggestion]:
    """Likely values for one of a deed's figures: the likeliest first, and each value once."""
    found = []
    if key in deed.unconfirmed:
        found.append(Suggestion(deed.unconfirmed[key], "if the card agrees", deed.unconfirmed[key]))
    for other in _neighbours(box, deed):
        if key in other.figures and (key in deed.form.group_figures or _agree(deed, other)):
            found.append(Suggestion(other.figures[key], f"as on {other.name}", f"{other.id}.{key}"))
    if key == "mortgage" and "price" in deed.figures:
        found.append(Suggestion(half(deed.figures["price"]), "half the price", HALF))
    return [one for at, one in enumerate(found) if all(one.value != first.value for first in found[:at])]


def sharing(box: Box, key: str, figure: str) -> list[Deed]:
    """The other deeds of a group, if this figure tends to be the same on all and none of them has it yet."""
    others = _neighbours(box, box.deeds[key]) if figure in box.deeds[key].form.group_figures else []
    return [] if any(figure in other.figures for other in others) else others


def twin_of(box: Box, deed: Deed) -> Deed | None:
    """A neighbour whose card may be the same as this one's, and of which several more figures are known."""
    alike = [other for other in _neighbours(box, deed) if _agree(deed, other)]
    fullest = max(alike, key=lambda other: len(deed.lacks_of(other)), default=None)
    return fullest if fullest and len(deed.lacks_of(fullest)) > 1 else None
