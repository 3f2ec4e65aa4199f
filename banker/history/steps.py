"""The history: the steps of a game as it should have been entered. The ledger keeps every mistake.

A correction stores each step that it changed, whole, among its answers. So the history is read from the
entries, and never by running a rule.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from banker.accounts import CASH
from banker.engine.position import Components, Position
from ledger.records import Entry, Fact, Json, State, Transfer

REPLAYED = "steps"  # the answer in which a correction keeps them
BOX_OF = "box of entry"  # in place of a step's figures: an earlier release used the box after that entry
IN_FORCE, FALLEN, VOIDED = "", "fallen", "voided"


@dataclass(frozen=True)
class Step:
    """An action as the history now has it. One that has fallen away or been voided has no rows."""

    origin: int  # the entry that first recorded it, which fixes its place in time
    verb: str
    answers: Mapping[str, Json]
    sentence: str
    transfers: tuple[Transfer, ...] = ()
    facts: tuple[Fact, ...] = ()
    working: tuple[tuple[str, int | None], ...] = ()
    figures: Mapping[str, Json] = field(default_factory=dict)  # mended ones, by path, in place of its time's
    state: str = IN_FORCE

    @classmethod
    def of(cls, entry: Entry) -> "Step":
        """An action as it was first entered."""
        rows = entry.transfers, entry.facts, entry.working
        return cls(entry.number, entry.action, entry.answers, entry.description, *rows)

    @classmethod
    def read(cls, stored: Mapping[str, Json]) -> "Step":
        rows = {
            "transfers": tuple(Transfer(*row) for row in stored["transfers"]),
            "facts": tuple(Fact(*row) for row in stored["facts"]),
            "working": tuple(map(tuple, stored["working"])),
        }
        return cls(**{**stored, **rows})

    def stored(self) -> dict[str, Json]:
        return dict(vars(self))

    def without_rows(self, state: str) -> "Step":
        return replace(self, transfers=(), facts=(), working=(), state=state)

    @property
    def does(self) -> object:
        """What it moves and sets, for comparing two forms of one step."""
        return self.state, [transfer[:4] for transfer in self.transfers], values_of(self.facts)

    def reads_as(self, other: "Step") -> bool:
        """Whether the table would see no difference between the two."""
        moved, others = ([transfer[:4] for transfer in step.transfers] for step in (self, other))
        return (self.state, self.sentence, moved) == (other.state, other.sentence, others)


def values_of(facts: Iterable[Fact]) -> dict[str, Json]:
    """The value that each fact is left with."""
    return {fact.name: fact.value for fact in facts}


def netted(transfers: Iterable[Transfer]) -> Iterator[Transfer]:
    """The transfers with those of one item between two accounts added up."""
    net: dict[tuple[str, str, str], int] = {}
    for credit, debit, item, quantity, _ in transfers:
        if (debit, credit, item) in net:
            credit, debit, quantity = debit, credit, -quantity
        net[credit, debit, item] = net.get((credit, debit, item), 0) + quantity
    for (credit, debit, item), quantity in net.items():
        if quantity:
            yield Transfer(*((credit, debit) if quantity > 0 else (debit, credit)), item, abs(quantity))


def positions(game: Components, history: Iterable[Step]) -> Iterator[tuple[Step, Position]]:
    """Each step with the position after it. The position is reused, so read it before moving on."""
    position = Position(game, State())
    for step in history:
        position.advance(step.transfers, step.facts)
        yield step, position


def cash_change(entry: Entry | Step, player: str) -> int:
    cash = (transfer for transfer in entry.transfers if transfer.item == CASH)
    return sum(t.quantity * ((t.debit == player) - (t.credit == player)) for t in cash)


def involves(entry: Entry | Step, player: str) -> bool:
    moved = any(player in (transfer.credit, transfer.debit) for transfer in entry.transfers)
    return moved or any(player in (fact.name.partition(":")[2], fact.value) for fact in entry.facts)
