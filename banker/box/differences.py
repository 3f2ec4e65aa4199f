"""What somebody should know about a box from a file, before playing with it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from banker.box.matching import aligned, twins_of
from banker.box.model import Box
from banker.words import listed
from ledger.records import Json


def differences(box: Box, before: Box, renames: Mapping[str, str]) -> Iterator[str]:
    """Sentences that name each deed gained, renamed or lost."""
    twins = twins_of(box, before, renames)
    if added := [deed.name for deed in box.deeds.values() if deed.subject not in twins]:
        yield f"It adds {listed(added)}."
    if renamed := [f"{before.names[twin]} to {box.names[own]}" for own, twin in renames.items()]:
        yield f"It renames {listed(renamed)}."
    if gone := [deed.name for deed in before.deeds.values() if deed.subject not in twins.values()]:
        yield f"It leaves out {listed(gone)}."


def misspellings(box: Box) -> Iterator[str]:
    """A sentence that names each name which may have been misread, if there is any."""
    names = (name for path, name in box.flat.items() if path.rpartition(".")[2] == "name")
    if doubtful := [name for name in names if not name.isascii()]:
        yield f"Check the spelling of {listed(doubtful)}. If a letter is wrong, save the file as UTF-8."


class FigureChange(NamedTuple):
    """A figure on which two boxes differ. A value is empty where that box lacks it."""

    label: str
    before: str
    after: str

    @property
    def words(self) -> str:
        return " → ".join(filter(None, (self.before, self.after)))


def _value_words(box: Box, path: str) -> str:
    value: Json = box.flat.get(path, "")
    if path.endswith(".group") and value:
        return box.groups[value].name
    if path.endswith(".colour") and not value and (group := box.groups.get(path.split(".")[1])):
        return group.colour or ""
    if isinstance(value, list):
        return " / ".join(map(str, value))
    if isinstance(value, bool):
        return "known" if value else "dropped"
    return f"{value:,}" if isinstance(value, int) else str(value)


def changes(box: Box, before: Box) -> list[FigureChange]:
    """Each figure that a box adds, changes or lacks."""
    box = aligned(box, before)
    found = (
        FigureChange(
            (before if path in before.flat else box).label(path),
            *(_value_words(one, path) for one in (before, box)),
        )
        for path in {**before.flat, **box.flat}
        if box.flat.get(path) != before.flat.get(path)
    )
    return [change for change in found if change.label and change.before != change.after]
