"""Properties, their stories, leases and mortgages."""

from banker import accounts
from banker.accounts import BANK
from banker.actions.deeds import buy_deed, lend_on, owned, unmortgaged_deed, visited
from banker.box.model import Deed
from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.position import Position
from banker.engine.questions import BID, DEED, PLAYER, Number, Who, optional
from banker.engine.worth import Toll, printed
from banker.games.oneupmanship.contents import EGO_STORIES, PENTHOUSE, STORY
from banker.money import dollars, half
from banker.words import counted

OPENING_BID = 750
DECLINED_BY = optional(Who("declined-by", "Who landed there and declined?"))


def building(level: int) -> str:
    return counted(level, "story", "stories") if level else "no building"


def building_cost(position: Position, deed: Deed) -> int:
    level = position.level(deed.id)
    return level and level * deed.figure("story")


def list_price(position: Position, deed: Deed) -> int:
    return deed.figure("price") + building_cost(position, deed)


def mortgage_value(position: Position, deed: Deed) -> int:
    return half(list_price(position, deed))


def set_level(draft: Draft, deed: Deed, level: int) -> None:
    draft.transfer(BANK, accounts.lot(deed.id), STORY, level - draft.position.level(deed.id))


def ego_building(position: Position) -> Deed | None:
    standing = [deed for deed in position.box.deeds.values() if not position.principal(deed.id)]
    tallest = max(standing, key=lambda deed: position.level(deed.id), default=None)
    if not tallest or (height := position.level(tallest.id)) < position.setting(EGO_STORIES):
        return None
    owners = {position.owner(deed.id) for deed in standing if position.level(deed.id) == height}
    return tallest if len(owners) == 1 else None


def pays_no_lease(position: Position, player: str) -> bool:
    ego = ego_building(position)
    return ego is not None and position.owner(ego.id) == player


def warn_of_auction(draft: Draft, player: str, bid: int | None, floor: int, declined_by: str | None) -> None:
    if bid and bid < floor:
        draft.warn("low-bid", f"Bidding starts at {dollars(floor)}.")
    if declined_by == player:
        draft.warn("declined", f"{draft.name(player)} declined to buy, so may not bid.")


@action("buy", PLAYER, DEED, BID, DECLINED_BY)
def buy(draft: Draft, player: str, key: str, bid: int | None, declined_by: str | None) -> str:
    warn_of_auction(draft, player, bid, OPENING_BID, declined_by)
    draft.caution_if_off_board(player)
    return buy_deed(draft, player, key, bid)


@action("build", DEED, optional(Number("stories", "How many stories?")))
def build(draft: Draft, key: str, stories: int | None) -> str:
    deed, owner = owned(draft, key)
    stories = stories or 1
    if draft.position.principal(key):
        draft.warn("mortgaged-building", f"{deed.name} is mortgaged, and cannot be only partly so.")
    draft.warn_if_owing(owner)
    draft.caution_if_off_board(owner)
    draft.spend(owner, BANK, cost := stories * deed.figure("story"))
    set_level(draft, deed, draft.position.level(key) + stories)
    return f"{draft.name(owner)} built {building(stories)} on {deed.name} for {dollars(cost)}"


def lease_on(position: Position, deed: Deed) -> Toll:
    return Toll([printed(deed, f"lease-{min(position.level(deed.id), PENTHOUSE)}")])


@action("lease", PLAYER, DEED)
def lease(draft: Draft, player: str, key: str) -> str:
    deed, owner = visited(draft, player, key)
    draft.caution_if_off_board(player)
    if pays_no_lease(draft.position, player):
        draft.warn("ego", f"{draft.name(player)} has the biggest ego building, and pays no leases.")
    toll = lease_on(draft.position, deed)
    draft.working += toll.working
    return f"{draft.bill(player, owner, toll.amount)} lease on {deed.name}"


@action("mortgage", DEED)
def mortgage(draft: Draft, key: str) -> str:
    return lend_on(draft, *unmortgaged_deed(draft, key))
