"""Every answer is checked where the table takes it, whichever face sent it."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from banker.errors import NotPosted, Refused
from banker.games.catalogue import GAMES
from tests.support.games import GM, OU, new_table, play

SALE = {"player": "player-1", "company": "acme", "count": 5, "when": "forced"}


@pytest.mark.parametrize(
    ("game", "verb", "answers", "cause"),
    [
        (OU, "sell-shares", {**SALE, "count": "5"}, "count takes a whole number"),
        (OU, "sell-shares", {**SALE, "count": True}, "count takes a whole number"),
        (OU, "sell-shares", {**SALE, "company": "enron"}, "no company"),
        (GM, "tax", {"player": "player-1", "method": "banana"}, "use flat or percent"),
        (GM, "move", {"from": "bank", "to": "player-1", "items": {"bar": 1}}, "no item"),
        (GM, "improve", {"deed": "fire-island", "level": [1]}, "deed takes a list"),
        (GM, "dance", {}, "no action"),
        (GM, "void", {"entry": "2"}, "entry takes a whole number"),
        (GM, "correct", {"entry": 2, "changes": [1]}, "changes takes"),
    ],
)
def test_a_wrong_answer_is_refused_by_name(game, verb, answers, cause):
    with pytest.raises(Refused, match=cause):
        new_table(game).propose(verb, answers)


plausible = st.sampled_from(
    ["player-1", "player-2", "bank", "acme", "cvc", "fire-island", "yes", "cash", 2, 5]
)
anything = st.recursive(
    plausible | st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(plausible.map(str), inner, max_size=2),
    max_leaves=3,
)


@pytest.mark.parametrize("game", GAMES)
@given(data=st.data())
@pytest.mark.long
def test_any_json_is_posted_or_refused(game, data):
    table = new_table(game)
    for verb in data.draw(st.lists(st.sampled_from(list(table.game.actions)), min_size=4, max_size=4)):
        answers = {
            question.key: data.draw(plausible | anything) for question in table.game.actions[verb].questions
        }
        with suppress(NotPosted):
            table.act(verb, answers, override=True)
    assert table.faults() == []


def test_a_rule_that_was_overridden_is_known_again_however_its_sentence_has_changed():
    table = new_table(GM)
    play(table, "move from=bank to=Ann items=fire-island\nbuild deed=fire-island override=yes")
    play(table, "rename player=Ann name=Anna")
    assert play(table, "correct entry=3 bid=5").message.endswith("Anna built a bar on Fire Island for $5.")
