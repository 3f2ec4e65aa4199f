"""The forms that a seated player is offered, and the actions that they come to."""

import pytest

from banker.actions.requests import forms_of
from banker.errors import Refused
from tests.support.games import GM, OU, box_of, cash, new_table, play

ANN, BO = "player-1", "player-2"


def send(table, key, texts):
    form = forms_of(table.position, ANN)[key]
    table.act(form.action.verb, form.answers(table.position, texts))


def asked(table, key):
    return {field.question.key for field in forms_of(table.position, ANN)[key].fields(table.position, {})}


@pytest.mark.parametrize(("owes", "price"), [(False, 39), (True, 20)])
def test_shares_are_sold_at_the_lowest_price_only_by_someone_in_debt(owes, price):
    table = new_table(OU)
    play(table, "move from=bank to=Ann items=acme:10")
    if owes:
        play(table, "pay from=Ann to=kitty amount=5001")
    send(table, "sell acme", {"count": "10"})
    assert cash(table)[0] == 5000 + 10 * price


def test_two_dice_show_from_two_to_twelve():
    table = new_table(GM)
    play(table, "move from=bank to=Ann items=hunky-power")
    for dice in ("1", "13"):
        with pytest.raises(Refused):
            send(table, "claim hunky-power", {"player": BO, "dice": dice})
    for dice in ("2", "12"):
        send(table, "claim hunky-power", {"player": BO, "dice": dice})
    assert cash(table)[1] == 1470 - 4 * (2 + 12)


def test_building_is_offered_on_a_street_until_it_has_a_bathhouse():
    table = new_table(GM)
    play(table, "move from=bank to=Ann items=fire-island,castro-street,the-saint")
    play(table, "place deed=fire-island level=4\nplace deed=castro-street level=5")
    assert [key for key in forms_of(table.position, ANN) if key.startswith("build")] == ["build fire-island"]


def test_a_card_asks_only_for_what_is_unknown_and_may_be_copied_in_part():
    table = new_table(GM)
    play(table, "figure name=main-street.price value=60")
    assert not forms_of(table.position, ANN)["card fire-island"].beside
    assert asked(table, "card main-street") & {"mortgage", "price", "size"} == {"mortgage"}
    send(table, "card main-street", {"mortgage": "30"})
    assert table.position.box.deeds["main-street"].figures == {"price": 60, "mortgage": 30}


def test_a_payment_with_no_amount_is_refused():
    with pytest.raises(Refused, match="How much: Fill this in"):
        send(new_table(GM), "pay", {"to": BO, "reason": "rent"})


def test_a_disco_asks_for_a_rent_for_each_disco_in_the_box():
    table = new_table(GM, box=box_of(f"{GM}-bare"))
    assert {"rent-1", "rent-2"} <= asked(table, "card the-saint")


@pytest.mark.parametrize(
    ("game", "key", "texts", "change"),
    [
        (GM, "income", {}, 203),
        (OU, "income", {}, 1000),
        (OU, "buy", {"deed": "cvc"}, -1100),
        (OU, "land acme", {"which": "ACME, +1, $4 a share"}, 40),
    ],
)
def test_a_seat_can_ask_for_the_rest_of_a_turn(game, key, texts, change):
    table = new_table(game)
    if game == OU:
        play(table, "move from=bank to=Ann items=acme:10")
    before = cash(table)[0]
    send(table, key, texts)
    assert cash(table)[0] - before == change


def test_a_payment_has_no_reason_until_one_is_chosen():
    table = new_table(GM)
    reason = forms_of(table.position, ANN)["pay"].fields(table.position, {})[-1]
    assert list(reason.options) == ["rent", "card", "something else"] and not reason.optional
