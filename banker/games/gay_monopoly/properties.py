"""Purchasing properties, paying rent, and mortgages."""

from banker.action import action
from banker.actions.deeds import buy_deed, clear_deed, lend_on, visited
from banker.box.model import DISCO, STREET, Deed
from banker.draft import Draft
from banker.errors import Refused
from banker.games.gay_monopoly.groups import holds_whole_group, sibling_that
from banker.money import dollars
from banker.questions import BID, DEED, PLAYER, Number


@action("buy", PLAYER, DEED, BID)
def buy(draft: Draft, player: str, key: str, bid: int | None) -> str:
    return buy_deed(draft, player, key, bid)


@action("no-bids", DEED)
def no_bids(draft: Draft, key: str) -> str:
    deed = draft.position.box.deeds[key]
    if deed not in draft.position.auctions:
        raise Refused(f"{deed.name} is not waiting to be auctioned.")
    draft.set(f"auction:{key}", None)
    return f"Nobody bid for {deed.name}"


@action("rent", PLAYER, DEED, Number("dice", "What did the dice show?", least=2, most=12, optional=True))
def rent(draft: Draft, player: str, key: str, dice: int | None) -> str:
    deed, owner = visited(draft, player, key)
    if deed.kind == STREET:
        amount = _street_rent(draft, deed)
    else:
        held = sum(other.kind == deed.kind for other in draft.position.deeds_of(owner))
        amount = (
            _printed(draft, deed, f"rent-{held}")
            if _is_flat(deed, held)
            else _by_dice(draft, deed, held, dice)
        )
    return f"{draft.bill(player, owner, amount)} rent on {deed.name}"


def _printed(draft: Draft, deed: Deed, figure: str) -> int:
    draft.working.append((deed.caption(figure), deed.figure(figure)))
    return deed.figure(figure)


def _street_rent(draft: Draft, deed: Deed) -> int:
    level = draft.position.level(deed.id)
    amount = _printed(draft, deed, f"rent-{level}")
    if level == 0 and holds_whole_group(draft.position, deed):
        draft.working.append(("Doubled for the whole group", amount))
        return 2 * amount
    return amount


def _is_flat(deed: Deed, held: int) -> bool:
    if deed.kind == DISCO:
        return True
    return f"per-pip-{held}" not in deed.figures and any(key.startswith("rent-") for key in deed.figures)


def _by_dice(draft: Draft, deed: Deed, held: int, dice: int | None) -> int:
    if (figure := f"per-pip-{held}") not in deed.figures:
        raise deed.needs(figure, instead=f"rent-{held}")
    if dice is None:
        raise rent.unanswered("dice")
    rate = deed.figure(figure)
    draft.working.append((f"{deed.caption(figure)}: {dollars(rate)} × {dice}", dice * rate))
    return dice * rate


@action("mortgage", DEED)
def mortgage(draft: Draft, key: str) -> str:
    deed, owner = clear_deed(draft, key)
    position = draft.position
    if deed.kind == STREET:
        with draft.checking():
            if position.level(key) or sibling_that(position, deed, lambda other: position.level(other.id)):
                draft.warn("Every building in the group must be sold before any of it is mortgaged.")
    return lend_on(draft, deed, owner)
