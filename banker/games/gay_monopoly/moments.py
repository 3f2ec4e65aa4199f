"""Gay Monopoly's moments."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from banker import accounts
from banker.accounts import CASH, is_player
from banker.engine.game import PastAction
from banker.engine.position import Position
from banker.engine.report_parts import Moment
from banker.errors import Needs
from banker.games.gay_monopoly.buildings import cost_of
from banker.games.gay_monopoly.contents import BATHHOUSE, BATHHOUSE_LEVEL, SALARY, STARTING_CASH
from banker.games.gay_monopoly.properties import rent_on
from banker.games.gay_monopoly.spaces import FLAT_TAX, TAX_RATE
from banker.games.gay_monopoly.valuations import hard_assets
from banker.money import dollars, percent
from banker.words import capitalised, listed


def _billed(step: PastAction) -> int:
    """Whether it was paid or is still owed."""
    return sum(row.quantity for row in step.transfers if row.item == CASH or accounts.is_debt(row.item))


def _rent(step: PastAction, after: Position) -> Iterator[Moment]:
    """A rent crushes if it is half of the starting cash, or if it is over a salary and cannot be paid."""
    player, deed, rent = step.answers["player"], after.box.deeds.get(step.answers["deed"]), _billed(step)
    unpaid = all(row.item != CASH for row in step.transfers)
    crushes = 2 * rent >= after.setting(STARTING_CASH) or (unpaid and rent > after.setting(SALARY))
    if crushes and deed:  # which may since have been taken out of the box
        name, owner = after.name(player), after.owner(deed.id)
        told = f"{name} was charged {dollars(rent)} on {deed.name}"
        words, detail = f"{name} lands on {deed.name}", f"rent for {after.name(owner)}"
        yield Moment("rent", player, words, dollars(rent), detail, size=rent, told=told)


def _tax(step: PastAction, before: Position) -> Moment:
    """What the other choice would have cost. That tells of the player's cash, so it stays with the Banker."""
    player, assets = step.answers["player"], hard_assets(before, step.answers["player"]).total
    other = f"The flat tax would have been {dollars(FLAT_TAX)}"
    if step.answers["method"] == "flat":
        other = (
            f"{TAX_RATE}% would have been {dollars(percent(assets, TAX_RATE))}" if assets is not None else ""
        )
    return Moment(
        "tax", player, f"{before.name(player)}'s Hard Assets Tax", dollars(_billed(step)), other, private=True
    )


def _bankruptcy(step: PastAction, before: Position) -> Moment:
    name, owed = before.name(player := step.answers["player"]), before.owes(player)
    detail = f"owing {listed(map(before.name, before.creditors(player)))} {dollars(owed)}" if owed else ""
    return Moment("bankrupt", player, f"{name} is", "Bankrupt", detail, owed, f"{name} went bankrupt")


def _whole_groups(step: PastAction, after: Position) -> Iterator[Moment]:
    for _, player, item, _, _ in step.transfers:
        deed = after.box.deeds.get(accounts.subject_of(item)) if accounts.kind_of(item) == "deed" else None
        group = after.box.groups[deed.group] if deed and deed.group and is_player(player) else None
        if group and group.complete and all(after.owner(one.id) == player for one in group.deeds):
            name, price = after.name(player), sum(one.figures.get("price", 0) for one in group.deeds)
            streets, told = listed(one.name for one in group.deeds), f"{name} completed {group.name}"
            words, title = f"{name} completes", "The finest colour group"
            yield Moment("buy", player, words, capitalised(group.name), streets, price, told, title)


def _first_bathhouse(step: PastAction, before: Callable[[], Position], after: Position) -> Iterator[Moment]:
    lots = [row.debit for row in step.transfers if row.item == BATHHOUSE]
    if not (deed := after.box.deeds.get(accounts.subject_of(lots[-1])) if lots else None):
        return
    name = after.name(player := after.owner(deed.id))
    owners = {before().owner(key) for key in after.box.deeds if before().level(key) == BATHHOUSE_LEVEL}
    if player not in owners:
        detail, told = f"on {deed.name}", f"{name} opened a bathhouse on {deed.name}"
        with suppress(Needs):
            detail += f", where the rent is {dollars(rent_on(after, deed).amount)}"
        title = "" if owners else "The first bathhouse"
        yield Moment(
            "build", player, f"{name} opens", "A bathhouse", detail, cost_of(after, deed), told, title
        )


def moments(step: PastAction, before: Callable[[], Position], after: Position) -> Iterator[Moment]:
    match step.verb:
        case "rent":
            yield from _rent(step, after)
        case "tax":
            yield _tax(step, before())
        case "bankrupt":
            yield _bankruptcy(step, before())
        case "build" | "improve":
            yield from _first_bathhouse(step, before, after)
        case "buy" | "trade" | "settle":
            yield from _whole_groups(step, after)
