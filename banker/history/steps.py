"""The history: the steps of a game as it should have been entered. The ledger keeps every mistake."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from banker.accounts import CASH, kind_of
from banker.engine.facts import STATUS
from banker.engine.position import Components, Position
from banker.engine.proposal import CORRECT, REDO, UNDO, VOID
from banker.money import dollars
from ledger.records import ADVANCE, AMENDS, OWN, SETTLES, SIDE_EFFECT, Entry, Fact, Json, State, Transfer
from ledger.store import Ledger, Link

UNDONE, VOIDED, CORRECTED, OVERRIDDEN = "undone", "voided", "corrected", "overridden"
# Among the answers of a void or a correction. One without it was made by the release of format 1.
EDITION = {"edition": 2}
BATCH = "batch"  # also among them: the first of several entries that were posted as one


@dataclass(frozen=True)
class Step:
    """An action that is still in force, in its latest corrected form."""

    origin: int  # the entry that first recorded it, which fixes its place in time
    entry: Entry
    verb: str
    answers: Mapping[str, Json]  # as they were stored
    sentence: str
    transfers: tuple[Transfer, ...]
    facts: tuple[Fact, ...]


def _rows(entry: Entry, *parts: str) -> tuple[tuple[Transfer, ...], tuple[Fact, ...]]:
    def part_of(fact: Fact) -> str:
        # Format 1 filed a status that followed from a correction under its own rows.
        misfiled = entry.action in (VOID, CORRECT) and fact.part == OWN and kind_of(fact.name) == STATUS.name
        return SIDE_EFFECT if misfiled else fact.part

    transfers = tuple(transfer for transfer in entry.transfers if transfer.part in parts)
    return transfers, tuple(fact for fact in entry.facts if part_of(fact) in parts) if entry.facts else ()


def step_of(entry: Entry) -> Step:
    if entry.action == CORRECT:
        kept = entry.answers
        return Step(
            kept["origin"], entry, kept["action"], kept["answers"], kept["sentence"], *_rows(entry, OWN)
        )
    return Step(entry.number, entry, entry.action, entry.answers, entry.description, *_rows(entry, OWN))


def values_of(facts: Iterable[Fact]) -> dict[str, Json]:
    """The value that each fact is left with."""
    return {fact.name: fact.value for fact in facts}


def is_cash_settlement(step: Step) -> bool:
    """Whether a step is a `settle` that was no deal, or a correction's side effect, which may pay debts."""
    return step.verb == SIDE_EFFECT or (step.verb == "settle" and "gives" not in step.answers)


def _netted(transfers: Iterable[Transfer]) -> Iterator[Transfer]:
    net: dict[tuple[str, str, str], int] = {}
    for credit, debit, item, quantity, _ in transfers:
        if (debit, credit, item) in net:
            credit, debit, quantity = debit, credit, -quantity
        net[credit, debit, item] = net.get((credit, debit, item), 0) + quantity
    for (credit, debit, item), quantity in net.items():
        if quantity:
            yield Transfer(*((credit, debit) if quantity > 0 else (debit, credit)), item, abs(quantity))


def amended(step: Step, transfers: Sequence[Transfer], facts: Sequence[Fact] = ()) -> Step:
    """The step with these transfers netted into its own, and these facts in the place of its own."""
    rows = tuple(_netted((*step.transfers, *transfers))) if transfers else step.transfers
    replaced = values_of(facts)
    kept = (*(fact for fact in step.facts if fact.name not in replaced), *facts)
    if step.verb == SIDE_EFFECT or _cash(rows) == _cash(step.transfers):
        return replace(step, transfers=rows, facts=kept)
    sentence = f"{step_of(step.entry).sentence} (amended to {dollars(_cash(rows))})"
    return replace(step, transfers=rows, facts=kept, sentence=sentence)


def _cash(transfers: Iterable[Transfer]) -> int:
    return sum(transfer.quantity for transfer in transfers if transfer.item == CASH)


def fates(links: Iterable[Link]) -> dict[int, tuple[str, int]]:
    """For each entry that is no longer in force: what became of it, and by which entry."""
    links = sorted(links)
    found: dict[int, tuple[str, int]] = {}
    for number, action, target in links:
        if action == UNDO:
            found[target] = (UNDONE, number)
        elif action == REDO:
            found.pop(target, None)
    undone = set(found)
    for number, action, target in links:
        if action in (VOID, CORRECT) and number not in undone:
            found[target] = (VOIDED if action == VOID else CORRECTED, number)
    return found


def fate_of(ledger: Ledger, number: int) -> tuple[str, int] | None:
    """What became of one entry, and by which entry, without reading the whole game."""
    links = ledger.links_to(number)
    fixes = [link.number for link in links if link.action in (VOID, CORRECT)]
    return fates([*links, *(link for fix in fixes for link in ledger.links_to(fix))]).get(number)


def marks(entry: Entry, fate: tuple[str, int] | None) -> list[str]:
    return [*(fate[:1] if fate else ()), *([OVERRIDDEN] if entry.overridden else ())]


def links_in(entries: Iterable[Entry]) -> list[Link]:
    return [Link(entry.number, entry.action, entry.target) for entry in entries if entry.target]


def steps(entries: Sequence[Entry]) -> list[Step]:
    """Every action in force, each correction in the place of what it corrects.

    Played in order, their transfers and facts give exactly the position.
    """
    gone = fates(links_in(entries))
    actions: dict[int, Step] = {}
    side_effects: dict[int, Step] = {}
    for entry in entries:
        if entry.action in (UNDO, REDO) or gone.get(entry.number, ("",))[0] == UNDONE:
            continue
        if entry.action != VOID and entry.number not in gone:
            actions[entry.number] = step_of(entry)
        if entry.action in (VOID, CORRECT):
            # What followed from a correction stands even when that correction is itself corrected.
            rows = _rows(entry, ADVANCE, SIDE_EFFECT)
            side_effects[entry.number] = Step(entry.number, entry, SIDE_EFFECT, {}, entry.description, *rows)
            _amend(entry, actions, side_effects)
    found = (*actions.values(), *side_effects.values())
    in_force = (step for step in found if step.transfers or step.facts or not is_cash_settlement(step))
    return sorted(in_force, key=lambda step: step.origin)


def _amend(entry: Entry, actions: dict[int, Step], side_effects: dict[int, Step]) -> None:
    """Apply the rows of a correction that belong to other steps."""
    parts = (*(row.part for row in entry.transfers), *(row.part for row in entry.facts))
    for part in dict.fromkeys(part for part in parts if part.startswith((AMENDS, SETTLES))):
        number = int(part.partition(":")[2])
        among = side_effects if part.startswith(SETTLES) and number in side_effects else actions
        if number in among:
            among[number] = amended(among[number], *_rows(entry, part))


def replay(game: Components, history: Iterable[Step]) -> Iterator[tuple[Step, Position]]:
    """Each step with the position after it. The position is reused, so read it before moving on."""
    position = Position(game, State())
    for step in history:
        position.advance(step.transfers, step.facts)
        yield step, position


def cash_change(entry: Entry, player: str) -> int:
    cash = (transfer for transfer in entry.transfers if transfer.item == CASH)
    return sum(t.quantity * ((t.debit == player) - (t.credit == player)) for t in cash)


def involves(entry: Entry, player: str) -> bool:
    moved = any(player in (transfer.credit, transfer.debit) for transfer in entry.transfers)
    return moved or any(player in (fact.name.partition(":")[2], fact.value) for fact in entry.facts)
