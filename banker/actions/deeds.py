"""What buying, mortgaging and visiting a deed have in common in both games."""

from banker import accounts
from banker.accounts import BANK
from banker.box.model import Deed
from banker.engine.action import action
from banker.engine.bundles import hand_over
from banker.engine.draft import Draft
from banker.engine.questions import DEED
from banker.engine.worth import WorkingLine
from banker.errors import Refused
from banker.money import dollars, with_interest


def owned(draft: Draft, key: str) -> tuple[Deed, str]:
    """The deed and the player who owns it."""
    deed, owner = draft.position.box.deeds[key], draft.position.owner(key)
    if owner == BANK:
        raise Refused(f"Nobody owns {deed.name}.")
    return deed, owner


def visited(draft: Draft, visitor: str, key: str) -> tuple[Deed, str]:
    """The deed that a visitor landed on, and its owner, who must be another player."""
    deed, owner = owned(draft, key)
    if owner == visitor:
        raise Refused(f"{draft.name(visitor)} owns {deed.name}.")
    if draft.position.principal(key):
        draft.warn("mortgaged-toll", f"{deed.name} is mortgaged, so it earns nothing.")
    return deed, owner


def buy_deed(draft: Draft, player: str, key: str, bid: int | None) -> str:
    deed, owner = draft.position.box.deeds[key], draft.position.owner(key)
    if owner != BANK:
        raise Refused(f"{draft.name(owner)} already owns {deed.name}.")
    draft.warn_if_owing(player)
    price = bid or deed.figure("price")
    draft.spend(player, BANK, price)
    hand_over(draft, BANK, player, {accounts.title(key): 1})
    return f"{draft.name(player)} bought {deed.name} {'at auction ' if bid else ''}for {dollars(price)}"


def unmortgaged_deed(draft: Draft, key: str) -> tuple[Deed, str]:
    """The deed and its owner. Refused if it is already mortgaged."""
    deed, owner = owned(draft, key)
    if draft.position.principal(key):
        raise Refused(f"{deed.name} is already mortgaged.")
    return deed, owner


def lend_on(draft: Draft, deed: Deed, owner: str) -> str:
    """Mortgage a deed, and return the sentence."""
    principal = draft.game.mortgage_value(draft.position, deed)
    draft.spend(BANK, owner, principal)
    draft.transfer(owner, BANK, accounts.mortgage(deed.id), principal)
    return f"{draft.name(owner)} mortgaged {deed.name} for {dollars(principal)}"


@action("lift", DEED, title="Lifting a mortgage")
def lift(draft: Draft, key: str) -> str:
    deed, owner = owned(draft, key)
    principal = draft.position.principal(key)
    if not principal:
        raise Refused(f"{deed.name} is not mortgaged.")
    cost = with_interest(principal)
    draft.working += [WorkingLine("Mortgage", principal), WorkingLine("10% interest", cost - principal)]
    draft.purchase(owner, cost)
    draft.transfer(BANK, owner, accounts.mortgage(key), principal)
    return f"{draft.name(owner)} lifted the mortgage on {deed.name} for {dollars(cost)}"
