"""Itemised sums: what a player is worth, and what a visitor pays."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from banker.box.model import Deed
from banker.errors import Needs

SUBTOTAL, DUE = "subtotal", "due"
DEEDS, BUILDINGS = "Deeds", "Buildings"  # parts of a worth


class WorkingLine(NamedTuple):
    """One line of a sum, or of an entry's working."""

    label: str
    amount: int | None  # None while a figure is unknown
    role: str = ""  # for the lines that a screen sets apart
    part: str = ""  # what it counts under in a summary, if not under its own label


class Toll(NamedTuple):
    """What a visitor pays an owner."""

    working: list[WorkingLine]
    per_pip: bool = False  # to be multiplied by the dice

    @property
    def amount(self) -> int:
        return sum(line.amount or 0 for line in self.working)


def printed(deed: Deed, key: str) -> WorkingLine:
    """A line of working for one of a deed's printed figures."""
    return WorkingLine(deed.caption(key), deed.figure(key))


@dataclass
class Worth:
    """An itemised sum. A line whose figure is unknown makes the total unknown; it never counts as $0."""

    lines: list[WorkingLine] = field(default_factory=list)
    gaps: list[Needs] = field(default_factory=list)  # one for each unknown line

    def add(self, label: str, amount: int | Callable[[], int], part: str = "") -> None:
        """Add a line. An amount given as a function may raise `Needs`, which makes the line unknown."""
        try:
            self.lines.append(WorkingLine(label, amount() if callable(amount) else amount, part=part))
        except Needs as needs:
            self.lines.append(WorkingLine(label, None, part=part))
            self.gaps.append(needs)

    @property
    def missing(self) -> Needs | None:
        return self.gaps[0] if self.gaps else None

    @property
    def known(self) -> int:
        """The sum of the lines that are known."""
        return sum(line.amount or 0 for line in self.lines)

    @property
    def total(self) -> int | None:
        return None if self.missing else self.known

    @property
    def parts(self) -> dict[str, int | None]:
        """What it is made of, such as cash and deeds. A part with an unknown line is unknown."""
        found: dict[str, int | None] = {}
        for label, amount, _, part in self.lines:
            so_far = found.get(part or label, 0)
            found[part or label] = None if so_far is None or amount is None else so_far + amount
        return found

    def exact(self) -> int:
        """The total. Raises `Needs` if a figure is unknown."""
        if self.missing:
            raise self.missing
        return self.known
