"""Passing the figures that a game enters, mends or takes back on to the remembered box."""

from collections.abc import Iterable, Iterator

from banker import accounts
from banker.box.box_files import box_text
from banker.box.matching import Twins, aligned, moved, places_in, twins_of
from banker.box.model import Box, split_path
from banker.engine.facts import BOX_FACT, FROM_THE_BOX
from banker.engine.position import Position
from banker.engine.proposal import UNDO
from banker.storage import data_folder
from banker.storage.remembered_boxes import box_path, remembered_box
from banker.storage.revision_log import Author, Revision, RevisionLog
from ledger.records import OWN, Entry, Fact, Json


def changes_in(facts: Iterable[Fact]) -> dict[str, tuple[Json, Json]]:
    """Each box figure that ends differently, with what it was and what it is."""
    found: dict[str, tuple[Json, Json]] = {}
    for fact in facts:
        if fact.name.startswith(BOX_FACT):
            path = fact.name.removeprefix(BOX_FACT)
            found[path] = found.get(path, (fact.previous,))[0], fact.value
    return {path: (was, now) for path, (was, now) in found.items() if was != now}


def _withdrawn(entry: Entry, undone: Entry | None) -> set[str]:
    """The facts that an entry takes back, as against those that it asserts."""
    if undone:  # undoing a void asserts again what the void took back
        return {fact.name for fact in undone.facts if fact.part == OWN}
    return {fact.name for fact in entry.facts} - {fact.name for fact in entry.facts if fact.part == OWN}


def sync_box(author: Author, position: Position, entry: Entry, target: Entry | None) -> None:
    """Pass an entry's changes on to the remembered box. Call inside `held`, with the position after it."""
    sync, verbs = _Sync(author, position, entry, target), (entry.action, target and target.action)
    if "update-box" in verbs or any(accounts.kind_of(f.name) == FROM_THE_BOX.name for f in entry.facts):
        sync.link_what_was_taken()  # what came from the remembered box is no revision of it
        if "copy-card" in verbs:
            sync.revise_what_differs()
    else:
        sync.revise()
    sync.save()


