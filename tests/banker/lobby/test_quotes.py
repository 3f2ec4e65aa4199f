"""What a phone is shown before it asks, and what becomes of a request when the game moves. No server runs."""

import json
from dataclasses import replace

import pytest

from banker.errors import Refused
from banker.lobby.commands import Outdated, SendRequest
from screens.hosts.server.phones.views import Views
from tests.support.games import GM, OU, box_of, new_table, play
from tests.support.lobby import Seats

ANN, BO, CY = "player-1", "player-2", "player-3"


def seated(game, script="", **options):
    table = new_table(game, **options)
    if script:
        play(table, script)
    return Seats(table)


def test_a_form_shows_its_total_and_its_forecast_as_it_is_filled_in():
    seats = seated(OU)
    empty, filled, dear = (seats.form(ANN, "buy acme", {"count": n})["quote"] for n in ("", "20", "200"))
    assert (empty["terms"], empty["refused"]) == ("", False)
    assert filled["total"] == "−$780" and "$4,220" in json.dumps(filled["forecast"])
    assert dear["refused"] and "Ann has $5,000" in dear["words"]


@pytest.mark.parametrize(
    ("key", "meanwhile"), [("buy acme", "tick by=4"), ("sell acme", "pay from=Ann to=kitty amount=9000")]
)
def test_a_form_is_not_sent_on_terms_that_changed_while_it_was_open(key, meanwhile):
    seats = seated(OU, "move from=bank to=Ann items=acme:20")
    seen = seats.form(ANN, key, {"count": "20"})["quote"]
    play(seats.table, meanwhile)
    with pytest.raises(Refused):
        seats.send(ANN, key, {"count": "20"}, seen["terms"])
    assert not seats.lobby.requests and seats.form(ANN, key, {"count": "20"})["quote"] != seen


def test_a_price_that_moves_after_sending_is_shown_old_and_new_and_waits_for_the_player():
    seats = seated(OU)
    request = seats.send(ANN, "buy acme", {"count": "10"})
    play(seats.table, "tick by=4")
    (shown,) = seats.requests(ANN)
    assert "$390" in shown["was"] and "$350" in shown["words"] and shown["state"] == "The terms have changed"
    assert seats.lobby.awaited(request, seats.table.position) == [ANN]
    seats.agree(ANN)
    assert seats.lobby.awaited(request, seats.table.position) == []


def test_an_offer_says_what_is_mortgaged_and_outlasts_a_sale_of_something_else():
    seats = seated(
        OU, "move from=bank to=Ann items=cvc\nmove from=bank to=Bo items=empire\nmortgage deed=cvc"
    )
    texts = {f"{ANN} deed:cvc": "1", f"{BO} cash": "100", f"{BO} deed:empire": ""}
    seen = seats.form(ANN, f"trade {BO}", texts)["quote"]
    play(seats.table, "trade a=Bo b=Cy a-gives=empire")
    request = seats.send(ANN, f"trade {BO}", texts, seen["terms"])
    (offer,) = seats.requests(BO)
    assert "mortgaged" in offer["words"] and "lift" in json.dumps(offer["quote"]["forecast"])
    seats.agree(BO)
    assert seats.lobby.awaited(request, seats.table.position) == []
    play(seats.table, "lift deed=cvc")
    assert seats.lobby.awaited(request, seats.table.position) == [ANN, BO]


def test_a_payment_that_would_open_a_debt_or_pass_one_by_says_so():
    seats = seated(OU, "move from=bank to=Ann items=cvc")
    texts = {"to": CY, "amount": "50000", "reason": "card"}
    assert "opens a debt" in " ".join(seats.form(ANN, "pay", texts)["quote"]["warnings"])
    play(seats.table, "pay from=Ann to=Cy amount=5200\nmortgage deed=cvc")
    assert "owes" in " ".join(seats.form(ANN, "pay", texts | {"amount": "5200"})["quote"]["warnings"])
    assert seats.form(ANN, "settle")["quote"]["total"] == "−$5,200"


def test_a_landing_is_a_choice_of_the_companys_spaces():
    seats = seated(OU, "move from=bank to=Ann items=acme:10")
    (field,) = seats.form(ANN, "land acme")["fields"]
    printed = ["ACME, +3, $9 a share", "ACME, +1, $4 a share", "ACME, +2, $4 a share"]
    assert [words for _, words in field["options"]] == printed


