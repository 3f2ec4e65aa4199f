"""Going bankrupt, and being the last one left."""

from collections.abc import Mapping

from banker.accounts import BANK, is_player
from banker.actions.debts import put_out, surrender, warn_if_solvent
from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.facts import AUCTION
from banker.engine.questions import PLAYER
from banker.errors import Refused
from banker.games.gay_monopoly.buildings import printed_cost, set_level
from banker.money import half
from banker.words import listed


def _in_proportion(cash: int, claims: Mapping[str, int]) -> dict[str, int]:
    """Divide cash among claims, in whole dollars. The odd ones go to the largest remainders."""
    total = sum(claims.values())
    parts = {who: cash * claim // total for who, claim in claims.items()}
    nearest = sorted(claims, key=lambda who: -(cash * claims[who] % total))
    for who in nearest[: cash - sum(parts.values())]:
        parts[who] += 1
    return parts


@action("bankrupt", PLAYER, title="Bankruptcy")
def bankrupt(draft: Draft, player: str) -> str:
    position = draft.position
    if len(position.in_game) == 1:
        raise Refused(f"{draft.name(player)} is the last player.")
    warn_if_solvent(draft, player)
    creditors, deeds = position.creditors(player), position.deeds_of(player)
    if refund := half(sum(printed_cost(position, deed) for deed in deeds)):
        draft.show("Buildings sold back at half price", refund)
        draft.spend(BANK, player, refund)
    for deed in deeds:
        set_level(draft, deed, 0)
    for creditor, part in _in_proportion(position.cash(player), creditors).items():
        draft.show(f"Cash to {draft.name(creditor)}", part)
        draft.spend(player, creditor, part)
    heir = next(filter(is_player, creditors), BANK) if len(creditors) == 1 else BANK
    surrender(draft, player, heir)
    put_out(draft, player)
    if heir == BANK and len(position.in_game) > 1:
        for deed in deeds:
            draft.set(AUCTION.of(deed.id), True)
    taken = listed(deed.name for deed in deeds) if len(deeds) <= 3 else f"{len(deeds)} deeds"
    aside = f"; {draft.name(heir)} took {taken}" if deeds else ""
    return f"{draft.name(player)} went bankrupt to {draft.names(list(creditors) or [BANK])}{aside}"
