"""Cards, Manhipulation and Straight City."""

from collections.abc import Iterable

from banker.accounts import KEEPER
from banker.games.gay_monopoly.spaces import FINE, MANHIPULATION, TRIES, misses
from banker.money import dollars, signed
from banker.position import STRAIGHT_CITY
from screens.desk import Desk
from screens.kit.cells import Cell
from screens.kit.colours import PRIMARY
from screens.sheets.cards import card_cells
from screens.sheets.flow import Flow
from screens.sheets.sheet import Menu, Sheet


def card_menu(desk: Desk, player: str) -> Sheet:
    who = {"player": player}

    def choices() -> Iterable[Cell]:
        for right, word, amount in (("yes", "right", MANHIPULATION), ("no", "wrong", -MANHIPULATION)):
            yield Flow(desk, "manhipulation", {**who, "right": right}).button(
                f"Manhipulation: {word}", signed(amount)
            )
        yield from card_cells(desk, player)
        yield Flow(desk, "building-charge", who).button("Pay for each building")
        yield Flow(desk, "salary", who).button("Draw salary")
        yield Flow(desk, "straight-city", who).button("Go to Straight City")

    return Menu(desk, f"{desk.table.position.name(player)} draws a card", choices, narrowest=24)


def straight_city_menu(desk: Desk, player: str) -> Sheet:
    who = {"player": player}

    def choices() -> Iterable[Cell]:
        position = desk.table.position
        if position.status(player) != STRAIGHT_CITY:
            yield Flow(desk, "straight-city", who).button("Go to Straight City", look=PRIMARY)
            return
        attempt = misses(position, player) + 1
        cost = f", pays {dollars(FINE)}" if attempt == TRIES else ""
        yield Flow(desk, "escape", {**who, "how": "roll"}).button("Rolled a 6 or 9", "goes free")
        yield Flow(desk, "miss", who).button("Missed", f"try {attempt} of {TRIES}{cost}")
        if position.held(player, KEEPER):
            yield Flow(desk, "escape", {**who, "how": "card"}).button("Use the keeper card", "goes free")

    return Menu(desk, f"Straight City: {desk.table.position.name(player)}", choices)
