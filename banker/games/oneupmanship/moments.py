"""Oneupmanship's moments. What counts as large goes by the shares on the table, which are no secret."""

from collections.abc import Callable, Iterator

from banker.accounts import BANK, CASH, is_player
from banker.engine.bundles import bundle_words
from banker.engine.game import PastAction
from banker.engine.position import Position
from banker.engine.report_parts import Honour, Moment
from banker.games.oneupmanship.bitter_pill import pill_owed
from banker.games.oneupmanship.contents import STORY, TROPHY, shares
from banker.games.oneupmanship.landing import counts_as
from banker.games.oneupmanship.market.board import row_of
from banker.games.oneupmanship.market.companies import shares_of, stock_box
from banker.games.oneupmanship.market.stock import value_of
from banker.games.oneupmanship.real_estate import building, building_cost, ego_building
from banker.games.oneupmanship.valuations import TROPHIES, at_list, cash_out
from banker.games.oneupmanship.winning import claimant
from banker.money import dollars, signed
from banker.words import counted

SWING = 15  # ticks
_LEAST = 500
_PART_OF_THE_MARKET = 10


def _is_large(position: Position, size: int) -> bool:
    if size < _LEAST:
        return False
    held = sum(value_of(position, shares_of(position, player)) for player in position.players)
    return size * _PART_OF_THE_MARKET >= held


def _received(step: PastAction, player: str) -> dict[str, int]:
    bundle: dict[str, int] = {}
    for _, debit, item, quantity, _ in step.transfers:
        if debit == player:
            bundle[item] = bundle.get(item, 0) + quantity
    return bundle


def _meeting(step: PastAction, after: Position) -> Iterator[Moment]:
    player, company = step.answers["player"], step.answers["company"]
    won = _received(step, player)[shares(company)] - 1  # the first was bought
    name, firm = after.name(player), stock_box(after).companies[company].name
    if _is_large(after, worth := value_of(after, {company: won})):
        told, count = f"{name} won {counted(won, f'{firm} share')}", f"+{counted(won, 'share')}"
        words = f"{name} at the {firm} meeting"
        yield Moment(
            "meeting", player, words, count, f"worth {dollars(worth)} today", worth, told, "The best meeting"
        )


def _swing(ticks: int, before: Position, after: Position) -> Iterator[Moment]:
    held = {player: shares_of(after, player) for player in after.players}
    gains = {player: value_of(after, own) - value_of(before, own) for player, own in held.items()}
    (player, gain), *others = sorted(gains.items(), key=lambda one: -abs(one[1]))
    if _is_large(after, abs(gain)):
        name, swing = after.name(player), f"{'up' if ticks > 0 else 'down'} {abs(ticks)}"
        rest = ", ".join(f"{after.name(other)} {signed(amount)}" for other, amount in others if amount)
        told = f"{name} {'gained' if gain > 0 else 'lost'} {dollars(abs(gain))} on a swing of {abs(ticks)}"
        bounces = ", and bounces" * (row_of(after) != row_of(before) + ticks)
        words = f"The market swings {swing}{bounces}. For {name}:"
        yield Moment(
            "swing", player, words, signed(gain), rest, abs(gain), told, "The big swing" * (gain > 0)
        )


def _free_lunch(step: PastAction, after: Position) -> Iterator[Moment]:
    name, taken = after.name(player := step.answers["player"]), _received(step, player)[CASH]
    if _is_large(after, taken):
        told = f"{name} took {dollars(taken)} from Free Lunch"
        yield Moment(
            "take-kitty", player, f"A Free Lunch for {name}", signed(taken), "", taken, told, "The Free Lunch"
        )


def _bet(step: PastAction, after: Position) -> Iterator[Moment]:
    if not is_player(player := step.answers["winner"]):
        return
    won, place = _received(step, player), "in Vegas" if step.verb == "vegas" else "at Do or Die"
    if _is_large(after, size := at_list(after, won).known):
        name, things = after.name(player), {item: count for item, count in won.items() if item != CASH}
        figure = signed(won[CASH]) if CASH in won else bundle_words(after, things)
        detail = f"and {bundle_words(after, things)}" if things and CASH in won else ""
        told = f"{name} won {bundle_words(after, won)} {place}"
        yield Moment("vegas", player, f"{name} wins {place}", figure, detail, size, told, "The biggest bet")


def _pill(step: PastAction, before: Position, after: Position) -> Iterator[Moment]:
    if rival := claimant(before):
        player, cost = step.answers["player"], pill_owed(after, rival) - pill_owed(before, rival)
        name, owes = after.name(player), f"is what {after.name(rival)} must give up"
        told = f"{name}'s Pill cost {after.name(rival)} {dollars(cost)}"
        words = f"{name} swallows a Bitter Pill"
        yield Moment("pill", player, words, dollars(cost), owes, cost, told, "The Bitter Pill")


def _bankruptcy(step: PastAction, before: Position) -> Moment:
    name, owed = before.name(player := step.answers["player"]), before.owes(player)
    detail = f"over a debt of {dollars(owed)}" if owed else ""
    words, told = f"{name} is bankrupt, and puts on", f"{name} went bankrupt"
    return Moment("bankrupt", player, words, "The Scarlet B", detail, size=owed, told=told)


def _ego(before: Position, after: Position) -> Iterator[Moment]:
    old, new = ego_building(before), ego_building(after)
    if new and (player := after.owner(new.id)) not in (BANK, old and before.owner(old.id)):
        name, height = after.name(player), building(after.level(new.id))
        words, told = f"{name} has the biggest ego building", f"{name} stood {height} high on {new.name}"
        detail, cost = "and pays no more leases", building_cost(after, new)
        yield Moment("build", player, words, height, detail, cost, told, "The biggest ego")


def moments(step: PastAction, before: Callable[[], Position], after: Position) -> Iterator[Moment]:
    ticks = step.answers.get({"land": "ticks", "tick": "by"}.get(step.verb, ""), 0)
    match counts_as(step):
        case "meeting":
            yield from _meeting(step, after)
        case "take-kitty":
            yield from _free_lunch(step, after)
        case "vegas" | "do-or-die":
            yield from _bet(step, after)
        case "pill":
            yield from _pill(step, before(), after)
        case "bankrupt":
            yield _bankruptcy(step, before())
    if abs(ticks) >= SWING:
        yield from _swing(ticks, before(), after)
    if any(row.item == STORY or row.item.startswith(("deed", "mortgage")) for row in step.transfers):
        yield from _ego(before(), after)


def trophy_honour(position: Position) -> Iterator[Honour]:
    """For whoever ends with several trophies, and more than anyone else."""
    player, *others = sorted(position.players, key=lambda one: -position.free(one, TROPHY))
    count = position.free(player, TROPHY)
    if count > max(1, *(position.free(other, TROPHY) for other in others)):
        worth = cash_out(position, player).parts[TROPHIES] or 0
        words = f"{position.name(player)} had {count} trophies, worth {dollars(worth)}"
        yield Honour("The trophy cabinet", player, words, worth, "buy-trophy")
