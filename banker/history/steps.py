"""The ledger keeps every mistake; the history is the game as it should have been entered."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from banker.engine.accounts import CASH, kind_of
from banker.engine.facts import STATUS
from banker.engine.position import Components, Position
from banker.engine.proposal import CORRECT, REDO, UNDO, VOID
from banker.money import dollars
from ledger.records import ADVANCE, AMENDS, OWN, SEQUEL, Entry, Fact, Json, State, Transfer
from ledger.store import Ledger, Link

UNDONE, VOIDED, CORRECTED, OVERRIDDEN = "undone", "voided", "corrected", "overridden"
# Among the answers of a void or a correction. One without it was made by the release of format 1.
EDITION = {"edition": 2}


@dataclass(frozen=True)
class Step:
    """One action in force, in its latest version."""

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
        return SEQUEL if misfiled else fact.part

    transfers = tuple(transfer for transfer in entry.transfers if transfer.part in parts)
    return transfers, tuple(fact for fact in entry.facts if part_of(fact) in parts) if entry.facts else ()


def step_of(entry: Entry) -> Step:
    if entry.action == CORRECT:
        kept = entry.answers
        return Step(
            kept["origin"], entry, kept["action"], kept["answers"], kept["sentence"], *_rows(entry, OWN)
        )
    return Step(entry.number, entry, entry.action, entry.answers, entry.description, *_rows(entry, OWN))


def amended(step: Step, amendment: Transfer) -> Step:
    """Only a step of one payment is ever amended: more of it, or some of it back."""
    net = State()
    net.apply((*step.transfers, amendment))
    gained = net.balances.get((amendment.debit, amendment.item), 0)
    credit, debit = (amendment.credit, amendment.debit) if gained > 0 else (amendment.debit, amendment.credit)
    transfers = (Transfer(credit, debit, amendment.item, abs(gained)),) if gained else ()
    said = step_of(step.entry).sentence
    return replace(step, transfers=transfers, sentence=f"{said} (amended to {dollars(abs(gained))})")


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
    """The same for one entry, without reading the whole game."""
    links = ledger.links_to(number)
    fixes = [link.number for link in links if link.action in (VOID, CORRECT)]
    return fates([*links, *(link for fix in fixes for link in ledger.links_to(fix))]).get(number)


def marks(entry: Entry, fate: tuple[str, int] | None) -> list[str]:
    return [*(fate[:1] if fate else ()), *([OVERRIDDEN] if entry.overridden else ())]


def links_in(entries: Iterable[Entry]) -> list[Link]:
    return [Link(entry.number, entry.action, entry.target) for entry in entries if entry.target]


def steps(entries: list[Entry]) -> list[Step]:
    """Every action in force, each correction in the place of what it corrects.

    Played in order, their transfers and facts give exactly the position.
    """
    gone = fates(links_in(entries))
    actions: dict[int, Step] = {}
    sequels = []
    for entry in entries:
        if entry.action in (UNDO, REDO) or gone.get(entry.number, ("",))[0] == UNDONE:
            continue
        if entry.action != VOID and entry.number not in gone:
            actions[entry.number] = step_of(entry)
        if entry.action not in (VOID, CORRECT):
            continue
        # What followed from a correction stands even when that correction is itself corrected.
        if any(rows := _rows(entry, ADVANCE, SEQUEL)):
            sequels.append(Step(entry.number, entry, SEQUEL, {}, entry.description, *rows))
        for transfer in entry.transfers:
            if (
                transfer.part.startswith(AMENDS)
                and (number := int(transfer.part.removeprefix(AMENDS))) in actions
            ):
                actions[number] = amended(actions[number], transfer)
    return sorted([*actions.values(), *sequels], key=lambda step: step.origin)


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
