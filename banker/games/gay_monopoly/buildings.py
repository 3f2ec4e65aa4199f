"""Bars and bathhouses.

Hard Assets Tax counts what they cost and not their printed price, so each one's cost is kept.
"""

from collections.abc import Iterator, Mapping

from banker import accounts
from banker.accounts import BANK, CASH
from banker.actions.deeds import owned
from banker.box.model import Deed
from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.facts import Key
from banker.engine.forms import Form
from banker.engine.position import Position
from banker.engine.questions import BID, DEED, YES_NO, Choice, Number, optional, several
from banker.errors import Refused
from banker.games.gay_monopoly.contents import BAR, BATHHOUSE, BATHHOUSE_LEVEL, BATHHOUSE_REFUND, STREET
from banker.games.gay_monopoly.groups import holds_whole_group, sibling_that
from banker.money import dollars, half, signed
from banker.words import counted, listed

MOST_BARS = 4
# What each standing piece on a lot cost, in the order built. None for one that was placed: its printed price.
PAID = Key[list[int | None]]("paid", [])


def building(level: int) -> str:
    if level == BATHHOUSE_LEVEL:
        return "a bathhouse"
    return counted(level, "bar") if level else "no bars"


def piece_at(level: int) -> str:
    return BATHHOUSE if level == BATHHOUSE_LEVEL else BAR


def cost_of(position: Position, deed: Deed) -> int:
    paid = position.get(PAID.of(deed.id))
    return sum(cost or deed.figure(piece_at(level)) for level, cost in enumerate(paid, 1))


def printed_cost(position: Position, deed: Deed) -> int:
    """What the Bank pays half of for everything on a lot."""
    return sum(deed.figure(piece_at(level + 1)) for level in range(position.level(deed.id)))


def set_level(draft: Draft, deed: Deed, level: int) -> None:
    if level and deed.form != STREET:
        raise Refused(f"Nothing can be built on a {deed.kind}.")
    if level > BATHHOUSE_LEVEL:
        raise Refused(f"{deed.name} cannot have more than a bathhouse.")
    position, lot = draft.position, accounts.lot(deed.id)
    standing = {BAR: 0, BATHHOUSE: 1} if level == BATHHOUSE_LEVEL else {BAR: level, BATHHOUSE: 0}
    for piece, wanted in standing.items():
        more, left = wanted - position.held(lot, piece), position.held(BANK, piece)
        if more > left:
            had = draft.before.held(BANK, piece)  # the action may have built already, and have more to come
            takes = more if had == left else "more"
            raise Refused(f"{draft.subject(BANK)} has {counted(had, piece)} left, and this takes {takes}.")
        draft.transfer(BANK, lot, piece, more)
    paid = position.get(PAID.of(deed.id)) + [None] * level
    draft.set(PAID.of(deed.id), paid[:level] or None)


def _warn_of_building(draft: Draft, deed: Deed, owner: str, level: int) -> None:
    position = draft.position
    mortgaged = "Nothing may be built while any of the group is mortgaged."
    if position.principal(deed.id):
        draft.warn("group-mortgaged", mortgaged)
    if not holds_whole_group(position, deed):
        draft.warn("group-not-whole", f"{draft.name(owner)} must own the whole colour group to build.")
        return
    if sibling_that(position, deed, lambda other: position.principal(other.id)):
        draft.warn("group-mortgaged", mortgaged)
    lower = sibling_that(position, deed, lambda other: position.level(other.id) < level - 1)
    if lower and level <= MOST_BARS:
        draft.warn("uneven", f"Bars go up evenly, and {lower.name} has fewer.")


def _put_up(draft: Draft, key: str, bid: int | None) -> int:
    """Build one level on a deed, and return its cost. The caller checks the cash."""
    deed, owner = owned(draft, key)
    position, level = draft.position, draft.position.level(key) + 1
    paid = position.get(PAID.of(key))
    set_level(draft, deed, level)
    draft.warn_if_owing(owner)
    with draft.checking():
        _warn_of_building(draft, deed, owner, level)
    cost = bid or deed.figure(piece_at(level))
    draft.transfer(owner, BANK, CASH, cost)
    draft.set(PAID.of(key), [*paid, cost])
    return cost


