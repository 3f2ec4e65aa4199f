"""Amounts, names and action lines as people type them, and the limits on them."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from banker.errors import Refused
from banker.money import LIMIT, percent, read_number
from screens.hosts.cli import lines
from tests.support.games import GM, OU, cash, new_table, play


@pytest.mark.parametrize(
    "text", ["1250", "$1,250", "1 250", " $ 1250 ", "+1250", "1\u202f250", "１２５０", "01250"]
)
def test_one_amount_has_many_spellings(text):
    assert read_number(text) == 1250


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("12.50", "has a point"),
        ("1.250", "has a point"),
        ("12,5", "not grouped in thousands"),
        ("0,250", "not grouped in thousands"),
        ("0", "at least 1"),
        ("-$5", "at least 1"),
        ("1e3", "not a whole number"),
        ("1_000", "not a whole number"),
        ("10²", "not a whole number"),
        (str(LIMIT + 1), "limit of 1,000,000,000,000"),
        ("9" * 5000, "limit of 1,000,000,000,000"),
    ],
)
def test_a_doubtful_amount_is_refused_with_the_reason(text, cause):
    with pytest.raises(Refused, match=cause):
        read_number(text)


def test_halves_round_up():
    assert [percent(amount, 10) for amount in (14, 15, 25, 1675)] == [1, 2, 3, 168]


@given(st.text() | st.text("0123456789$,. -+"))
def test_any_text_is_an_amount_or_a_refusal(text):
    with contextlib.suppress(Refused):
        assert 1 <= read_number(text) <= LIMIT


@given(st.integers(1, LIMIT))
def test_an_amount_reads_back(number):
    assert read_number(f"${number:,}") == read_number(f"{number:,}".replace(",", " ")) == number


@pytest.mark.parametrize("game", [GM, OU])
@given(data=st.data())
@pytest.mark.long
def test_any_line_gets_one_sentence_and_sound_books(game, data):
    table = new_table(game)
    words = [
        "Ann",
        "Bo",
        "bank",
        "everyone",
        "1",
        "2",
        "0",
        "yes",
        "acme",
        "cvc",
        "fire-island",
        "cash:5",
        "max",
    ]
    figures = [
        "acme.prices",
        "acme.row-3",
        "acme.step",
        "board.rows",
        "blue.size",
        "cvc.name",
        "the-saint.group",
    ]
    values = st.sampled_from([*words, *figures, str(LIMIT)]) | st.text(max_size=8)
    for _ in range(4):
        verb = data.draw(st.sampled_from([*table.game.actions, "void", "correct", "undo"]))
        keys = (
            [q.key for q in table.game.actions[verb].questions] if verb in table.game.actions else ["entry"]
        )
        line = " ".join([verb, *(f"{key}={data.draw(values)}" for key in keys)])
        reply = lines.do(table, data.draw(st.just(line) | st.text()))
        assert len(reply.message.splitlines()) == 1 and "damaged" not in reply.message
    assert table.faults() == []


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("salry player=Ann", 'There is no action "salry"; did you mean salary?'),
        ("salary player=Anne", 'There is no player "Anne"; did you mean Ann?'),
        ("salary player=Ann player=Bo", "player is given twice."),
        ("salary player=bank", 'player cannot be "bank" here.'),
        ("pay from=Ann to=bank", "pay needs amount=… (How much)."),
        ("buy player=Ann deed=fire-island bid=", "bid has no value."),
        ("move from=bank to=Ann items=cash", "Say how many, as in cash:2."),
        ("undo entry=2", 'There is no undo key "entry".'),
        ("salary player=Ann " + "x" * 4096, "The line is past the limit of 4 KB."),
        ("join player=" + "x" * 25, "A name can have at most 24 characters."),
        ("join player=a\x1bb", "A name cannot contain control characters."),
        ("join player=a\u202eb", "A name cannot contain control characters."),
        ("join player=\u200b", "A name cannot be empty."),
        ("join player=aNN", 'There is already a player called "aNN".'),
        (
            f"pay from=bank to=Ann amount={LIMIT}",
            "That would take a holding past the limit of 1,000,000,000,000.",
        ),
    ],
)
def test_a_bad_line_names_its_fault(line, message):
    table = new_table(GM)
    assert lines.do(table, line) == lines.Reply("refused", message)
    assert table.head.number == 1


def test_a_name_matches_however_its_accent_or_apostrophe_was_typed():
    table = new_table(GM, "Zoe\u0308", "O'Neil")
    play(table, 'salary\xa0player=ZOË\nsalary player="o’neil"')
    assert cash(table) == [1673, 1673]


def test_the_ninth_player_is_refused():
    table = new_table(OU, *"ABCDEFGH")
    assert lines.do(table, "join player=I").message == "A game takes 2 to 8 players."
