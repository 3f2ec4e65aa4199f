"""Baskets of shares, what was paid for them, and the market's cautions and sentences."""

import pytest

from banker.errors import Refused
from banker.games.catalogue import GAMES
from banker.games.oneupmanship.market.outlay import outlays
from banker.storage import remembered_boxes
from banker.storage.boxes import parse_box
from banker.table import Table
from screens.hosts.cli import lines
from tests.support.games import OU, cash, new_table, play, shown


def paid(table, player="player-1"):
    return {key: outlay.words for key, outlay in outlays(table.steps(), player).items() if outlay.held}


def test_a_basket_is_one_entry_and_is_refused_whole():
    table = new_table(OU)
    play(table, "buy-shares player=Bo company=acme count=10")
    reply = play(table, "wild-card player=Ann from=bank shares=acme:5,fiasco:2 from=Bo shares=acme:4")
    assert reply.message.endswith("and 4 ACME shares at $39 for $156 from Bo on the Wild Card.")
    assert cash(table) == [5000 - 9 * 39 - 2 * 67, 5000 - 6 * 39, 5000]
    for line, words in {
        "wild-card player=Ann from=bank shares=acme:100,fiasco:100": "this takes $10,600",
        "wild-card player=Ann from=Bo shares=acme:7": "Bo has 6 ACME shares to give",
        "wild-card player=Ann from=bank shares=trophy:1": "Only shares",
        "wild-card player=Ann from=Ann shares=acme:1": "Both sides are the same",
        "sell-stock player=Ann shares=acme:9,fiasco:3 when=forced": "Ann has 2 fiasCo. Films shares",
    }.items():
        reply = lines.do(table, line)
        assert reply.result == "refused" and words in reply.message
    play(table, "sell-stock player=Ann shares=acme:9,fiasco:2 when=forced")
    assert cash(table)[0] == 4515 + 9 * 20 + 2 * 10 and not any(shown(table, "Ann")["shares"].values())


def test_what_was_paid_follows_sales_meetings_gifts_and_corrections():
    table = new_table(OU)
    play(table, "buy-shares player=Ann company=acme count=10\ntick by=9")  # $39, and then $30
    play(
        table,
        "wild-card player=Ann from=bank shares=acme:10,fiasco:1\nmeeting player=Ann company=cataldo die=3",
    )
    assert paid(table) == {"acme": "paid $690", "fiasco": "paid $94", "cataldo": "paid $74"}
    play(table, "sell-shares player=Ann company=acme count=5 when=before-roll\ncorrect entry=2 count=30")
    assert paid(table)["acme"] == "paid $1,286"  # 35 of the 40 that cost $1,470
    play(table, "trade a=Ann b=Bo a-gives=fiasco:1\nmove from=bank to=Ann items=cataldo:1")
    assert paid(table) == {"acme": "paid $1,286", "cataldo": "paid $74 for some"}
    assert paid(table, "player-2") == {"fiasco": "not bought"}


def test_a_later_landing_is_in_the_way_of_no_correction_and_an_undone_dividend_is_due_again():
    table = new_table(OU)
    landing = "tick by=1\ndividend player=Ann company=acme rate=4\nbuy-shares player=Ann company=acme count=5"
    play(table, f"buy-shares player=Ann company=acme count=5\n{landing}\n{landing}")
    play(table, "void entry=4\ncorrect entry=5 player=Bo\ncorrect entry=2 company=fiasco override=yes")
    assert table.faults() == []
    dividend = "dividend player=Bo company=acme rate=4"
    assert [bool(play(table, line).cautions) for line in (dividend, f"undo\n{dividend}", dividend)] == [
        False,
        False,
        True,
    ]


@pytest.mark.parametrize(
    "line",
    [
        "bonus player=Bo",
        "buy player=Bo deed=cvc bid=800",
        "buy-shares player=Bo company=acme count=1",
        "wild-card player=Bo from=bank shares=acme:1",
        "meeting player=Bo company=acme die=1",
        "buy-trophy player=Bo bid=1500",
        "build deed=jp-partners",
        "tax player=Bo",
        "broker-fee player=Bo",
        "lease player=Bo deed=empire",
        "vegas player=Ann stake=5 against=Bo winner=Ann",
        "do-or-die winner=Bo loser=Ann stake=cash:5",
    ],
)
def test_whatever_needs_a_player_on_the_board_is_cautioned_on_charity_alone(line):
    table = new_table(OU)
    play(table, "move from=bank to=Ann items=empire\nmove from=bank to=Bo items=acme:1,jp-partners")
    assert not play(table, line).cautions
    play(table, "undo\ncount holder=Bo item=cash total=1900\nstatus player=Bo is=charity")
    assert list(play(table, line).cautions) == ["Bo is on charity, and so is not on the board."]


@pytest.mark.parametrize("line", ["bonus player=Bo", "doubles", "pay from=Ann to=Bo amount=1000"])
def test_the_entry_that_ends_charity_says_so_once(line):
    table = new_table(OU)
    play(table, "bankrupt player=Bo override=yes\ndoubles")
    assert play(table, line).message.count("; Bo may play again") == 1


@pytest.mark.parametrize(
    ("broke", "sentence"),
    [
        ("", "Everyone paid Ann $1,000 each"),
        ("Di", "Bo and Cy paid Ann $1,000 each, and Di owes Ann $1,000"),
        ("Cy Di", "Bo paid Ann $1,000, and Cy and Di each owe Ann $1,000"),
        ("Bo Cy Di", "Everyone owes Ann $1,000 each"),
    ],
)
def test_a_contest_says_who_paid_and_who_owes(broke, sentence):
    table = new_table(OU, "Ann", "Bo", "Cy", "Di")
    for name in broke.split():
        play(table, f"count holder={name} item=cash total=5")
    assert (
        play(table, "contest game=alphabet winner=Ann loser=everyone").message
        == f"{sentence} for Alphabet Memory."
    )


def test_who_pays_a_contest_is_remembered_with_the_box():
    play(Table.create(None, GAMES[OU], ["Ann", "Bo"]), "figure name=knuckles.payer value=Bank")
    assert remembered_boxes.remembered_box(OU).payers == {"knuckles": "bank"}
    for said in ('staring]\npayer = "bank"', 'knuckles]\npayer = "Bo"', 'knuckles]\nprize = "bank"'):
        with pytest.raises(Refused, match="contests"):
            parse_box(f'game = "oneupmanship"\n[contests.{said}'.encode())