def _check_cash(draft: Draft, owner: str) -> None:
    """Refuse if the owner is overdrawn. Called once at the end, so that the refusal gives the whole cost."""
    if (left := draft.position.cash(owner)) < 0 and not draft.stands:
        raise draft.unaffordable(owner, draft.before.cash(owner), draft.before.cash(owner) - left)


def _take_down(draft: Draft, key: str, whole: bool) -> int:
    """Remove one level, or a whole bathhouse, and return the printed price of what came down."""
    deed, _ = owned(draft, key)
    position, level = draft.position, draft.position.level(key)
    if not level or (whole and level < BATHHOUSE_LEVEL):
        raise Refused(f"{deed.name} has no {'bathhouse' if whole else 'building'} to sell.")
    set_level(draft, deed, 0 if whole else level - 1)
    with draft.checking():
        if higher := sibling_that(position, deed, lambda other: position.level(other.id) > level):
            draft.warn("uneven", f"Buildings come down evenly, and {higher.name} has more.")
    printed = deed.figure(piece_at(level))
    if whole and position.setting(BATHHOUSE_REFUND) == "with-bars":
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
    optional(Choice("whole", "Sell the bathhouse outright?", YES_NO)),
    title="Selling a building",
)
def unbuild(draft: Draft, key: str, whole: str | None) -> str:
    refund = half(_take_down(draft, key, whole == "yes"))
    deed, owner = owned(draft, key)
    draft.spend(BANK, owner, refund)
    piece = piece_at(draft.before.level(key))
    how = " outright" if whole == "yes" else ""
    return f"{draft.name(owner)} sold a {piece} on {deed.name}{how} for {dollars(refund)}"


def _next_to_sell(position: Position, goal: Mapping[str, int]) -> str | None:
    """The lot to sell from next: the highest, but bars first while the Bank lacks four for a bathhouse."""
    too_high = [key for key in goal if position.level(key) > goal[key]]
    with_bars = [key for key in too_high if position.level(key) < BATHHOUSE_LEVEL]
    if with_bars and position.held(BANK, BAR) < MOST_BARS:
        too_high = with_bars
    return max(too_high, key=position.level, default=None)


def _next_to_build(position: Position, goal: Mapping[str, int]) -> str | None:
    """The lot to build on next: the lowest, or with no bar left the highest, as a bathhouse returns four."""
    too_low = [key for key in goal if position.level(key) < goal[key]]
    if position.held(BANK, BAR):
        return min(too_low, key=position.level, default=None)
    return max(too_low, key=position.level, default=None)


def _warn_before_any_price(draft: Draft, owner: str, goal: Mapping[str, int]) -> None:
    """Go through the building with no payment, so that an objection comes before a price is asked for."""
    trial = Draft(draft.before, draft.original)
    trial.position = draft.position.after()
    while key := _next_to_build(trial.position, goal):
        deed, level = trial.position.box.deeds[key], trial.position.level(key) + 1
        set_level(trial, deed, level)
        with trial.checking():
            _warn_of_building(trial, deed, owner, level)
    for warning in trial.warnings:
        draft.warn(warning.rule, warning.sentence)


@action(
    "improve",
    several(DEED),
    several(Number("level", "To how many bars (5 is a bathhouse)?", least=0, most=BATHHOUSE_LEVEL)),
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
    while key := _next_to_sell(position, goal):
        price = _take_down(draft, key, whole=False)
        draft.spend(BANK, owner, half(sold + price) - half(sold))  # so that the sale is rounded once
        sold += price
    _warn_before_any_price(draft, owner, goal)
    while key := _next_to_build(position, goal):
        _put_up(draft, key, None)
    _check_cash(draft, owner)
    lots = listed(f"{building(level)} on {position.box.deeds[key].name}" for key, level in goal.items())
    return f"{draft.name(owner)} now has {lots} ({signed(position.cash(owner) - draft.before.cash(owner))})"


def forms(position: Position, player: str) -> Iterator[Form]:
    for deed in position.deeds_of(player):
        if (
            deed.form == STREET
            and position.level(deed.id) < BATHHOUSE_LEVEL
            and not position.principal(deed.id)
        ):
            yield Form(f"build {deed.id}", "Build", build, {"deed": deed.id}, accounts.title(deed.id))
