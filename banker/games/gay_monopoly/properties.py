"""Purchasing properties, paying rent, and mortgages."""

from banker.actions.deeds import buy_deed, lend_on, unmortgaged_deed, visited
from banker.box.model import Deed
from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.facts import AUCTION
from banker.engine.position import Position
from banker.engine.questions import BID, DEED, PLAYER, Number, optional
from banker.engine.worth import Toll, WorkingLine, printed
from banker.errors import Refused
from banker.games.gay_monopoly.contents import DISCO, STREET
from banker.games.gay_monopoly.groups import holds_whole_group, sibling_that
from banker.money import dollars


@action("buy", PLAYER, DEED, BID)
def buy(draft: Draft, player: str, key: str, bid: int | None) -> str:
    return buy_deed(draft, player, key, bid)


@action("no-bids", DEED)
def no_bids(draft: Draft, key: str) -> str:
    deed = draft.position.box.deeds[key]
    if deed not in draft.position.auctions:
        raise Refused(f"{deed.name} is not waiting to be auctioned.")
    draft.set(AUCTION.of(key), None)
    return f"Nobody bid for {deed.name}"


@action(
    "rent",
    PLAYER,
    DEED,
    optional(Number("dice", "What did the dice show?", least=2, most=12, on_demand=True)),
)
def rent(draft: Draft, player: str, key: str, dice: int | None) -> str:
    deed, owner = visited(draft, player, key)
    toll = rent_on(draft.position, deed)
    if toll.per_pip:
        if dice is None:
            raise rent.unanswered("dice")
        toll = Toll(
            [WorkingLine(f"{toll.working[0].label}: {dollars(toll.amount)} × {dice}", toll.amount * dice)]
        )
    draft.working += toll.working
    return f"{draft.bill(player, owner, toll.amount)} rent on {deed.name}"


def rent_on(position: Position, deed: Deed) -> Toll:
    if deed.form == STREET:
        level = position.level(deed.id)
        rent = printed(deed, f"rent-{level}")
        if level == 0 and holds_whole_group(position, deed):
            return Toll([rent, WorkingLine("Doubled for the whole group", rent.amount)])
        return Toll([rent])
    held = sum(other.kind == deed.kind for other in position.deeds_of(position.owner(deed.id)))
    if (figure := f"per-pip-{held}") in deed.figures:
        return Toll([printed(deed, figure)], per_pip=True)
    if deed.form == DISCO or deed.way == "rent":
        return Toll([printed(deed, f"rent-{held}")])
    raise deed.needs(figure, instead=f"rent-{held}")


@action("mortgage", DEED)
def mortgage(draft: Draft, key: str) -> str:
    deed, owner = unmortgaged_deed(draft, key)
    position = draft.position
    if deed.form == STREET:
        with draft.checking():
            if position.level(key) or sibling_that(position, deed, lambda other: position.level(other.id)):
                draft.warn(
                    "group-built", "Every building in the group must be sold before any of it is mortgaged."
                )
    return lend_on(draft, deed, owner)
