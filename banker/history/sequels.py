"""What a correction brings with it. Each returns the words to add to its sentence."""

from collections.abc import Sequence

from banker.engine import accounts
from banker.engine.accounts import BANK, CASH, KITTY
from banker.engine.draft import Draft
from banker.engine.facts import ENDED, WINNER
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.proposal import rehearse
from banker.history.obstacles import closes, ruins
from banker.history.reworking import with_box_of
from banker.history.steps import Step, amended
from banker.money import dollars
from ledger.records import ADVANCE, AMENDS, SEQUEL


def take_back_advances(draft: Draft, old: Step, later: Sequence[Step]) -> None:
    """What the Bank lent for an earlier correction of this entry, if it is still owed, is worked out anew."""
    since = [step for step in later if step.entry.number > old.entry.number]
    for debt in old.entry.transfers:
        lent = debt.part == ADVANCE and debt.debit == BANK and accounts.is_debt(debt.item)
        if lent and not any(closes(step, debt) for step in since):
            draft.transfer(BANK, debt.credit, debt.item, debt.quantity, ADVANCE)
            draft.transfer(debt.credit, BANK, CASH, debt.quantity, ADVANCE)


def amend_takings(draft: Draft, later: list[Step]) -> str:
    """Whoever next took the kitty took what the correction has added to it or removed. Changes `later`."""
    said = ""
    for index, step in enumerate(later):
        change = draft.position.cash(KITTY) - draft.before.cash(KITTY)
        if not change or step.verb != "take-kitty":
            continue
        taker, taken = step.answers["player"], sum(transfer.quantity for transfer in step.transfers)
        if change > 0 and any(ruins(Game.of(draft.position), taker, after) for after in later[index:]):
            break  # they have lost everything since, so it stays in the kitty
        if more := max(change, -taken):
            draft.transfer(KITTY, taker, CASH, more, f"{AMENDS}{step.entry.number}")
            later[index] = amended(step, draft.transfers[-1])
            said += f"; {draft.name(taker)} took {dollars(taken + more)} from {draft.name(KITTY)}"
            said += f", not {dollars(taken)}"
    return said


def advance_what_was_spent(draft: Draft) -> str:
    said = ""
    for player in draft.position.players:
        if (short := -draft.position.cash(player)) > 0:
            draft.transfer(BANK, player, CASH, short, ADVANCE)
            draft.transfer(player, BANK, accounts.debt(player), short, ADVANCE)
            said += f"; {draft.name(player)} owes {draft.name(BANK)} {dollars(short)}"
    return said


def last_ending(later: Sequence[Step]) -> Step | None:
    """The step that decided the winner, if it did so by counting up."""
    deciding = (
        s for s in later if s.verb == "end" or any(f.name in (WINNER.name, ENDED.name) for f in s.facts)
    )
    actions = [step for step in deciding if step.verb != SEQUEL]
    return actions[-1] if actions and actions[-1].verb == "end" else None


def decide_again(draft: Draft, at_the_end: Position) -> str:
    winner = rehearse(with_box_of(at_the_end, draft.position), "end", {})[0].position.winner
    if winner == draft.position.winner:
        return ""
    draft.set(WINNER, winner)
    return f"; so {draft.name(winner)} won" if winner else "; so the game was a tie"
