"""Two guests with one card, or with one colour."""

import pytest

from banker.storage.boxes import shipped_box
from screens.hosts.cli import lines
from tests.support.games import GM, new_table, play


def card(about, figures):
    pairs = (pair.split(":") for pair in figures.split())
    return f"copy-card {about} " + " ".join(f"figure={key} value={value}" for key, value in pairs)


@pytest.mark.parametrize(
    ("first", "second", "caution"),
    [
        (("provincetown", "colour:orange size:3"), ("russian-river", "colour:orange size:2"), "3 streets in"),
        (("christopher-street", "colour:blue"), ("fire-island", "colour:purple"), "Fire Island as blue"),
        (("castro-street", "price:230"), ("castro-street", "price:320 bar:50"), "price is $230 in the box"),
        (("hunky-power", "per-pip-1:4"), ("hunky-power", "rent-1:4"), "the other way"),
        (("provincetown", "colour:orange size:3"), ("russian-river", "colour:orange size:3"), None),
    ],
)
def test_a_copy_that_would_change_the_box_is_cautioned(first, second, caution):
    table = new_table(GM, box=shipped_box(GM))
    assert not play(table, card(f"deed={first[0]}", first[1])).cautions
    cautions = play(table, card(f"deed={second[0]}", second[1])).cautions
    assert [caution in sentence for sentence in cautions] == [True] * bool(caution)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (card("deed=hunky-power", "per-pip-2:10 rent-1:28"), "not both"),
        (card("kind=street", "name:Backstreet price:5"), "already, as a disco"),
        (card("deed=castro-street", "size:3"), "needs its colour"),
    ],
)
def test_a_card_that_cannot_be_so_is_refused(line, words):
    reply = lines.do(new_table(GM, box=shipped_box(GM)), line)
    assert reply.result == "refused" and words in reply.message
