"""Two boxes of one game, made into one that has all that either knows."""

from collections.abc import Mapping

from banker.box.matching import Twins, aligned, same_card, twins_of
from banker.box.model import Box
from ledger.records import Json

_ENTERED, _UNCHECKED, _SHIPPED = range(3)  # how far a value is trusted, the most first


def renames(box: Box, other: Box, shipped: Box) -> Twins:
    """The deeds that one box has just as they ship, and that the other has renamed.

    The ids that ship were not given out, and such a deed has no figure to be mixed up.
    """
    found = twins_of(box, other)
    return {
        deed.subject: deed.subject
        for key, deed in shipped.deeds.items()
        if all(key in one.deeds and one.deeds[key].kind == deed.kind for one in (box, other))
        and deed.subject not in (*found, *found.values())
        and any(
            one.deeds[key].name == deed.name and same_card(one, one.deeds[key], shipped, deed)
            for one in (box, other)
        )
    }


def _trust(box: Box, path: str, shipped: Box) -> int:
    if box.needs_checking(path) is False:
        return _ENTERED
    if box.flat[path] == shipped.flat.get(path):
        return _SHIPPED
    return _UNCHECKED if box.needs_checking(path) else _ENTERED


def merged(ours: Box, theirs: Box, shipped: Box, twins: Mapping[str, str], theirs_win: bool) -> Box:
    """All that either box knows, under our ids. Refused if the two together are not sound.

    Where both have a figure the winner's stands, unless it is unchecked or only the one that ships.
    """
    theirs = aligned(theirs, ours, twins_of(theirs, ours, {**renames(theirs, ours, shipped), **twins}))
    boxes = (theirs, ours) if theirs_win else (ours, theirs)
    source: dict[str, Box] = {}
    for trust in (_ENTERED, _UNCHECKED, _SHIPPED):
        for box in boxes:
            layer = (path for path in box.flat if _trust(box, path, shipped) == trust and path not in source)
            source |= {path: box for path in layer if source.keys().isdisjoint(box.rivals(path))}
    flat = {path: source[path].flat[path] for path in (*ours.flat, *theirs.flat) if path in source}
    if not any(box.needs_checking(path) for path, box in source.items()):
        flat.pop(ours.checked_mark, None)
    for group in type(ours)(flat).groups.values():
        before = [box.groups[group.id] for box in boxes if group.id in box.groups]
        if group.deeds or not any(one.deeds for one in before):
            fitting = (one.size for one in before if one.size and one.size >= len(group.deeds))
            if group.overfull:
                flat[f"{group.subject}.size"] = next(fitting, None)  # with none, it is asked for again
            if (colour := next((one.colour for one in before if one.colour), None)) != group.colour:
                flat[f"{group.subject}.colour"] = colour
        else:  # its deeds are in other groups now, and the next of its colour must not inherit its size
            flat |= dict[str, Json].fromkeys((f"{group.subject}.size", f"{group.subject}.colour"))
    box = type(ours)(flat)
    box.check()
    return box
