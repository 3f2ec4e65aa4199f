"""Colour groups. A group's size is a figure: the deeds entered so far may not be all of it."""

from banker.box.model import Deed, Group
from banker.errors import Needs
from banker.position import Position


def group_of(position: Position, deed: Deed) -> Group:
    if not deed.group:
        raise deed.needs("group")
    return position.box.groups[deed.group]


def siblings(position: Position, deed: Deed) -> list[Deed]:
    return [other for other in group_of(position, deed).deeds if other.id != deed.id]


def holds_whole_group(position: Position, deed: Deed) -> bool:
    group, owner = group_of(position, deed), position.owner(deed.id)
    if any(position.owner(other.id) != owner for other in group.deeds):
        return False
    if group.size is None:
        raise Needs(f"{group.id}.size", f"The number of deeds in {group.name}")
    return len(group.deeds) == group.size
