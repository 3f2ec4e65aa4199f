"""Which things of one box are the same as those of another. Every meeting of two boxes goes by this rule.

A thing is known by its name, and never by an id or a stand-in name that the app gave out. A colour group is
known by its deeds. Where it is unclear whether two things are one, they are two.
"""

from collections.abc import Iterable, Iterator, Mapping

from banker.box.model import Box, Deed, Group, split_path
from banker.box.values import new_id, stand_in_name
from banker.words import TITLE_LIMIT, clean, fold
from ledger.records import Json

Twins = dict[str, str]  # from a subject of one box, such as `deeds.ID`, to that of the other
Pairs = Iterator[tuple[str, str]]


def twins_of(box: Box, other: Box, known: Mapping[str, str] | None = None) -> Twins:
    """The twin of each thing that both boxes have. `known` are pairs that need no working out."""
    found: Twins = {}

    def pair(candidates: Iterable[tuple[str, str]]) -> None:
        for subject, twin in candidates:
            if subject not in found and twin not in found.values():
                found[subject] = twin

    pair(both for both in (known or {}).items() if both[0] in box.subjects and both[1] in other.subjects)
    pair(_by_name(box, other))
    pair(_by_card(box, other))
    pair(_by_deeds(box, other, found))
    pair(_by_colour(box, other, found))
    return found


def _by_name(box: Box, other: Box) -> Pairs:
    theirs = list(_names(other))
    for subject, spelling in _names(box):
        yield from ((subject, twin) for twin, same in theirs if same == spelling)
    # The app gives out no id but those of deeds, groups and keepers.
    given_out = ("deeds.", "keepers.")
    yield from ((one, one) for one in box.names if one in other.names and not one.startswith(given_out))


def _names(box: Box) -> Iterator[tuple[str, tuple[str, str]]]:
    """The deeds, keepers and the like that have a real name, each with its sort and its folded name."""
    for subject, name in box.names.items():
        if not (deed := box.deed_at(subject)):
            yield subject, (subject.partition(".")[0], fold(name))
        elif not deed.unnamed:
            yield subject, (deed.kind, fold(name).removesuffix(f" ({deed.kind})"))


def same_card(box: Box, deed: Deed, other: Box, twin: Deed) -> bool:
    """Whether two deeds are alike in all that is known of them, apart from their names."""
    colours = {one.groups[its.group].colour for one, its in ((box, deed), (other, twin)) if its.group}
    alike = (deed.kind, deed.figures, bool(deed.group)) == (twin.kind, twin.figures, bool(twin.group))
    return alike and len(colours - {None}) < 2


def _by_card(box: Box, other: Box) -> Pairs:
    """Unnamed deeds that nothing tells apart, so that merging a box a second time adds none."""
    ours, theirs = ([deed for deed in one.deeds.values() if deed.unnamed] for one in (box, other))
    alike = [(deed, twin) for deed in ours for twin in theirs if same_card(box, deed, other, twin)]
    for deed, twin in sorted(alike, key=lambda both: both[0].name != both[1].name):
        yield deed.subject, twin.subject


def _by_deeds(box: Box, other: Box, found: Twins) -> Pairs:
    """Groups that share a deed. If their colours differ, one may have been moved, so they must share all."""
    ranked = []
    for group in box.groups.values():
        members = {found.get(deed.subject) for deed in group.deeds}
        for twin in other.groups.values():
            theirs = {deed.subject for deed in twin.deeds}
            agree = group.colour == twin.colour
            if members & theirs and (agree or not (group.colour and twin.colour) or members == theirs):
                ranked.append((not agree, -len(members & theirs), group.id != twin.id, group, twin))
    for *_, group, twin in sorted(ranked, key=lambda one: one[:3]):
        yield group.subject, twin.subject


