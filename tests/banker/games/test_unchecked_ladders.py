"""A second-hand share price is unknown until the ladders have been checked."""

import pytest

from banker.games.catalogue import GAMES
from banker.games.oneupmanship.market.companies import OneupmanshipBox
from banker.reports.snapshot import snapshot
from banker.storage.remembered_boxes import remembered_box
from banker.table import Table
from screens.hosts.cli import lines
from tests.support.games import OU, cash, play

HOLDING = "move from=bank to=Ann items=acme:10"
CLAIM = "pay from=bank to=Bo amount=100000\nclaim player=Bo"


def first_game():
    return Table.create(None, GAMES[OU], ["Ann", "Bo"])


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ("", "buy-shares player=Bo company=acme count=1"),
        ("", "buy-shares player=Bo company=acme count=max from=Ann"),
        ("", "wild-card player=Bo from=bank shares=acme:1"),
        ("", "meeting player=Bo company=acme die=2"),
        ("", "sell-shares player=Ann company=acme count=1 when=before-roll"),
        ("", "sell-stock player=Ann shares=acme:1 when=forced"),
        ("", "end"),
        ("pay from=bank to=Ann amount=100000", "claim player=Ann"),
        ("setting name=tax-shares value=yes", "tax player=Ann"),
        ("pay from=Ann to=Bo amount=5300", "bankrupt player=Ann"),
        (CLAIM, "pill player=Ann"),
    ],
)
def test_whatever_turns_on_a_share_price_needs_the_check(before, line):
    play(table := first_game(), f"{HOLDING}\n{before}")
    reply = lines.do(table, line)
    assert (reply.result, reply.figure) == ("needs", "confirm-ladders") and "confirm-ladders" in reply.message
    assert snapshot(table.position)["prices"]["acme"] is None
    play(table, f"confirm-ladders\n{line}")


def test_nothing_else_needs_it():
    script = (
        "tick by=3\nrow at=4\ndividend player=Ann company=acme rate=4\nbroker-fee player=Ann\ntax player=Ann"
    )
    play(table := first_game(), f"{HOLDING}\n{script}\ntrade a=Ann b=Bo a-gives=acme:5 b-gives=cash:9")
    play(table, "ladder company=acme first=138 last=24\nfigure name=acme.row-0 value=139")
    assert not table.position.box.ladders_checked


def test_the_remembered_ladders_are_those_that_were_checked():
    old, new = first_game(), first_game()
    play(new, "ladder company=acme first=138 last=24")
    play(old, "confirm-ladders")
    assert remembered_box(OU).ladders_checked and remembered_box(OU).ladder("acme")[0] == 58


def older_game(monkeypatch, script):
    table = first_game()
    with monkeypatch.context() as older:
        older.setattr(OneupmanshipBox, "checked", lambda box, company: box.companies[company])
        play(table, script)
    return table


def test_an_older_games_unchecked_deal_is_mended_with_its_ladder(monkeypatch):
    table = older_game(monkeypatch, "buy-shares player=Ann company=acme count=10")
    assert play(table, "ladder company=acme first=138 last=24").dependents == (2,)
    play(table, "confirm-ladders")
    table.act("correct", {"entry": 2})
    assert cash(table) == [5000 - 810, 5000] and table.faults() == []


def test_a_correction_reaches_an_older_games_unchecked_deals(monkeypatch):
    table = older_game(monkeypatch, "tick by=4\nbuy-shares player=Ann company=acme count=10")
    assert play(table, "correct entry=2 by=1").changed == (3,)
    assert cash(table) == [5000 - 10 * table.position.box.ladder("acme")[20], 5000]
