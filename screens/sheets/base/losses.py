"""What a bankruptcy, or anything else that costs a player everything, takes and leaves."""

from collections.abc import Iterator

from banker.actions.debts import owed_to_players
from banker.engine.bundles import bundle_words, holdings, item_words
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.proposal import Proposal
from banker.money import dollars
from banker.words import listed


def _belongings(position: Position, player: str) -> Iterator[str]:
    if cash := position.cash(player):
        yield dollars(cash)
    for deed in position.deeds_of(player):
        built = f" with {Game.of(position).building(level)}" if (level := position.level(deed.id)) else ""
        yield deed.name + built + (" (mortgaged)" if position.principal(deed.id) else "")
    for item, piece in position.pieces.items():
        if (count := position.held(player, item)) > 0:
            pledged = position.pledged(player, item)
            of_them = f" ({pledged} {piece.pledge.words})" if piece.pledge and pledged else ""
            yield item_words(position, item, count) + of_them
    for debtor in position.players:
        if owed := position.creditors(debtor).get(player):
            yield f"the {dollars(owed)} that {position.name(debtor)} owes"


def losses(proposal: Proposal) -> Iterator[str]:
    """A sentence for all that is lost, and in a bankruptcy one for what each player who is owed gets."""
    before, after = proposal.draft.before, proposal.draft.position
    if proposal.verb not in Game.of(before).ruin_verbs:
        return
    player = str(proposal.answers["player"])
    if lost := list(_belongings(before, player)):
        yield f"{before.name(player)} loses {listed(lost)}."
    if proposal.verb != "bankrupt":  # the others say so in a warning or a caution
        return
    for creditor, owed in owed_to_players(before, player).items():
        had = holdings(before, creditor)
        gains = {item: now - had.get(item, 0) for item, now in holdings(after, creditor).items()}
        gets = bundle_words(after, {item: gain for item, gain in gains.items() if gain > 0})
        yield f"{before.name(creditor)} is owed {dollars(owed)}, and gets {gets}."
