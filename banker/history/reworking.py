"""Working an old action out again, at the prices and holdings of its time."""

from collections import Counter
from collections.abc import Iterable

from banker.engine import accounts
from banker.engine.accounts import BANK, CASH
from banker.engine.facts import BOX_FACT
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.proposal import rehearse
from banker.errors import Needs, NotPosted, Unaffordable
from banker.history.soundness import shortages
from banker.history.steps import Step
from ledger.records import Fact, Transfer

Amounts = Counter[tuple[str, str, str]]
_LACKS_CASH = "cash"


def floored(then: Position) -> Position:
    """An earlier correction can leave the past overdrawn; a rule must see that as nothing, not less."""
    owing = [(account, item) for account, item, _ in shortages(then) if account != BANK]
    top_ups = [Transfer(BANK, account, item, -then.free(account, item)) for account, item in owing]
    return then.after(top_ups) if top_ups else then


def with_box_of(then: Position, other: Position) -> Position:
    paths = {**then.box.flat, **other.box.flat}
    added = [key for key in other.box.deeds if key not in then.box.deeds]
    return then.after(
        [Transfer(accounts.BOX, BANK, accounts.title(key), 1) for key in added],
        [Fact(BOX_FACT + path, other.box.flat.get(path), None) for path in paths],
    )


def with_names_of(then: Position, today: Position) -> Position:
    """A new sentence calls people and deeds what they are called now."""
    names = [name for name in then.state.facts if name.startswith("name:") or name.endswith(".name")]
    renamed = [name for name in names if then.fact(name) and today.fact(name) not in (None, then.fact(name))]
    return then.after((), [Fact(name, today.fact(name), None) for name in renamed])


def depends(step: Step, was: Position, now: Position) -> bool:
    """Whether a later step would come out differently after a correction, and only because of it."""
    if step.verb not in Game.of(now).actions:
        return False
    outcome = _outcome(now, step)
    return outcome not in (_LACKS_CASH, _amounts(step.transfers)) and outcome != _outcome(was, step)


def _amounts(transfers: Iterable[Transfer]) -> Amounts:
    """The same whether a bill was paid or left owing."""
    amounts: Amounts = Counter()
    for credit, debit, item, quantity, _ in transfers:
        amounts[credit, debit, CASH if accounts.is_debt(item) else item] += quantity
    return amounts


def _outcome(position: Position, step: Step) -> Amounts | str:
    """What the step would move here, which is nothing if it is impossible; or what it lacks."""
    try:
        return _amounts(rehearse(floored(position), step.verb, step.answers)[0].transfers)
    except Unaffordable:
        return _LACKS_CASH
    except Needs as needs:
        return needs.figure
    except NotPosted:
        return Counter()
