"""The side effects of a correction: advances from the Bank, and deciding the winner again."""

from collections.abc import Sequence

from banker import accounts
from banker.accounts import BANK, CASH
from banker.engine.draft import Draft
from banker.engine.facts import ENDED, WINNER
from banker.engine.position import Position
from banker.engine.proposal import dry_run
from banker.history.obstacles import closes
from banker.history.recompute import with_box_of
from banker.history.steps import Step
from banker.money import dollars
from ledger.records import ADVANCE, SIDE_EFFECT, Transfer


def _advances(later: Sequence[Step], player: str) -> list[tuple[int, int]]:
    """What each correction lent a player, or took back, since they last settled with the Bank."""
    debt, found = Transfer(player, BANK, accounts.debt(player), 0), list[tuple[int, int]]()
    for step in sorted(later, key=lambda step: step.entry.number):
        if closes(step, debt):
            found.clear()
        rows = step.entry.transfers if step.verb == SIDE_EFFECT else ()
        for credit, _, item, quantity, part in rows:
            if (item, part) == (debt.item, ADVANCE):
                found.append((step.entry.number, quantity if credit == player else -quantity))
    return found


def take_back_advances(draft: Draft, old: Step, later: Sequence[Step], batch: int | None) -> None:
    """Take back what the Bank lent for an earlier correction of this entry or batch, to work it out anew."""
    for player in draft.position.players:
        advances = _advances(later, player)
        own = sum(lent for number, lent in advances if number == old.entry.number and lent > 0)
        batched = sum(lent for number, lent in advances if batch and number >= batch)
        if (amount := min(own + max(batched, 0), sum(lent for _, lent in advances))) > 0:
            draft.transfer(BANK, player, accounts.debt(player), amount, ADVANCE)
            draft.transfer(player, BANK, CASH, amount, ADVANCE)


def advance_what_was_spent(draft: Draft) -> str:
    """Lend each overdrawn player what they lack. Returns the words to add to the sentence."""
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
    actions = [step for step in deciding if step.verb != SIDE_EFFECT]
    return actions[-1] if actions and actions[-1].verb == "end" else None


def decide_again(draft: Draft, at_the_end: Position) -> str:
    """Decide the winner from the corrected ending. Returns the words to add to the sentence."""
    winner = dry_run(with_box_of(at_the_end, draft.position), "end", {})[0].position.winner
    if winner == draft.position.winner:
        return ""
    draft.set(WINNER, winner)
    return f"; so {draft.name(winner)} won" if winner else "; so the game was a tie"
