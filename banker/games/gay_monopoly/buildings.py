"""Bars and bathhouses.

The fact `paid:DEED` lists what each standing piece cost, in the order built, because Hard Assets
Tax counts the cost and not the printed price. A piece that was placed costs None: its printed price.
"""

from banker.actions.deeds import owned
from banker.box.model import BATHHOUSE_LEVEL, STREET, Deed
from banker.engine import accounts
from banker.engine.accounts import BANK, BAR, BATHHOUSE, CASH
from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.position import Position
from banker.engine.questions import BID, DEED, YES_NO, Choice, Number, WhichDeed
from banker.errors import Refused
from banker.games.gay_monopoly.groups import holds_whole_group, sibling_that
from banker.money import dollars, half, signed
from banker.words import counted, listed

MOST_BARS = 4


def building(level: int) -> str:
    return "a bathhouse" if level == BATHHOUSE_LEVEL else counted(level, "bar") if level else "no bars"


def piece_at(level: int) -> str:
    return BATHHOUSE if level == BATHHOUSE_LEVEL else BAR


def cost_of(position: Position, deed: Deed) -> int:
    paid = position.fact(f"paid:{deed.id}", [])
    return sum(cost or deed.figure(piece_at(level)) for level, cost in enumerate(paid, 1))


def printed_cost(position: Position, deed: Deed) -> int:
    """What the Bank pays half of for everything on a lot."""
    return sum(deed.figure(piece_at(level + 1)) for level in range(position.level(deed.id)))


def set_level(draft: Draft, deed: Deed, level: int) -> None:
    if level and deed.kind != STREET:
        raise Refused(f"Nothing can be built on a {deed.kind}.")
    if level > BATHHOUSE_LEVEL:
        raise Refused(f"{deed.name} cannot have more than a bathhouse.")
    position, lot = draft.position, accounts.lot(deed.id)
    for piece, wanted in ((BAR, level % BATHHOUSE_LEVEL), (BATHHOUSE, level // BATHHOUSE_LEVEL)):
        more, left = wanted - position.held(lot, piece), position.held(BANK, piece)
        if more > left:
            raise Refused(f"{draft.subject(BANK)} has {counted(left, piece)} left, and this takes {more}.")
        draft.transfer(BANK, lot, piece, more)
    paid = position.fact(f"paid:{deed.id}", []) + [None] * level
    draft.set(f"paid:{deed.id}", paid[:level] or None)


def _warn_of_building(draft: Draft, deed: Deed, owner: str, level: int) -> None:
    position = draft.position
    mortgaged = "Nothing may be built while any of the group is mortgaged."
    if position.principal(deed.id):
        draft.warn(mortgaged)
    if not holds_whole_group(position, deed):
        draft.warn(f"{draft.name(owner)} must own the whole colour group to build.")
        return
    if sibling_that(position, deed, lambda other: position.principal(other.id)):
        draft.warn(mortgaged)
    lower = sibling_that(position, deed, lambda other: position.level(other.id) < level - 1)
    if lower and level <= MOST_BARS:
        draft.warn(f"Bars go up evenly, and {lower.name} has fewer.")


def _put_up(draft: Draft, key: str, bid: int | None) -> int:
    deed, owner = owned(draft, key)
    position, level = draft.position, draft.position.level(key) + 1
    paid = position.fact(f"paid:{key}", [])
    set_level(draft, deed, level)
    draft.warn_if_owing(owner)
    with draft.checking():
        _warn_of_building(draft, deed, owner, level)
    cost = bid or deed.figure(piece_at(level))
    draft.transfer(owner, BANK, CASH, cost)
    draft.set(f"paid:{key}", [*paid, cost])
    return cost


def _check_cash(draft: Draft, owner: str) -> None:
    """Once, at the end, so that a refusal gives the whole cost and not that of the last piece."""
    if (left := draft.position.cash(owner)) < 0:
        raise draft.unaffordable(owner, draft.before.cash(owner), draft.before.cash(owner) - left)


def _take_down(draft: Draft, key: str, whole: bool) -> int:
    """Returns the printed price of what came down."""
    deed, _ = owned(draft, key)
    position, level = draft.position, draft.position.level(key)
    if not level or (whole and level < BATHHOUSE_LEVEL):
        raise Refused(f"{deed.name} has no {'bathhouse' if whole else 'building'} to sell.")
    set_level(draft, deed, 0 if whole else level - 1)
    with draft.checking():
        if higher := sibling_that(position, deed, lambda other: position.level(other.id) > level):
            draft.warn(f"Buildings come down evenly, and {higher.name} has more.")
    printed = deed.figure(piece_at(level))
    if whole and position.setting("bathhouse-refund") == "with-bars":
        printed += MOST_BARS * deed.figure(BAR)
    return printed


@action("build", DEED, BID)
def build(draft: Draft, key: str, bid: int | None) -> str:
    cost = _put_up(draft, key, bid)
    deed, owner = owned(draft, key)
    _check_cash(draft, owner)
    piece = piece_at(draft.position.level(key))
    return f"{draft.name(owner)} built a {piece} on {deed.name} for {dollars(cost)}"


@action(
    "unbuild",
    DEED,
    Choice("whole", "Sell the bathhouse outright?", YES_NO, optional=True),
    title="Selling a building",
)
def unbuild(draft: Draft, key: str, whole: str | None) -> str:
    refund = half(_take_down(draft, key, whole == "yes"))
    deed, owner = owned(draft, key)
    draft.spend(BANK, owner, refund)
    piece = piece_at(draft.before.level(key))
    how = " outright" if whole == "yes" else ""
    return f"{draft.name(owner)} sold a {piece} on {deed.name}{how} for {dollars(refund)}"


@action(
    "improve",
    WhichDeed("deed", "Which deed?", repeats=True),
    Number("level", "To how many bars (5 is a bathhouse)?", least=0, most=BATHHOUSE_LEVEL, repeats=True),
    title="Building or selling",
)
def improve(draft: Draft, keys: list[str], levels: list[int]) -> str:
    """Several builds and sales as one entry, in the order that keeps them even."""
    position = draft.position
    if len(keys) != len(levels) or len(set(keys)) != len(keys):
        raise Refused("Name each deed once, with one level for each.")
    owner, *others = {owned(draft, key)[1] for key in keys}
    if others:
        raise Refused("These deeds have different owners.")
    goal = {key: level for key, level in zip(keys, levels, strict=True) if level != position.level(key)}
    if not goal:
        raise Refused("Nothing would be built or sold.")
    sold = 0
    while selling := [key for key in goal if position.level(key) > goal[key]]:
        # Bars first when the Bank lacks the four that a bathhouse turns into.
        scarce = position.held(BANK, BAR) < MOST_BARS
        key = max(selling, key=lambda k: position.level(k) % BATHHOUSE_LEVEL if scarce else position.level(k))
        printed = _take_down(draft, key, whole=False)
        draft.spend(BANK, owner, half(sold + printed) - half(sold))  # so that the sale is rounded once
        sold += printed
    while rising := [key for key in goal if position.level(key) < goal[key]]:
        # A bathhouse first when the Bank has no bar, because it hands four back.
        _put_up(draft, (min if position.held(BANK, BAR) else max)(rising, key=position.level), None)
    _check_cash(draft, owner)
    lots = listed(f"{building(level)} on {position.box.deeds[key].name}" for key, level in goal.items())
    return f"{draft.name(owner)} now has {lots} ({signed(position.cash(owner) - draft.before.cash(owner))})"
