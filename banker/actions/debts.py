"""Open debts: settling them, and clearing a player's books when they go bankrupt or leave."""

from collections.abc import Iterator

from banker import accounts
from banker.accounts import BANK
from banker.engine.action import action
from banker.engine.bundles import bundle_words, hand_over, holdings
from banker.engine.draft import Bundle, Draft
from banker.engine.facts import OUT, PLACE, STATUS
from banker.engine.position import Position
from banker.engine.questions import PLAYER, Items, optional
from banker.errors import Concern, Refused
from banker.money import dollars

GIVES = optional(Items("gives", "What is offered instead?", "player"))


def shortfall(position: Position, player: str) -> int:
    return max(0, position.owes(player) - position.cash(player))


def owed_to_players(position: Position, player: str) -> dict[str, int]:
    return {who: owed for who, owed in position.creditors(player).items() if accounts.is_player(who)}


def unpaid_creditors(position: Position, player: str) -> Iterator[Concern]:
    """A concern for each player whom this one owes, for an action that would leave them unpaid."""
    for creditor, owed in owed_to_players(position, player).items():
        debtor, name = position.name(player), position.name(creditor)
        yield Concern(
            f"owed:{player}:{creditor}",
            f"{debtor} owes {name} {dollars(owed)}. Unless it is settled first, {name} gets nothing.",
        )


def warn_of_debts_to_players(draft: Draft, player: str) -> None:
    for concern in unpaid_creditors(draft.position, player):
        draft.warn(concern.rule, concern.sentence)


def close_debts(draft: Draft, player: str) -> None:
    for item in accounts.debts(player):
        for creditor in draft.position.creditors(player):
            draft.transfer(creditor, player, item, draft.position.held(creditor, item))


@action("settle", PLAYER, GIVES, title="Settling a debt")
def settle(draft: Draft, player: str, gives: Bundle | None) -> str:
    position, name = draft.position, draft.name(player)
    owed, creditors = position.owes(player), position.creditors(player)
    if not owed:
        raise Refused(f"{name} owes nothing.")
    if gives is None:
        if (short := shortfall(position, player)) and not draft.stands:
            raise Refused(f"{name} owes {dollars(owed)} and is {dollars(short)} short.")
        for creditor, amount in creditors.items():
            draft.spend(player, creditor, amount)
        sentence = f"{name} paid {draft.names(list(creditors))} the {dollars(owed)} owed"
    else:
        creditor = next(iter(creditors))
        if len(creditors) > 1 or not accounts.is_player(creditor):
            raise Refused(f"A deal needs one player who is owed; {name} owes {draft.names(list(creditors))}.")
        if not gives:
            raise Refused("Nothing was named to hand over.")
        draft.game.warn_of_deal(draft, gives, {accounts.debt(player): owed})
        hand_over(draft, player, creditor, gives)
        taken = bundle_words(position, gives)
        sentence = f"{draft.name(creditor)} accepted {taken} for the {dollars(owed)} that {name} owed"
    close_debts(draft, player)
    return sentence


def warn_if_solvent(draft: Draft, player: str) -> None:
    name, owed = draft.name(player), draft.position.owes(player)
    if not owed:
        draft.warn("no-debt", f"{name} owes nothing.")
        return
    raisable = draft.game.raisable(draft.position, player)
    if raisable.known >= owed:
        most = f"{'at least ' if raisable.missing else ''}{dollars(raisable.known)}"
        draft.warn("solvent", f"{name} can raise {most}, which covers the {dollars(owed)} owed.")
    else:
        with draft.checking():
            raisable.exact()


def put_out(draft: Draft, player: str) -> None:
    draft.set(PLACE.of(player), len(draft.position.in_game))  # whoever lasts longer ranks higher
    draft.set(STATUS.of(player), OUT)


def surrender(draft: Draft, player: str, heir: str) -> None:
    """Write off a player's debts, and hand the heir all that they hold and are owed."""
    position = draft.position
    close_debts(draft, player)
    for pledge in (piece.pledge for piece in position.pieces.values() if piece.pledge):
        draft.transfer(BANK, player, pledge.item, -position.held(player, pledge.item))
    hand_over(draft, player, heir, holdings(position, player))
    for debtor in position.players:
        draft.transfer(player, heir, accounts.debt(debtor), position.held(player, accounts.debt(debtor)))
