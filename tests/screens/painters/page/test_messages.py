"""The messages as they travel."""

import json

import pytest

from banker.lobby.lobby import Lobby, Request, SeatClaim, Seen
from banker.typed_json import Malformed
from screens.painters.page import messages
from screens.painters.page.messages import Message, PageToApp, decode, encode

SEEN = Seen("abc", "Ann paid $5")
REQUEST = Request("id", "player-1", "pay", {"amount": "5"}, "", SEEN, {"player-1": SEEN})
STORED_LOBBY = """{
    "game": "g", "path": "p", "seats": {"player-1": "a"},
    "knocks": [{"phone": "b", "player": "player-2", "returning": false}],
    "requests": [{
        "id": "id", "player": "player-1", "ask": "pay", "texts": {"amount": "5"}, "partner": "",
        "sent": ["abc", "Ann paid $5"], "agreed": {"player-1": ["abc", "Ann paid $5"]}, "state": "waiting",
        "outcome": ""
    }],
    "shows_worth": true, "shows_cash": true, "notices": {}
}"""
ON_THE_WIRE = [
    (messages.Stdin("a\nb"), ["stdin", "a\nb"]),
    (messages.Resize(80, 24), ["resize", {"width": 80, "height": 24}]),
    (messages.Repaint(), ["repaint", None]),
    (messages.StoragePromised(False), ["promised", False]),
    (messages.Decided(("hide", "cash")), ["decision", ["hide", "cash"]]),
    (
        messages.LobbyChanged(Lobby("g", "p", {"player-1": "a"}, [SeatClaim("b", "player-2")], [REQUEST])),
        ["room", json.loads(STORED_LOBBY)],
    ),
]


@pytest.mark.parametrize(("message", "wire"), ON_THE_WIRE, ids=[wire[0] for _, wire in ON_THE_WIRE])
def test_a_message_is_one_line_with_its_kind_and_detail(message, wire):
    assert json.loads(encode(message)) == wire and "\n" not in encode(message)
    assert decode(json.dumps(wire, indent=1), *Message.__subclasses__()) == message


def test_no_two_messages_have_one_kind():
    kinds = [shape.kind for direction in Message.__subclasses__() for shape in direction.__subclasses__()]
    assert len(kinds) == len(set(kinds)) > 0


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("stdin", "not JSON"),
        ('["stdin"]', "list does not fit"),
        ('["dance", 1]', "'dance' is unknown"),
        ('["moved", null]', "'moved' is unknown"),  # it goes another way
        ('["stdin", 1]', "in 'stdin', int does not fit str"),
        ('["resize", {"width": 80}]', "lacks height"),
    ],
)
def test_a_bad_message_is_an_error_that_names_its_fault(text, fault):
    with pytest.raises(Malformed, match=fault):
        decode(text, PageToApp)
