"""Which deeds a game's box lists: adding one, removing one, and taking in what other games have added."""

from banker import accounts
from banker.accounts import BANK, BOX
from banker.actions.figures import record_in_box
from banker.box.matching import aligned, twins_of
from banker.box.model import Box, Deed, SharedBox
from banker.box.values import new_id, stand_in_name
from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.facts import AUCTION, BOX_FACT, FROM_THE_BOX, SPOT
from banker.engine.position import Position, first_free
from banker.engine.questions import DEED, Choice, Text, optional
from banker.errors import Refused
from banker.words import TITLE_LIMIT, counted, listed


class WhichKind(Choice):
    """A question answered with a kind of deed."""

    def choices(self, position: Position) -> dict[str, str]:
        return {kind.name: kind.name.capitalize() for kind in position.box.kinds}


def placeholder_name(box: Box, shared: SharedBox, kind: str) -> str:
    """A stand-in name that no game here uses, as a name or as an id."""
    ids = (key.replace("-", " ") for key in shared.box.deeds if key not in box.deeds)
    return stand_in_name(kind, [*box.names.values(), *shared.box.names.values(), *ids])


def _remembered(box: Box, shared: SharedBox, added: dict[str, str]) -> Box:
    """The remembered box under this game's ids. `added` pairs a deed of it with one just added here."""
    known = added | {twin: own for own, twin in shared.twins.items() if twin not in added}
    twins = twins_of(shared.box, box, known)
    # Only a link makes an unnamed deed one of this game's, however alike their cards are so far.
    unlinked = {deed.subject for deed in shared.box.deeds.values() if deed.unnamed} - known.keys()
    return aligned(shared.box, box, {twin: own for twin, own in twins.items() if twin not in unlinked})


def _add_to_box(draft: Draft, key: str, name: str, kind: str) -> None:
    draft.set(SPOT.of(key), first_free(draft.position.spots))
    record_in_box(draft, f"deeds.{key}.name", name)
    record_in_box(draft, f"deeds.{key}.kind", draft.position.box.stored_kind(kind))
    draft.transfer(BOX, BANK, accounts.title(key), 1)


def _take_figures(draft: Draft, source: Box, twin: Deed) -> None:
    """Copy what this game lacks of a deed. What it has stays, because payments have used it."""
    box, key = draft.position.box, twin.id
    deed, theirs = box.deeds[key], source.groups.get(twin.group or "")
    for figure, value in deed.lacks_of(twin).items():
        record_in_box(draft, f"deeds.{key}.{figure}", value)
        record_in_box(draft, f"deeds.{key}.unconfirmed.{figure}", None)
    ours = box.groups.get(twin.group or "")
    if not theirs or deed.group not in (None, theirs.id) or (not deed.group and ours and ours.complete):
        return
    record_in_box(draft, f"deeds.{key}.group", theirs.id)
    group = draft.position.box.groups[theirs.id]
    if not (ours and ours.colour) and theirs.colour != group.colour:
        record_in_box(draft, f"groups.{group.id}.colour", theirs.colour)
    if not group.size and (theirs.size or 0) >= len(group.deeds):
        record_in_box(draft, f"groups.{group.id}.size", theirs.size)


@action(
    "add-deed",
    optional(WhichKind("kind", "What kind of deed?")),
    optional(Text("name", "Its name", TITLE_LIMIT)),
)
def add_deed(draft: Draft, kind: str | None, name: str | None) -> str:
    """Add a deed to the box, with its figures if the remembered box has one of that name."""
    box, shared = draft.position.box, draft.shared_box()
    twin = shared.box.deed_named(name)
    kind = kind or (twin.kind if twin else box.kinds[0].name)
    twin = twin if twin and twin.kind == kind and not twin.unnamed else None
    name = twin.name if twin else name or placeholder_name(box, shared, kind)
    if draft.original:
        key = _add_again(draft, name, kind)
    else:
        key = twin.id if twin and twin.id not in box.ids else new_id(name, {*box.ids, *shared.box.deeds})
        _add_to_box(draft, key, name, kind)
    if twin:
        draft.set(FROM_THE_BOX.of(key), True)
        source = _remembered(draft.position.box, shared, {twin.subject: f"deeds.{key}"})
        _take_figures(draft, source, source.deeds[key])
    draft.aside = f", as {key}"
    return f"{name} was added to the box"


def _add_again(draft: Draft, name: str, kind: str) -> str:
    """Add the deed of a corrected entry. It keeps its id, so that later entries are still about it."""
    facts = {fact.name: fact.value for fact in (draft.original.facts if draft.original else ())}
    named = (fact.split(".")[1] for fact in facts if fact.startswith(BOX_FACT) and fact.endswith(".name"))
    if not (key := next((key for key in named if key not in draft.position.box.deeds), None)):
        raise Refused(f"{name} was not in the box at that time, and this entry did not add it.")
    if facts.get(FROM_THE_BOX.of(key).name):
        raise Refused("That deed came from the remembered box: void this entry, and add the other deed.")
    _add_to_box(draft, key, name, kind)
    return key


@action("update-box", title="Catching up with the remembered box")
def update_box(draft: Draft) -> str:
    source = _remembered(draft.position.box, draft.shared_box(), {})
    for twin in source.deeds.values():
        if twin.id not in draft.position.box.deeds:
            _add_to_box(draft, twin.id, twin.name, twin.kind)
        _take_figures(draft, source, twin)
    if not draft.facts:
        raise Refused("The remembered box knows no deed or figure that this game lacks.")
    before, after = (
        sum(len(deed.figures) + bool(deed.group) for deed in position.box.deeds.values())
        for position in (draft.before, draft.position)
    )
    gains = [
        counted(n, noun) for n, noun in ((len(draft.transfers), "deed"), (after - before, "figure")) if n
    ]
    return f"This game took {listed(gains or ['its colours'])} from the remembered box"


@action("remove-deed", DEED)
def remove_deed(draft: Draft, key: str) -> str:
    deed, owner = draft.position.box.deeds[key], draft.position.owner(key)
    if owner != BANK:
        raise Refused(f"{draft.name(owner)} owns {deed.name}, so it cannot be removed.")
    for path in [path for path in draft.position.box.flat if path.startswith(f"deeds.{key}.")]:
        record_in_box(draft, path, None)
    draft.set(AUCTION.of(key), None)
    draft.set(SPOT.of(key), None)
    draft.transfer(BANK, BOX, accounts.title(key), 1)
    return f"{deed.name} was removed from the box"
