"""Whole games by taps alone, from launch to export."""

import csv

import pytest

from banker.actions.ending import standings
from banker.reports.snapshot import snapshot
from tests.support.finger import PHONE, SIZES, launch, saved_game
from tests.support.games import GM, OU, new_table, play

tablet_and_phone = pytest.mark.parametrize("size", [SIZES[0], PHONE], ids=str)


def exported_cash(folder, name):
    (path,) = (folder / "downloads").glob("*.csv")
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["item"] == "cash"]
    return sum(int(row["quantity"]) * ((row["debit"] == name) - (row["credit"] == name)) for row in rows)


def position(finger):
    with finger.saved() as table:
        assert table.faults() == []
        return snapshot(table.position)


@tablet_and_phone
async def test_gay_monopoly_from_an_empty_box_to_the_last_bankruptcy_and_then_again(size, tmp_path):
    async with launch(size=size) as finger:
        await finger.tap("New game, New name, 'ann, Done, + Jeep, + Handcuffs, Start")
        await finger.tap("player-1, fire-island, blue, #400, Buy, player-1, christopher-street, #350, Buy")
        await finger.tap("player-2, Another deed, red, 3, Rename, 'elm, Done, #100, Buy")
        await finger.tap("player-3, street-1, #8, Save")
        await finger.tap("player-3, studio-one, #203, Auction, player-3, #150, OK, salary player-1")
        assert finger.cash() == [923, 1378, 1312]
        await finger.tap("fire-island, + fire-island, + christopher-street, Confirm, #200, Save for all 2")
        await finger.tap("player-1, Tax, percent")
        assert "10% of $1,673" in finger.text
        await finger.tap("Done, player-2, Card, Manhipulation: wrong")
        await finger.tap("player-2, Straight City" + ", player-2, Straight City, Missed" * 3)
        assert finger.cash() == [356, 1240, 1312]

        await finger.tap("player-3, bank, #2000, Pay, mortgage studio-one, #90, Save, Bankrupt, Confirm")
        assert "Auction: Studio One" in finger.text
        await finger.tap("player-2, #40, OK, player-2, fire-island, #1900, Save")
        assert "Jeep owes Ann $1,900" in finger.text
        await finger.tap("Bankrupt, $50, Confirm")
        assert "Ann wins" in finger.text
        await finger.tap("Export, Other formats, csv")
        assert "Saved as" in finger.text
        end = position(finger)
        assert [row[1] for row in standings(finger.sheet.position)] == ["player-1", "player-2", "player-3"]
        assert (end["winner"], end["deeds"]["street-1"]["owner"]) == ("Ann", "Ann")
        assert end["players"]["Ann"]["cash"] == exported_cash(tmp_path, "Ann") == 1556

        await finger.tap("Back, Back, New game, Start, player-1, fire-island, player-1, christopher-street")
        await finger.tap("player-2, street-1, player-3, street-1, street-1, mortgage street-1")
        await finger.tap("fire-island, + fire-island, + christopher-street, Confirm, player-2, fire-island")
        assert finger.actions() == ["buy", "buy", "buy", "rent", "mortgage", "improve", "rent"]
        assert finger.cash() == [320, 1428, 1462]


@tablet_and_phone
async def test_oneupmanship_through_bankruptcy_charity_a_pill_and_a_win(size, tmp_path):
    async with launch(size=size) as finger:
        await finger.tap("New game, Oneupmanship, New name, 'ann, Next name, 'bo, Next name")
        await finger.tap("'cy, Done, Start, acme, Retype the ends, #138, OK, #24, OK, Back")
        await finger.tap(
            "They match my board, player-1, company acme 3 9, buy 10, player-2, deed empire -2, $1,250, Buy"
        )
        await finger.tap(
            "Indicator, tick -1, player-1, company acme 3 9, No purchase, To Free Lunch, #90, Pay"
        )
        await finger.tap("player-3, Trophy, Buy one, empire, player-3, #550, Save, player-1, taxman 15")
        await finger.tap("Indicator, acme, row 22")
        assert finger.cash() == [3424, 4300, 2450]

        await finger.tap("player-3, kitty, #9000, Pay, hock, Bankrupt, Confirm, Doubles")
        assert position(finger)["players"]["Cy"]["status"] == "charity"
        await finger.tap("Doubles, player-2, kitty, Take it all")
        assert "Doubles" not in finger.controls and finger.cash() == [3424, 7246, 2000]

        await finger.tap("More, Rare cases, Hand something over, bank, player-1, bank trophy, #6, OK, Done")
        await finger.tap("Worth, player-1")
        assert "$24,144 over $100,000" in finger.text
        await finger.tap("Claim the win")
        assert "$8,496 Pill" in finger.text
        await finger.tap(
            "pill player-2, Confirm, Choose another, player-1 cash, All, player-1 trophy, Just enough"
        )
        assert "$68,352 short of $100,000" in finger.text
        await finger.tap("Give them up")
        assert position(finger)["claimant"] is None

        await finger.tap("bank, player-1, #70000, Pay, player-1, Worth, Claim the win, Declare the win")
        await finger.tap("Export, Other formats, csv")
        end = position(finger)
        assert (end["winner"], end["scarlet-b"]) == ("Ann", "Bo")
        assert end["players"]["Ann"]["cash"] == exported_cash(tmp_path, "Ann") == 70928