def test_a_card_arrives_though_another_guest_has_since_given_its_colour_and_price():
    seats = seated(GM, box=box_of(f"{GM}-bare"))
    texts = {"colour": "red", "size": "2", "price": "230", "rent-0": "18"}
    seen = seats.form(ANN, "card castro-street", texts)["quote"]
    form = seats.send(BO, "card castro-street", {"colour": "red", "size": "2", "price": "230"}).form_now
    copied = form(seats.table.position)
    seats.table.act(copied.action.verb, copied.answers(seats.table.position, seats.lobby.requests[0].texts))
    request = seats.send(ANN, "card castro-street", texts, seen["terms"])
    assert request.texts == texts and seats.lobby.awaited(request, seats.table.position) == []


def test_bids_rise_stay_within_cash_and_end_with_the_sale():
    seats = seated(OU)
    auction = seats.hold_auction("cvc")
    seats.bid(ANN, 750)
    for phone, amount, words in (
        (BO, 750, "at least \\$751"),
        (BO, 5001, "cannot bid more"),
        ("x", 200, "seat"),
    ):
        with pytest.raises(Refused, match=words):
            seats.bid(phone, amount)
    for amount, words in (("750", "at least $751"), ("5001", "cannot bid more")):
        quote = seats.form(BO, f"bid {auction.id}", {"bid": amount})["quote"]
        assert quote["refused"] and words in quote["words"]
    seats.send(BO, f"bid {auction.id}", {"bid": "777"})
    shown = seats.view(CY)["wallet"]["auction"]
    assert (shown["high"], shown["state"], seats.lobby.requests) == ("$777", "Bo bids", [])
    assert seats.view(BO)["wallet"]["auction"]["raises"] == []
    play(seats.table, "buy deed=cvc player=Bo bid=777")
    with pytest.raises(Outdated):
        seats.bid(CY, 800)


def test_with_cash_hidden_a_rival_is_assumed_able_to_pay_even_on_charity_and_a_joiner_shows_none():
    seats = seated(OU, "move from=bank to=Ann items=cvc\njoin player=Di cash=4242")
    play(seats.table, "count holder=Bo item=cash total=1000\nstatus player=Bo is=charity")
    seats.lobby.shows_cash = False
    quote = seats.form(ANN, f"trade {BO}", {f"{BO} cash": "500", f"{ANN} deed:cvc": "1"})["quote"]
    assert quote["total"] == "+$500" and "This assumes that they can pay." in quote["warnings"]
    assert "4,242" not in json.dumps(Views(seats.record, seats.lobby).display)


def test_an_ending_that_was_undone_is_told_with_no_figure():
    seats = seated(OU, "end\nundo")
    told = [entry["text"] for entry in Views(seats.record, seats.lobby).display["entries"][:2]]
    assert told == ["The ending was taken back", "The game was ended"]


@pytest.mark.parametrize("item", ["deed:cvc", "trophy"])
def test_a_waiting_trade_lapses_when_its_item_goes_to_someone_else(item):
    seats = seated(OU, "move from=bank to=Ann items=cvc,trophy:1")
    seats.send(ANN, f"trade {BO}", {f"{ANN} {item}": "1", f"{BO} cash": "100"})
    play(seats.table, "trade a=Ann b=Cy a-gives=cvc,trophy:1")
    for phone in (ANN, BO):
        (shown,) = seats.requests(phone)
        assert (shown["state"], shown["open"]) == ("Not entered. The game moved on, and it lapsed", False)


def test_with_cash_hidden_no_quote_tells_of_the_cash_that_is_assumed():
    seats = seated(OU)
    seats.lobby.shows_cash = False
    quote = seats.form(ANN, f"trade {BO}", {f"{BO} cash": "600000000000"})["quote"]
    assert "500,000" not in quote["words"] and "This assumes that they can pay." in quote["warnings"]


def test_a_second_try_is_not_told_to_withdraw_a_first_that_was_entered():
    seats = seated(OU)
    request = seats.send(ANN, "buy acme", {"count": "5"})
    proposal = seats.table.propose("buy-shares", {"player": ANN, "company": "acme", "count": 5})
    seats.table.post(replace(proposal, request=request.id))
    with pytest.raises(Outdated, match=r"has been entered: .* Start again"):
        seats.say(ANN, SendRequest, "0", "buy acme", {"count": "6"}, "any")
