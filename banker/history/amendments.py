"""Carrying a correction through the later steps, where they merely passed on what it has changed.

Those steps stand, with the same choices. Only the quantities that they had no say in are amended.
"""

from collections.abc import Iterator

from banker import accounts
from banker.accounts import BANK, CASH, KITTY
from banker.engine.draft import Draft
from banker.engine.game import Game
from banker.engine.position import Position
from banker.history.obstacles import ruins
from banker.history.steps import Step, amended, values_of
from banker.money import dollars
from ledger.records import AMENDS, REVERSAL, Fact, Transfer


def carry_forward(draft: Draft, standing: list[Step], later: list[Step], was: Position, now: Position) -> str:
    """Amend `later` in place, and write the amendments. Returns the words to add to the sentence.

    `was` and `now` start just after the old step and the new. They are played through `standing` and `later`.
    """
    said = ""
    for index, before in enumerate(standing):
        step, part = later[index], f"{AMENDS}{before.entry.number}"
        takings = list(_takings(step, later[index:], was, now))
        transfers, facts = [*takings, *_mortgages(step, was, now)], list(_facts(step, was, now))
        for credit, debit, item, quantity, _ in transfers:
            draft.transfer(credit, debit, item, quantity, part)
        for fact in facts:
            draft.record(fact.name, None, REVERSAL)  # or a value that is also today's would not be written
            draft.record(fact.name, fact.value, part)
        if transfers or facts:
            step = later[index] = amended(step, transfers, facts)
        if takings:
            said += f"; {draft.name(step.answers['player'])} took {dollars(_taken(step))}"
            said += f" from {draft.name(KITTY)}, not {dollars(_taken(before))}"
        was.advance(before.transfers, before.facts)
        now.advance(step.transfers, step.facts)
    return said


def _taken(step: Step) -> int:
    return sum(transfer.quantity for transfer in step.transfers)


def _takings(step: Step, onward: list[Step], was: Position, now: Position) -> Iterator[Transfer]:
    """The amendment to a step that took the kitty: whoever took it took all that was in it."""
    if step.verb != "take-kitty":
        return
    taker, more = step.answers["player"], max(now.cash(KITTY) - was.cash(KITTY), -_taken(step))
    lost_since = any(ruins(Game.of(now), taker, after) for after in onward)
    if more < 0 or (more and not lost_since):
        yield Transfer(KITTY, taker, CASH, more)


def _mortgages(step: Step, was: Position, now: Position) -> Iterator[Transfer]:
    """The amendments to a step that passed on or lifted a mortgage, which goes at its whole principal."""
    for transfer in step.transfers:
        if accounts.kind_of(transfer.item) == "mortgage":
            before, after = was.held(BANK, transfer.item), now.held(BANK, transfer.item)
            if transfer.quantity == before != after:
                yield transfer._replace(quantity=after - before)


def _facts(step: Step, was: Position, now: Position) -> Iterator[Fact]:
    rules = {key.name: key.follows for key in Game.of(now).facts if key.follows}
    for name, value in values_of(step.facts).items():
        if value and (follows := rules.get(accounts.kind_of(name))):
            amended_value = follows(name, value, was.state, now.state)
            if amended_value != value:
                yield Fact(name, amended_value, now.fact(name))
