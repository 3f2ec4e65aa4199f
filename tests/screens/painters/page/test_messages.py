"""The messages as they travel."""

import json

import pytest

from banker.typed_json import Malformed
from screens.painters.page import messages
from screens.painters.page.messages import AppToPage, PageToApp, decode, encode


@pytest.mark.parametrize(
    ("message", "wire"),
    [
        (messages.Pasted("a\nb"), ["paste", "a\nb"]),
        (messages.Resize(80, 24), ["resize", {"width": 80, "height": 24, "light": False}]),
        (messages.WentBack(), ["back", None]),
        (messages.StoragePromised(False), ["promised", False]),
    ],
)
def test_a_message_is_one_line_with_its_kind_and_detail(message, wire):
    assert json.loads(encode(message)) == wire and "\n" not in encode(message)
    assert decode(json.dumps(wire, indent=1)) == message


def test_no_two_messages_have_one_kind():
    kinds = [shape.kind for direction in (PageToApp, AppToPage) for shape in direction.__subclasses__()]
    assert len(kinds) == len(set(kinds)) > 0


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("paste", "not JSON"),
        ('["paste"]', "list does not fit"),
        ('["dance", 1]', "'dance' is unknown"),
        ('["chime", null]', "'chime' is unknown"),  # it goes the other way
        ('["paste", 1]', "in 'paste', int does not fit str"),
        ('["resize", {"width": 80}]', "lacks height"),
    ],
)
def test_a_bad_message_is_an_error_that_names_its_fault(text, fault):
    with pytest.raises(Malformed, match=fault):
        decode(text)
