"""Reading the voids and corrections of earlier releases, which patched later entries and stored no steps."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from banker import accounts
from banker.accounts import BANK, CASH
from banker.engine.facts import STATUS, WINNER
from banker.engine.proposal import CORRECT, VOID
from banker.history.steps import BOX_OF, FALLEN, IN_FORCE, VOIDED, Step, netted, values_of
from banker.money import dollars
from ledger.records import ADVANCE, AMENDS, OWN, SETTLES, SIDE_EFFECT, Entry, Fact, Transfer

BATCH = "batch"  # among their answers: the first of several entries that were posted as one
Rows = tuple[tuple[Transfer, ...], tuple[Fact, ...]]


def is_of_format_1(entry: Entry) -> bool:
    """Whether it is a correction that may have taken back a figure which was changed and changed back."""
    return entry.action in (VOID, CORRECT) and "edition" not in entry.answers


def _rows(entry: Entry, *parts: str) -> Rows:
    def part_of(fact: Fact) -> str:
        # Format 1 filed a status that followed from a correction under its own rows.
        return SIDE_EFFECT if (fact.part, accounts.kind_of(fact.name)) == (OWN, STATUS.name) else fact.part

    transfers = tuple(transfer for transfer in entry.transfers if transfer.part in parts)
    return transfers, tuple(fact for fact in entry.facts if part_of(fact) in parts)


def _cash(step: Step) -> int:
    return sum(transfer.quantity for transfer in step.transfers if transfer.item == CASH)


def _amended(step: Step, rows: Rows) -> Step:
    transfers, facts = tuple(netted((*step.transfers, *rows[0]))) if rows[0] else step.transfers, rows[1]
    kept = (fact for fact in step.facts if fact.name not in values_of(facts))
    new = replace(step, transfers=transfers, facts=(*kept, *facts))
    if step.verb == SIDE_EFFECT:
        return _sequel(step.origin, step.sentence, (new.transfers, new.facts))
    if step.verb == "settle" and not (new.transfers or new.facts):
        return step.without_rows(FALLEN)
    if _cash(new) == _cash(step):
        return new
    return replace(
        new, sentence=f"{step.sentence.partition(' (amended to ')[0]} (amended to {dollars(_cash(new))})"
    )


def _sequel(number: int, sentence: str, rows: Rows) -> Step:
    """What followed from a correction, with the answers from which a replay can do it again."""
    debts = [one for one in netted(rows[0]) if accounts.is_debt(one.item)]
    opened = [one for one in debts if accounts.is_debtor(one.credit, one.item)]
    answers = {
        "lent": {one.credit: one.quantity for one in opened if one.debit == BANK},
        "settled": [one.debit for one in debts if one not in opened],
        "decided": WINNER.name in values_of(rows[1]),
    }
    return Step(number, SIDE_EFFECT, answers, sentence, *rows)


def revisions(
    entry: Entry, step_of: Callable[[int], Step], sequel_of: Callable[[int], Step | None]
) -> Iterator[Step]:
    """The steps that such an entry changed. The two functions give the history so far."""
    old, kept = step_of(entry.target or 0), entry.answers
    if entry.action == VOID:
        yield old.without_rows(VOIDED)
    else:
        # It named the entry whose box it used. Format 1 did not, but with no changes used that of its day.
        box = kept.get("box", None if kept["changes"] else entry.number - 1)
        figures = {BOX_OF: box} if box else {} if "box" in kept else old.figures
        rows = _rows(entry, OWN)
        yield Step(old.origin, old.verb, kept["answers"], kept["sentence"], *rows, entry.working, figures)
    yield _sequel(entry.number, entry.description, _rows(entry, ADVANCE, SIDE_EFFECT))
    for part in dict.fromkeys(row.part for rows in (entry.transfers, entry.facts) for row in rows):
        if part.startswith((AMENDS, SETTLES)):
            number = int(part.partition(":")[2])
            step = (part.startswith(SETTLES) and sequel_of(number)) or step_of(number)
            if step.state != VOIDED:
                yield _amended(replace(step, state=IN_FORCE), _rows(entry, part))
