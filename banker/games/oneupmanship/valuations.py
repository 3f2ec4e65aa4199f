"""Four valuations: for the Taxman, for cashing out, for a Bitter Pill, and for raising money."""

from collections.abc import Callable
from functools import partial

from banker import accounts
from banker.accounts import CASH
from banker.box.model import Deed
from banker.engine.bundles import deeds_in, holdings, item_words
from banker.engine.draft import Bundle
from banker.engine.position import Position
from banker.engine.worth import BUILDINGS, DEEDS, WorkingLine, Worth
from banker.games.oneupmanship import trophies
from banker.games.oneupmanship.contents import MULTIPLY, PLEDGED, TAX_SHARES, TROPHY, shares
from banker.games.oneupmanship.market.board import lowest_price, price, price_if_known
from banker.games.oneupmanship.market.companies import shares_of, stock_box
from banker.games.oneupmanship.real_estate import building, building_cost, list_price, mortgage_value
from banker.memo import memoised
from banker.money import dollars, with_interest

DEED_MULTIPLES = (3, 5, 10, 15)
TROPHY_VALUES = (5000, 7500, 10000, 12500, 15000, 20000)
TROPHIES = "Trophies"  # a part of a worth


def _tier(tiers: tuple[int, ...], held: int) -> int:
    return tiers[min(held, len(tiers)) - 1]


def _times(count: int, value: Callable[[], int]) -> Callable[[], int]:
    return lambda: count * value()


def _add_shares(worth: Worth, position: Position, bundle: Bundle) -> None:
    for company in stock_box(position).companies:
        if count := bundle.get(item := shares(company)):
            each = price_if_known(position, company)
            label = item_words(position, item, count) + (f" × {dollars(each)}" if each else "")
            worth.add(label, _times(count, partial(price, position, company)), "Shares")


def _add_trophies(worth: Worth, position: Position, count: int, each: int) -> None:
    if count:
        worth.add(f"{item_words(position, TROPHY, count)} × {dollars(each)}", count * each, TROPHIES)


def _lot_words(position: Position, deed: Deed) -> str:
    level = position.level(deed.id)
    return f"{deed.name} with {building(level)}" if level else deed.name


def at_list(position: Position, bundle: Bundle) -> Worth:
    worth = Worth([WorkingLine("Cash", bundle.get(CASH, 0))])
    _add_shares(worth, position, bundle)
    for deed in deeds_in(position, bundle):
        if position.principal(deed.id):
            worth.add(f"{deed.name} (mortgaged)", 0)
        else:
            worth.add(_lot_words(position, deed), partial(list_price, position, deed))
    _add_trophies(worth, position, bundle.get(TROPHY, 0), trophies.PRICE)
    return worth


def list_worth(position: Position, player: str) -> Worth:
    return at_list(position, holdings(position, player))


def taxable(position: Position, player: str) -> Worth:
    held = holdings(position, player)
    if position.setting(TAX_SHARES) == "no":
        held = {item: count for item, count in held.items() if accounts.kind_of(item) != "shares"}
    return at_list(position, held)


@memoised
def cash_out(position: Position, player: str) -> Worth:
    worth = Worth([WorkingLine("Cash", position.cash(player))])
    _add_shares(worth, position, holdings(position, player))
    _add_deeds(worth, position, player)
    redeemable, hocked = _is_redeemable(position), position.pledged(player, TROPHY)
    count = position.held(player, TROPHY) - (0 if redeemable else hocked)
    _add_trophies(worth, position, count, _tier(TROPHY_VALUES, count))
    if hocked:
        words = item_words(position, TROPHY, hocked)
        cost = hocked * trophies.RECLAIM_COST if redeemable else 0
        worth.add(f"Reclaiming {words}" if redeemable else f"{words} in hock", -cost, TROPHIES)
    if owed := position.owes(player):
        worth.add("Open debts", -owed)
    return worth


def _is_redeemable(position: Position) -> bool:
    return position.setting(PLEDGED) == "less-redemption"


def _counting(position: Position, player: str) -> list[Deed]:
    deeds = position.deeds_of(player)
    return [deed for deed in deeds if _is_redeemable(position) or not position.principal(deed.id)]


def deed_multiple(position: Position, player: str) -> int:
    """How many times its price each of a player's deeds cashes out at; 0 if none counts."""
    held = len(_counting(position, player))
    return held and _tier(DEED_MULTIPLES, held)


def _add_deeds(worth: Worth, position: Position, player: str) -> None:
    counting, multiple = _counting(position, player), deed_multiple(position, player)
    for deed in position.deeds_of(player):
        if deed not in counting:
            worth.add(f"{deed.name} (mortgaged)", 0, DEEDS)
            continue
        worth.add(
            f"{deed.name}, {multiple} × its price", _times(multiple, partial(deed.figure, "price")), DEEDS
        )
        if level := position.level(deed.id):
            factor = multiple if position.setting(MULTIPLY) == "deed-and-building" else 1
            label = f"  with {building(level)}, at {f'{factor} × ' if factor > 1 else ''}cost"
            worth.add(label, _times(factor, partial(building_cost, position, deed)), BUILDINGS)
        if principal := position.principal(deed.id):
            worth.add("  less lifting its mortgage", -with_interest(principal), DEEDS)


def raisable(position: Position, player: str) -> Worth:
    worth = Worth([WorkingLine("Cash", position.cash(player))])
    for company, count in shares_of(position, player).items():
        label = f"Sell {item_words(position, shares(company), count)} at the lowest price"
        worth.add(label, _times(count, partial(lowest_price, position, company)))
    for deed in position.deeds_of(player):
        if not position.principal(deed.id):
            worth.add(f"Mortgage {_lot_words(position, deed)}", partial(mortgage_value, position, deed))
    if count := position.free(player, TROPHY):
        worth.add(f"Hock {item_words(position, TROPHY, count)}", count * trophies.HOCK_LOAN)
    return worth