async def test_the_endgame_survives_a_restart_at_every_step(tmp_path):
    table = new_table(OU)
    play(table, "move from=bank to=Ann items=trophy:7")
    path = saved_game(table, tmp_path)
    steps = ["player-1, Worth, Claim the win", "pass player-2", "pill player-3, Confirm"]
    for step in [*steps, "Pay this way", "Declare the win"]:
        async with launch(path) as finger:
            await finger.tap(step)
            if step == "pill player-3, Confirm":  # the swallower took the B; the table hands it back
                play(finger.app.session.table, "scarlet-b player=Ann")
    async with launch(path) as finger:
        assert "Ann wins: Hester's Revenge" in finger.text
        assert finger.actions()[1:] == ["claim", "decline-pill", "pill", "scarlet-b", "settle", "win"]


async def test_bets_meetings_the_wild_card_and_a_deal(tmp_path):
    async with launch(saved_game(new_table(OU), tmp_path)) as finger:
        await finger.tap("player-1, vegas -4, Other, #300, OK, bank")
        await finger.tap("player-1, This landing, player-2, player-3, $100, player-3")
        await finger.tap("player-2, Card, Thumb War, paid by loser, beat player-1")
        await finger.tap("player-3, Card, Thumb War, lost to player-2")
        await finger.tap("Indicator, acme, row 22, player-1, meeting cataldo -3, 6, Indicator, tick +2")
        await finger.tap(
            "player-2, wild-card -2, player cataldo, #2, OK, Buy, player-3, do-or-die, tick +0, vegas -15"
        )
        await finger.tap("player-1, stake player-3, player-3 cash, #9, OK, Done")
        await finger.tap("stake player-2, player-2 shares:cataldo, All, Done, To the dice, player-3")
        assert finger.cash() == [4156, 5788, 4700]
        await finger.tap("player-1, player-2, #4200, Lease, Sell shares, enough cataldo, Forced sale, Settle")
        await finger.tap("player-3, player-2, #9000, Lease, Deal, player-3 shares:cataldo, All, Done")
        await finger.tap("Indicator, acme, row 30, Indicator, Other ticks, #7, Down")
        end = position(finger)
        assert [player["shares"]["cataldo"] for player in end["players"].values()] == [2, 2, 0]
        assert (finger.cash(), end["kitty"], end["row"]) == ([10, 9988, 4700], 2300, 23)


async def test_a_trade_is_one_entry_and_a_timed_game_goes_to_the_richest(tmp_path):
    table = new_table(GM)
    play(table, "buy player=Ann deed=the-saint\nmortgage deed=the-saint\nmove from=bank to=Bo items=keeper:1")
    table.act("time-limit", {"minutes": 5})
    async with launch(saved_game(table, tmp_path)) as finger:
        assert "5 min" in finger.text
        await finger.tap("player-1, Trade, player-2, player-1 deed:the-saint, player-2 keeper")
        await finger.tap("player-2 cash, +$50, +$50, +$10, OK, Trade, More, End the game, Confirm")
        assert finger.actions()[4:] == ["trade", "end"]
        assert finger.cash() == [1477, 1360, 1470] and position(finger)["winner"] == "Ann"


async def test_taking_over_a_game_from_paper(tmp_path):
    async with launch() as finger:
        await finger.tap("New game, + Jeep, + Handcuffs, Take over")
        await finger.tap("cash, +$500, +$100, +$100, +$3, OK, fire-island, blue, Done")
        await finger.tap("fire-island, 3 bars, keeper, #1, OK, Next")
        await finger.tap("cash, #85, OK, the-saint, Done, the-saint, Mortgaged, #100, Save")
        await finger.tap("Status, straight-city, Rolls missed, 2, Next, Play")
        end = position(finger)
        assert (
            finger.cash() == [703, 85]
            and end["bank"]["bars"] == 27
            and end["deeds"]["the-saint"]["mortgaged"]
        )
        assert end["players"]["Jeep"]["keepers"] == 1 and end["players"]["Handcuffs"]["misses"] == 2
