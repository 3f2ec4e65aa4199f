"""What is shown before a player loses everything, and on the tile of one who owes."""

import pytest

from tests.support import tour
from tests.support.finger import SIZES, launch, saved_game
from tests.support.games import GM, OU, new_table, play

RUINED = """
    move from=bank to=Ann items=empire,cvc,acme:10,trophy:2,keeper:1
    place deed=empire level=2
    mortgage deed=cvc
    pay from=Cy to=Ann amount=7000 reason=lease
    pay from=Ann to=Bo amount=50000 reason=lease
    hock player=Ann"""
LOST = [
    "Empire Builders with 2 stories",
    "CVC (mortgaged)",
    "10 ACME shares",
    "2 trophies (1 in hock)",
    "1 keeper card",
]


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_a_bankruptcy_shows_all_that_is_lost_and_that_the_landlord_gets_nothing(size, tmp_path):
    play(table := new_table(OU), RUINED)
    async with launch(saved_game(table, tmp_path), size) as finger:
        await finger.tap("Debt, Bankrupt")
        for words in (
            *LOST,
            "loses $6,550",
            "the $7,000 that Cy owes",
            "Bo is owed $50,000, and gets nothing",
        ):
            assert words in finger.text
        await finger.tap("Confirm")
        assert finger.cash() == [0, 5000, 5000] and not finger.sheet.position.deeds_of("player-1")


async def test_leaving_shows_it_too(tmp_path):
    play(table := new_table(OU), RUINED)
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("More, Players, leave player-1")
        assert [words for words in LOST if words not in finger.text] == []


async def test_a_creditor_who_inherits_is_told_what(tmp_path):
    play(table := new_table(GM), "move from=bank to=Ann items=fire-island")
    play(table, "pay from=Ann to=Bo amount=5000 reason=rent")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("Debt, Bankrupt")
        assert "Bo is owed $5,000, and gets $1,470 and Fire Island." in finger.text
        await finger.tap("Confirm")
        assert finger.cash() == [0, 2940, 1470]


async def test_a_pill_by_someone_who_owes_a_player_is_asked_about(tmp_path):
    table = new_table(OU)
    play(table, "pay from=bank to=Ann amount=100000\npay from=Bo to=Cy amount=12500\nclaim player=Ann")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("pill player-3")
        assert "Is that right?" not in finger.text
        await finger.tap("Cancel, pill player-2")
        assert "Is that right?" in finger.text and "Bo owes Cy $12,500" in finger.text
        await finger.tap("Confirm")
        assert finger.actions()[-1] == "pill" and not finger.sheet.table.head.overridden


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_a_debt_does_not_hide_straight_city(size, tmp_path):
    table = new_table(GM, *tour.NAMES[:6])
    play(table, "straight-city player=Ann\npay from=Ann to=Bo amount=1700 reason=rent")
    async with launch(saved_game(table, tmp_path), size) as finger:
        tile = finger.text_of("player-1")
        assert "Owes" in tile and "Straight City" in tile