class _Sync:
    """Writes one entry's changes into the remembered box.

    Throughout, `own` names a deed or group of the game, and `twin` the same one in the box.
    """

    def __init__(self, author: Author, position: Position, entry: Entry, target: Entry | None) -> None:
        self.author, self.box, self.changes = author, position.box, changes_in(entry.facts)
        self.before = position.after((), [fact.reversed() for fact in reversed(entry.facts)]).box
        withdrawn = _withdrawn(entry, target if entry.action == UNDO else None)
        self.withdrawn = {name.removeprefix(BOX_FACT) for name in withdrawn}
        self.known, self.log = remembered_box(self.box.game), RevisionLog.read(self.box.game)
        self.flat = dict(self.known.flat)
        self.arrivals = [own for own in self.box.names if own not in self.before.names]
        self.links = self.log.linked(author, self.before, self.known)
        if not target:  # a new deed may have the id of one that is gone
            self.links = {own: twin for own, twin in self.links.items() if own not in self.arrivals}

    def link_what_was_taken(self) -> None:
        names = {deed.name for own in self.arrivals if (deed := self.box.deed_at(own)) and not deed.unnamed}
        self.links = {own: twin for own, twin in self.links.items() if self.known.names[twin] not in names}
        twins = twins_of(self.box, self.known, self.links)
        # A deed is taken without its colour if its group is full in the game.
        loose = self.known.flat | {f"{deed.subject}.group": None for deed in self.known.deeds.values()}
        twins = twins_of(self.box, type(self.known)(loose), twins)
        self.links |= {own: twins[own] for own in self.arrivals if own in twins}

    def revise_what_differs(self) -> None:
        """Pass on what was typed for a deed in the same entry that took it from the box."""
        twins = self.log.twins(self.box if self.arrivals else self.before, self.known, self.links)
        places = places_in(self.box, self.known, twins)
        for path, (_, now) in self.changes.items():
            place, value = moved(path, now, places)
            if value != self.known.flat.get(place) and not path.endswith(".name"):
                self._pass_on(path, places)

    def revise(self) -> None:
        before, box, known = self.before, self.box, self.known
        old = self.log.twins(before, known, self.links)
        self.links |= {own: old[own] for own in old if (deed := before.deed_at(own)) and deed.unnamed}
        parted = [own for own in before.names if self._parts_from(own, old.get(own))]
        for own in parted:
            if twin := old.pop(own, None):
                self._let_go(own, twin)
        self.arrivals += (own for own in parted if own in box.names)
        # A group that had no deeds is matched as this entry leaves it.
        old = {own: twin for own, twin in old.items() if own in before.names or before.deeds_in(own)}
        twins = old | self.log.twins(box, self._without_moves(old), self.links | old)
        places, whole = places_in(box, known, twins), aligned(box, known, twins).flat
        for own in dict.fromkeys(self._to_fill_in(twins)):
            self._fill_in(own, places, whole)
            if own not in twins and box.deed_at(own):
                self.links[own] = places[own]
                self.log.adders[places[own].removeprefix("deeds.")] = self.author.identity
        for path in self.changes:
            if split_path(path)[0] not in (*parted, *self.arrivals):
                self._pass_on(path, places)
        if box.checked_mark in self.changes.keys() - box.flat.keys():
            # What was checked is this game's figures, which the remembered ones may not be.
            for path in filter(known.needs_checking, known.flat | whole):
                self._record(path, known.flat.get(path), whole.get(path))

    def _without_moves(self, twins: Twins) -> Box:
        """The remembered box, with each deed that this entry moves taken out of the group that it leaves."""
        left = []
        for own, key in map(split_path, self.changes):
            deed, twin = self.box.deed_at(own), self.known.deed_at(twins.get(own, ""))
            if key == "group" and deed and deed.group and twin and twin.group:
                colours = {self.box.groups[deed.group].colour, self.known.groups[twin.group].colour}
                if f"{own}.group" in self.before.flat or len(colours - {None}) > 1:
                    left.append(f"{twin.subject}.group")
        return type(self.known)(self.known.flat | dict.fromkeys(left))

    def _parts_from(self, own: str, twin: str | None) -> bool:
        """Whether a thing was removed, or renamed in a way that the remembered box must not follow.

        A deed that only shared a name with the remembered one may have been misnamed, and so be another.
        """
        if f"{own}.name" not in self.changes:
            return False
        if own not in self.box.names or (own.startswith(("deeds.", "keepers.")) and own not in self.links):
            return True
        deed = self.box.deed_at(own)
        namesake = self.known.deed_named(deed.name) if deed else None
        return bool(namesake and namesake.subject != twin)

    def _let_go(self, own: str, twin: str) -> None:
        """Take out what this game put in. The thing stays, whole, if the box knows more of it than that."""
        held = {path: value for path, value in self.known.flat.items() if split_path(path)[0] == twin}
        owned = own in self.links or not (self.before.deed_at(own) or own in self.box.names)
        for path, value in held.items():
            key = split_path(path)[1]
            if not owned or f"{own}.name" in self.withdrawn:
                self._record(path, value, None, taking_back=True)
            elif (ours := self.before.flat.get(f"{own}.{key}")) == value or (
                ours and key in ("name", "group")
            ):
                self._record(path, value, None)
        if self.flat[f"{twin}.name"] is None and any(self.flat[path] is not None for path in held):
            self.flat |= held
        if own in self.box.names:
            self.links.pop(own, None)

    def _to_fill_in(self, twins: Twins) -> Iterator[str]:
        """The things without which the box would have no place for what this entry says."""
        asserted = (path for path in self.changes if path in self.box.flat and path not in self.withdrawn)
        for own, key in (*map(split_path, asserted), *((own, "") for own in self.arrivals)):
            lacking = own in self.arrivals or (own in self.box.subjects and own not in twins)
            if lacking:
                yield own
            if (deed := self.box.deed_at(own)) and deed.group and (lacking or key == "group"):
                yield f"groups.{deed.group}"
            yield from (deed.subject for deed in self.box.deeds_in(own))

    def _fill_in(self, own: str, places: Twins, whole: dict[str, Json]) -> None:
        """Give the box what it lacks of one thing. What this entry changes is given as it was before."""
        values = {path: value for path, value in whole.items() if split_path(path)[0] == places[own]}
        if own not in self.arrivals:
            changed = (path for path in self.changes if split_path(path)[0] == own)
            values |= dict(moved(path, self.changes[path][0], places) for path in changed)
        for path, value in values.items():
            if value is not None and all(self.flat.get(p) is None for p in (path, *self.known.rivals(path))):
                self._record(path, None, value)

    def _pass_on(self, path: str, places: Twins) -> None:
        own, (was, now), taking_back = split_path(path)[0], self.changes[path], path in self.withdrawn
        if own.startswith("groups.") and now is None and not taking_back:
            ours = {places.get(deed.subject) for deed in self.before.deeds_in(own)}
            if own not in places or any(d.subject not in ours for d in self.known.deeds_in(places[own])):
                return  # it has fallen empty in this game, and not in the box
        place, value = moved(path, now, places)
        self._record(place, moved(path, was, places)[1], value, taking_back)

    def _record(self, path: str, was: Json, now: Json, taking_back: bool = False) -> None:
        revision = Revision(self.author.identity, was, now)
        self.flat[path] = self.log.revise(path, self.flat.get(path), revision, taking_back)

    def save(self) -> None:
        for group in type(self.box)(self.flat).groups.values():
            if group.overfull:  # so it is asked for again
                self._record(f"{group.subject}.size", group.size, None)
        updated = type(self.box)(self.flat)
        updated.check()
        kept = (deed for deed in self.known.deeds.values() if deed.id in updated.deeds)
        self.log.follow({deed.name: updated.deeds[deed.id].name for deed in kept})
        self.log.link(self.author, self.links, updated)
        self.log.write(updated.game)
        if updated.flat != self.known.flat:
            data_folder.write(box_path(updated.game), box_text(updated))
