"""Working an old action out again, at the prices and holdings of its time."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime

from banker import accounts
from banker.accounts import BANK, CASH
from banker.actions.cards import is_card
from banker.engine.draft import OriginalEntry
from banker.engine.facts import BOX_FACT, NAME
from banker.engine.position import Position
from banker.history.invariants import shortages
from banker.history.steps import Step, values_of
from ledger.records import Fact, Transfer
from ledger.store import Ledger

Amounts = Counter[tuple[str, str, str]]


def without_overdrafts(then: Position) -> Position:
    """A past position with each overdraft raised to nothing. An earlier correction can leave one."""
    owing = [(account, item) for account, item, _ in shortages(then) if account != BANK]
    top_ups = [Transfer(BANK, account, item, -then.free(account, item)) for account, item in owing]
    return then.after(top_ups) if top_ups else then


def with_box_of(then: Position, other: Position) -> Position:
    """A past position with another position's box."""
    paths = {**then.box.flat, **other.box.flat}
    added = [key for key in other.box.deeds if key not in then.box.deeds]
    return then.after(
        [Transfer(accounts.BOX, BANK, accounts.title(key), 1) for key in added],
        [Fact(BOX_FACT + path, other.box.flat.get(path), None) for path in paths],
    )


def with_names_of(then: Position, today: Position) -> Position:
    """A past position with today's names for people and deeds, for a new sentence to use."""
    names = [name for name in then.state.facts if name.startswith("name:") or name.endswith(".name")]
    renamed = [name for name in names if then.fact(name) and today.fact(name) not in (None, then.fact(name))]
    return then.after((), [Fact(name, today.fact(name), None) for name in renamed])


def is_figure(fact: Fact) -> bool:
    """Whether a fact is a figure that a rule may have used: not a name, a card, a guess or a checked mark."""
    unused = fact.name.endswith(".name") or ".unconfirmed." in fact.name
    is_mark = isinstance(fact.value, bool) or isinstance(fact.previous, bool)
    return fact.name.startswith(BOX_FACT) and not (unused or is_mark)


def is_about_the_box(step: Step) -> bool:
    """Whether a step changes the box or a name. Such a step must see them as they were."""
    names = (fact.name for fact in step.facts if not is_card(fact))
    return any(name.startswith((BOX_FACT, f"{NAME.name}:")) for name in names)


def box_facts(position: Position) -> list[Fact]:
    return [Fact(BOX_FACT + path, value, None) for path, value in position.box.flat.items()]


def with_figures_of(then: Position, other: Position, step: Step) -> Position:
    """The box as it was, but with another's amounts on the deeds that a step about the box did not write."""
    written = values_of(step.facts)
    amounts = (f for f in box_facts(other) if f.name.startswith(f"{BOX_FACT}deeds.") and type(f.value) is int)
    mended = [f for f in amounts if f.name not in written and then.fact(f.name) not in (None, f.value)]
    return then.after((), mended) if mended else then


def original_of(ledger: Ledger, step: Step, position: Position) -> OriginalEntry:
    first = step.entry if step.entry.number == step.origin else ledger.entry(step.origin)
    return OriginalEntry(
        datetime.fromisoformat(first.time),
        step.facts,
        lambda: Position(position.game, ledger.state_after(step.origin - 1)),
    )


def amounts(transfers: Iterable[Transfer]) -> Amounts:
    """The quantity moved, by giver, receiver and item: the same whether a bill was paid or left owing."""
    found: Amounts = Counter()
    for credit, debit, item, quantity, _ in transfers:
        found[credit, debit, CASH if accounts.is_debt(item) else item] += quantity
    return found
