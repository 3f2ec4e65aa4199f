"""What stops an old entry from being voided or corrected. Each refusal names the entry in the way."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from banker import accounts
from banker.accounts import BOX
from banker.engine.draft import Draft
from banker.engine.facts import NAME, SHARED, STATUS, Key
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.proposal import OPENING, REDO, UNDO, VOID
from banker.errors import InTheWay, Refused
from banker.history.invariants import shortages
from banker.history.steps import UNDONE, Step, fate_of, step_of
from banker.words import fold
from ledger.records import SIDE_EFFECT, Fact, Transfer
from ledger.store import Ledger


def correctable(game: Game, ledger: Ledger, number: int) -> Step:
    """An entry's step. Refused if the entry alone shows that it cannot be voided or corrected."""
    if not 1 <= number <= ledger.last_number():
        raise Refused(f"There is no entry {number}.")
    entry = ledger.entry(number)
    if entry.action == OPENING:
        raise Refused("The opening cannot be changed: use pay, move, join or leave.")
    if entry.action in (UNDO, REDO, VOID):
        raise InTheWay(f"Entry {number} is itself a change to entry {entry.target}, so it stands.", number)
    if fate := fate_of(ledger, number):
        advice = "" if fate[0] == UNDONE else ": change that entry instead"
        raise InTheWay(f"Entry {number} was already {fate[0]} by entry {fate[1]}{advice}.", fate[1])
    step = step_of(entry)
    if any(accounts.is_debt(t.item) and not accounts.is_debtor(t.credit, t.item) for t in step.transfers):
        raise InTheWay(f"Entry {number} settled a debt, so it can only be undone.", number)
    check_facts(game, f"Entry {number}", number, step.facts)
    return step


def check_facts(game: Game, what: str, number: int, facts: Iterable[Fact]) -> None:
    keys: dict[str, Key[object]] = {key.name: key for key in (*SHARED, *game.facts)}
    for fact in facts:
        key = keys.get(accounts.kind_of(fact.name), STATUS)
        renames = key == NAME and fact.previous
        if not key.mendable and not renames:
            raise InTheWay(f"{what} {key.change}, so it can only be undone.", number)


def ruins(game: Game, player: str, step: Step) -> bool:
    """Whether a step cost this player everything."""
    return step.verb in game.ruin_verbs and step.answers["player"] == player


def closes(step: Step, debt: Transfer) -> bool:
    """Whether a step ended a creditor's claim: they were paid, or passed it on."""
    given_up = any((t.credit, t.item) == (debt.debit, debt.item) for t in step.transfers)
    return given_up and step.verb != SIDE_EFFECT


def _deeds_touched(transfers: Iterable[Transfer]) -> set[str]:
    """The deeds that these transfers touch. Adding one does not count: it was in the real box all along."""
    moves = (transfer for transfer in transfers if transfer.credit != BOX)
    names = (name for transfer in moves for name in (transfer.credit, transfer.debit, transfer.item))
    return {accounts.subject_of(n) for n in names if accounts.kind_of(n) in ("deed", "mortgage", "lot")}


def _holdings_moved(transfers: Iterable[Transfer]) -> set[Transfer]:
    """Who got what. How much was lent on a deed is, like its price, only a matter of cash."""
    return {t._replace(quantity=0) if accounts.kind_of(t.item) == "mortgage" else t for t in transfers}


def in_the_way(problem: str, step: Step) -> InTheWay:
    number = step.entry.number
    return InTheWay(f"{problem}; entry {number} is in the way: {step.sentence}.", number)


class Obstacles:
    """The checks that no later step stands in the way of changing an old one."""

    def __init__(self, old: Step, later: Sequence[Step]) -> None:
        self.old, self.later = old, later

    def blame(self, problem: str, culprit: Callable[[Step], bool]) -> InTheWay:
        return in_the_way(problem, next(filter(culprit, reversed(self.later)), self.old))

    def refuse_if_any(self, problem: str, culprit: Callable[[Step], bool]) -> None:
        if any(map(culprit, self.later)):
            raise self.blame(problem, culprit)

    def check_deeds(self, new: Sequence[Transfer]) -> None:
        old = self.old.transfers
        unadded = {accounts.subject_of(t.item) for t in old if t.credit == BOX and t not in new}
        touched = _deeds_touched(_holdings_moved(old) ^ _holdings_moved(new)) | unadded
        self.refuse_if_any(
            "Its deed has since been traded, mortgaged or built on",
            lambda step: bool(touched & _deeds_touched(step.transfers)),
        )

    def check_fact(self, name: str) -> None:
        self.refuse_if_any(
            "That has been changed again since", lambda step: any(fact.name == name for fact in step.facts)
        )

    def check_kind_of_deed(self, name: str) -> None:
        """Refuse to change a deed's kind once its card is copied: those figures would mean nothing."""
        if name.startswith("box:deeds.") and name.endswith(".kind"):
            deed = name.removesuffix("kind")
            self.refuse_if_any(
                "Its card has been copied since",
                lambda step: any(f.name.startswith(deed) for f in step.facts),
            )

    def check_bankrupts(self, draft: Draft) -> None:
        """Refuse to change the holdings of someone who has since lost everything."""
        changed = draft.before.state.balances.items() ^ draft.position.state.balances.items()
        for player in sorted({account for (account, _), _ in changed}):
            problem = f"{draft.name(player)} has since gone bankrupt or left"
            self.refuse_if_any(problem, partial(ruins, Game.of(draft.position), player))

    def check_outcome(self, draft: Draft) -> None:
        for account, item, problem in shortages(draft.position):
            raise self.blame(f"Afterwards {problem}", partial(_uses_up, draft.position, account, item))
        names = [draft.name(player) for player in draft.position.players]
        if len(set(map(fold, names))) < len(names):
            raise Refused("Two players would have the same name.")


def _uses_up(position: Position, account: str, item: str, step: Step) -> bool:
    if accounts.is_liability(item):  # a claim is used up by coming back
        return any((t.debit, t.item) == (account, item) for t in step.transfers)
    pledge = position.pieces[item].pledge if item in position.pieces else None
    items = (item, pledge.item) if pledge else (item,)
    return any(t.credit == account and t.item in items for t in step.transfers)
