"""What the ledger stores.

An entry is a list of transfers, each of one item from one account to another, so an unbalanced
entry cannot be written down. What is not conserved is a fact: a name, its new value, and the value
it replaced, which is all that a reversal needs.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Json = Any
Mark = tuple[int, str]  # an entry's number and request, which together stand for the history up to it

# Which part of an entry a row belongs to.
OWN = ""
REVERSAL = "reversal"  # takes back a row of the entry's target
ADVANCE = "advance"  # lends a holder what a correction takes and they no longer have
SIDE_EFFECT = "sequel"  # follows from a correction, at the time of the correction and not of its target
REPLAYS = "replays:"  # and a number: is the difference that a correction makes to that entry
# In the corrections of earlier releases only:
AMENDS = "amends:"  # and a number: adds to that entry, whose amount followed from the target's
SETTLES = "settles:"  # and a number: pays the target's debt at the time of that entry, or takes that back


class Transfer(NamedTuple):
    """A quantity of one item, moved from one account to another."""

    credit: str  # gives
    debit: str  # receives
    item: str
    quantity: int
    part: str = OWN

    def reversed(self) -> "Transfer":
        return Transfer(self.debit, self.credit, self.item, self.quantity, REVERSAL)


class Fact(NamedTuple):
    """A change to something that is not conserved, such as a name or a setting."""

    name: str
    value: Json
    previous: Json
    part: str = OWN

    def reversed(self) -> "Fact":
        return Fact(self.name, self.previous, self.value, REVERSAL)


@dataclass(frozen=True, slots=True)
class Entry:
    """One posted action: all that it moved and changed, and the words that describe it."""

    number: int
    time: str
    request: str  # made before submitting, so that a repeat cannot post twice
    action: str
    description: str
    transfers: tuple[Transfer, ...] = ()
    facts: tuple[Fact, ...] = ()
    answers: Mapping[str, Json] = field(default_factory=dict)
    working: tuple[tuple[str, int | None], ...] = ()
    overridden: tuple[str, ...] = ()
    target: int | None = None  # the earlier entry that this one reverses or repeats
    # The tops of the undo and redo stacks after this entry, so that neither needs a search.
    undo_next: int | None = None
    redo_next: int | None = None


@dataclass(slots=True)
class State:
    """Every balance and the latest value of every fact, after some number of entries."""

    balances: dict[tuple[str, str], int] = field(default_factory=dict)
    facts: dict[str, Json] = field(default_factory=dict)

    def copy(self) -> "State":
        return State(dict(self.balances), dict(self.facts))

    def apply(self, transfers: Iterable[Transfer], facts: Iterable[Fact] = ()) -> None:
        for credit, debit, item, quantity, _ in transfers:
            self._add((credit, item), -quantity)
            self._add((debit, item), quantity)
        for fact in facts:
            self.facts[fact.name] = fact.value

    def _add(self, key: tuple[str, str], quantity: int) -> None:
        if balance := self.balances.get(key, 0) + quantity:
            self.balances[key] = balance
        else:
            self.balances.pop(key, None)