def _could_be_one(group: Group, twin: Group) -> bool:
    """Whether two groups with no deed in common have one colour and one size, with room for both."""
    called_alike = group.colour == twin.colour if group.colour and twin.colour else group.id == twin.id
    sizes = {group.size, twin.size} - {None}
    room = all(len(group.deeds) + len(twin.deeds) <= size for size in sizes if size)
    return called_alike and room and (len(sizes) < 2 or not (group.deeds and twin.deeds))


def _by_colour(box: Box, other: Box, found: Twins) -> Pairs:
    ours = [group for group in box.groups.values() if group.subject not in found]
    theirs = [twin for twin in other.groups.values() if twin.subject not in found.values()]
    fitting = [(group, twin) for group in ours for twin in theirs if _could_be_one(group, twin)]
    with_deeds = [(group.subject, twin.subject) for group, twin in fitting if group.deeds and twin.deeds]
    for group, twin in with_deeds:
        if sum(group == one or twin == another for one, another in with_deeds) == 1:  # nothing else fits
            yield group, twin
    yield from ((group.subject, twin.subject) for group, twin in fitting if not (group.deeds and twin.deeds))


def places_in(box: Box, other: Box, twins: Mapping[str, str]) -> Twins:
    """Where each thing would stand in the other box: in its twin's place, or under an id that is free."""
    places, taken = dict(twins), other.ids
    names = _names_in(box, other, twins)
    for subject in (subject for subject in box.subjects if subject not in twins):
        section, _, key = subject.partition(".")
        if key in other.ids:
            group = box.groups.get(key) if section == "groups" else None
            taken.add(key := new_id(names.get(subject) or (group and group.colour) or key, taken | box.ids))
        places[subject] = f"{section}.{key}"
    return places


def _names_in(box: Box, other: Box, twins: Mapping[str, str]) -> dict[str, str]:
    """What each thing would be called in the other box, where no two deeds may have one name."""
    names, used = dict(box.names), {fold(deed.name): deed.subject for deed in other.deeds.values()}
    for deed in box.deeds.values():
        twin = twins.get(deed.subject)
        clashes = used.get(fold(deed.name), twin) != twin
        if twin and (clashes or deed.unnamed):
            names[deed.subject] = other.names[twin]
        elif clashes and deed.unnamed:
            names[deed.subject] = stand_in_name(deed.kind, [*used, *names.values()])
        elif clashes:  # with a deed of another kind
            names[deed.subject] = clean(f"{deed.name} ({deed.kind})", "A name", TITLE_LIMIT)
    return names


def moved(path: str, value: Json, places: Mapping[str, str]) -> tuple[str, Json]:
    """A path and its value, with the ids of another box."""
    subject, key = split_path(path)
    if key == "group" and value:
        value = places.get(f"groups.{value}", f"groups.{value}").removeprefix("groups.")
    named, _, figures = key.partition(":")  # as in the path of a space, which begins with its deed
    if named in places:
        return f"{subject}.{places[named]}:{figures}", value
    return (f"{places[subject]}.{key}" if subject in places else path), value


def aligned(box: Box, other: Box, twins: Mapping[str, str] | None = None) -> Box:
    """A box under the other's ids, so that the two share an id only where they mean the same thing."""
    twins = twins_of(box, other) if twins is None else twins
    places = places_in(box, other, twins)
    names = {f"{subject}.name": name for subject, name in _names_in(box, other, twins).items()}
    flat = dict(
        moved(path, value, places) for path, value in (box.flat | names).items() if _counts(box, path)
    )
    for group in box.groups.values():
        place = places[group.subject]
        twin = other.groups.get(key := place.removeprefix("groups."))
        if group.colour and (key != group.colour or (twin and twin.colour != key)):
            flat[f"{place}.colour"] = group.colour  # which its id may have been saying
    return type(box)(flat)


def _counts(box: Box, path: str) -> bool:
    """False for a figure that a removed deed left behind."""
    return not path.startswith("deeds.") or split_path(path)[0] in box.names
