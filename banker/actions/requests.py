"""Which requests a seated player may make, in any game."""

from collections.abc import Iterator
from contextlib import suppress

from banker import accounts
from banker.accounts import BANK, KITTY
from banker.actions.card_forms import card_forms
from banker.actions.cards import CARD
from banker.box.model import Deed
from banker.engine.facts import OUT
from banker.engine.forms import Form
from banker.engine.game import Game
from banker.engine.position import Position
from banker.errors import Needs
from banker.money import dollars

MONEY, TRADES = "money", "trades"  # the lists that forms are in


def forms_of(position: Position, player: str) -> dict[str, Form]:
    """Every form that a player may fill in now, by its key. Cards can be copied even once play is over."""
    playing = not position.over and position.status(player) != OUT
    found = [*(_forms_of_play(position, player) if playing else ()), *card_forms(position)]
    return {form.key: form for form in found}


def _forms_of_play(position: Position, player: str) -> Iterator[Form]:
    game, who = Game.of(position), {"player": player}
    actions, others = game.actions, {one: position.name(one) for one in position.in_game if one != player}
    if owed := position.owes(player):
        yield Form("settle", f"Settle {dollars(owed)}", actions["settle"], who, MONEY)
    holders = (BANK, KITTY) if game.has_kitty(position) else (BANK,)
    among = {
        "to": others | {holder: position.subject(holder) for holder in holders},
        "reason": {game.toll: game.toll.title(), CARD: "A card", "something else": "Something else"},
    }
    yield Form("pay", "Pay someone", actions["pay"], {"from": player}, MONEY, ["reason"], among)
    income = actions[game.income_verb]
    yield Form("income", income.title, income, who, MONEY)
    if for_sale := {deed.id: deed.name for deed in position.deeds_of(BANK)}:
        yield Form("buy", "Buy a deed", actions["buy"], who, MONEY, among={"deed": for_sale})
    for deed in position.deeds_of(player):
        yield from _deed_forms(position, deed, others)
    yield from game.forms(position, player)
    for other, name in others.items():
        sides, bundles = {"a": player, "b": other}, ["a-gives", "b-gives"]
        yield Form(f"trade {other}", name, actions["trade"], sides, TRADES, bundles, partner=other)


def _deed_forms(position: Position, deed: Deed, visitors: dict[str, str]) -> Iterator[Form]:
    game, card, about = Game.of(position), accounts.title(deed.id), {"deed": deed.id}
    pledge = "lift" if position.principal(deed.id) else "mortgage"
    if pledge == "mortgage":
        toll, asks = game.actions[game.toll], []
        with suppress(Needs):
            if game.toll_on(position, deed).per_pip:
                asks = [question.key for question in toll.questions if question.on_demand]
        yield Form(f"claim {deed.id}", f"Claim {game.toll}", toll, about, card, asks, {"player": visitors})
    if pledge in game.actions:
        yield Form(f"{pledge} {deed.id}", pledge.title(), game.actions[pledge], about, card)
