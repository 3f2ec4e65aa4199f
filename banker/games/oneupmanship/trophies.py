"""Gold Stars: buying, hocking and reclaiming trophies."""

from banker.accounts import BANK, HOCK
from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.questions import BID, PLAYER, Number
from banker.errors import Refused
from banker.games.oneupmanship.contents import HOCK_PRINCIPAL, TROPHY
from banker.games.oneupmanship.real_estate import DECLINED_BY, warn_of_auction
from banker.money import dollars, with_interest
from banker.words import counted

PRICE = 2000
OPENING_BID = 1500
HOCK_LOAN = 1000
RECLAIM_COST = with_interest(HOCK_PRINCIPAL)


@action("buy-trophy", PLAYER, BID, DECLINED_BY, title="Buying a trophy")
def buy_trophy(draft: Draft, player: str, bid: int | None, declined_by: str | None) -> str:
    warn_of_auction(draft, player, bid, OPENING_BID, declined_by)
    draft.caution_if_off_board(player)
    draft.purchase(player, bid or PRICE)
    draft.transfer(BANK, player, TROPHY, 1)
    return f"{draft.name(player)} bought a trophy {'at auction ' if bid else ''}for {dollars(bid or PRICE)}"


@action("hock", PLAYER)
def hock(draft: Draft, player: str) -> str:
    if not draft.position.free(player, TROPHY):
        raise Refused(f"{draft.name(player)} has no trophy to hock.")
    if not draft.position.owes(player):
        draft.warn("needless-hock", "A trophy is hocked only to pay a fee, tax, fine or lease.")
    draft.spend(BANK, player, HOCK_LOAN)
    draft.transfer(player, BANK, HOCK, HOCK_PRINCIPAL)
    return f"{draft.name(player)} hocked a trophy for {dollars(HOCK_LOAN)}"


@action("reclaim", PLAYER)
def reclaim(draft: Draft, player: str) -> str:
    if not draft.position.pledged(player, TROPHY):
        raise Refused(f"{draft.name(player)} has no trophy in hock.")
    draft.caution_if_off_board(player)
    draft.purchase(player, RECLAIM_COST)
    draft.transfer(BANK, player, HOCK, HOCK_PRINCIPAL)
    return f"{draft.name(player)} reclaimed a trophy for {dollars(RECLAIM_COST)}"


@action(
    "count-hocked",
    PLAYER,
    Number("total", "How many trophies in hock, besides any that are not?", least=0),
    title="Trophies in hock",
)
def count_hocked(draft: Draft, player: str, total: int) -> str:
    """Record a player's trophies in hock, in a game taken over from paper. The unhocked ones stay."""
    more = total - draft.position.pledged(player, TROPHY)
    draft.transfer(BANK, player, TROPHY, more)
    draft.transfer(player, BANK, HOCK, more * HOCK_PRINCIPAL)
    return f"{draft.name(player)} was counted at {counted(total, 'trophy', 'trophies')} in hock"
