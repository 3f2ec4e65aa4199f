"""Seats, and what becomes of their requests, with no server."""

import pytest

from banker import typed_json
from banker.lobby.approval import Approval
from banker.lobby.lobby import DECLINED, OFFERED, WAITING, Lobby, Request, SeatClaim, Seen
from banker.lobby.service import LobbyService
from banker.storage.boxes import shipped_box
from banker.table import Table
from screens.hosts.server.phones.views import Views
from tests.support.games import GM, OU, new_table, play
from tests.support.lobby import Seats

GIVEN_UP = (DECLINED, "The seat was given up")


def request(name, player, partner="", state=WAITING, outcome=""):
    return Request(name, player, "trade" if partner else "pay", {}, partner, state=state, outcome=outcome)


@pytest.mark.parametrize(
    "decision", [("take-back", "player-1"), ("let-in", "first")], ids=["taken back", "left for another"]
)
def test_a_seat_that_is_given_up_loses_its_requests_and_no_other_seat_does(decision):
    lobby = Lobby(
        seats={"player-1": "first", "player-2": "second"},
        claims=[SeatClaim("first", "player-3")],
        requests=[
            request("its own", "player-1"),
            request("its offer", "player-1", "player-2", OFFERED),
            request("an offer to it", "player-2", "player-1", OFFERED),
            request("an offer that it accepted", "player-2", "player-1"),
            request("already declined", "player-1", state=DECLINED, outcome="The Banker declined it"),
            request("another seat's", "player-2"),
        ],
    )
    lobby.decide(*decision)
    assert "player-1" not in lobby.seats and lobby.seats["player-2"] == "second"
    assert {one.id: (one.state, one.outcome) for one in lobby.requests} == {
        "its own": GIVEN_UP,
        "its offer": GIVEN_UP,
        "an offer to it": GIVEN_UP,
        "an offer that it accepted": GIVEN_UP,
        "already declined": (DECLINED, "The Banker declined it"),
        "another seat's": (WAITING, ""),
    }


def test_a_phone_that_loses_a_seat_or_is_refused_one_is_told():
    seats = Seats(new_table(OU))
    waiting = seats.send("player-1", "buy acme", {"count": "1"})
    seats.lobby.claims = [SeatClaim("aaaaaaaa", "player-1"), SeatClaim("bbbbbbbb", "player-3")]
    for decision in (("let-in", "aaaaaaaa"), ("turn-away", "bbbbbbbb"), ("take-back", "player-2")):
        seats.lobby.decide(*decision)
    assert [seats.view(phone)["notice"] for phone in ("player-1", "bbbbbbbb", "player-2")] == [
        "Your seat was given to another phone.",
        "The Banker did not let this phone in.",
        "The Banker has taken your seat back.",
    ]
    assert waiting.state == DECLINED


def test_copied_cards_wait_through_another_game_a_restart_and_a_lost_seat(tmp_path):
    def shown(name, game, *names, script=""):
        with new_table(game, *names, path=(path := tmp_path / name), box=shipped_box(game)) as table:
            script and play(table, script)
        (service := LobbyService(0)).show(path)
        return service

    def waiting(service):
        with Table.open(service.showing) as table:
            found = [Approval(table, service.lobby, request) for request in service.lobby.requests]
            return [(one.words.partition(":")[0], one.quote.answers, one.obstacle) for one in found]

    service = shown("first", GM, script="add-deed kind=street name=Elm")
    with Table.open(service.showing) as table:
        seats = Seats(table)
        service.lobby = seats.lobby
        seats.send("player-1", "income")
        seats.send("player-2", "card the-saint", {"price": "203"})
        seats.send("player-3", f"card {table.position.box.deed_named('Elm').id}", {"price": "61"})
    service.decide("take-back", "player-2")
    assert waiting(shown("between", OU)) == []
    assert waiting(shown("next", GM, "Di", "Cy", script="add-deed kind=street name=Oak")) == [
        ("Bo asks", {"deed": "the-saint", "figure": ["price"], "value": [203]}, ""),
        ("Cy asks", {"kind": "street", "figure": ["name", "price"], "value": ["Elm", 61]}, ""),
    ]


def test_an_ending_that_is_undone_shows_nobodys_worth():
    seats = Seats(new_table(OU))
    play(seats.table, "move from=bank to=Bo items=trophy:2\nend")
    assert "$20,000" in str(seats.view("player-2")["wallet"]["entries"])
    play(seats.table, "undo")
    assert "20,000" not in str(seats.view("player-1")) + str(Views(seats.record, seats.lobby).display)


def test_what_was_paid_for_shares_is_kept_up_through_undo_and_correction():
    seats = Seats(new_table(OU))
    for line in ("buy-shares player=Ann company=acme count=10", "tick by=4", "undo", "undo", "redo"):
        play(seats.table, line)
        assert seats.view("player-1") == Seats(seats.table).view("player-1")
    cards = seats.view("player-1")["wallet"]["cards"]
    assert {"label": "Paid", "figures": ["$390"], "indent": 0} in (
        line for card in cards if card["sum"] for line in card["sum"]["lines"]
    )


def test_a_lobby_that_a_release_saved_is_read_whole():
    stored = """{
        "game": "g", "path": "p", "seats": {"player-1": "a"},
        "knocks": [{"phone": "b", "player": "player-2"}],
        "requests": [{
            "id": "id", "player": "player-1", "ask": "pay", "texts": {"amount": "5"}, "partner": "",
            "sent": ["abc", "Ann paid $5"], "agreed": {"player-1": ["abc", "Ann paid $5"]},
            "state": "waiting", "outcome": ""
        }],
        "shows_worth": true, "shows_cash": true, "notices": {}, "auction": null
    }"""
    seen = Seen("abc", "Ann paid $5")
    sent = Request("id", "player-1", "pay", {"amount": "5"}, "", seen, {"player-1": seen})
    expected = Lobby("g", "p", {"player-1": "a"}, [SeatClaim("b", "player-2")], [sent])
    assert typed_json.load(Lobby, typed_json.parse(stored)) == expected
