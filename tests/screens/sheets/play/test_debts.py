"""Debts at awkward moments: with figures unknown, with no bars left, at the end, and on leaving."""

import re
from datetime import timedelta

import pytest

from banker.accounts import BANK
from banker.errors import Refused
from ledger.records import Transfer
from screens.sheets.play import timer
from tests.support.finger import PHONE, SIZES, launch, saved_game
from tests.support.games import GM, OU, box_of, new_table, play
from tests.support.tour import NAMES


def in_debt(folder, script="", **options):
    table = new_table(GM, **options)
    play(table, f"{script}\npay from=Ann to=Bo amount=1700 reason=rent")
    return saved_game(table, folder)


async def test_ending_with_a_rent_owed_leads_to_the_debt_which_shows_that_time_is_up(tmp_path, monkeypatch):
    monkeypatch.setattr(timer, "time_left", lambda *_: timedelta(0))
    async with launch(in_debt(tmp_path, "move from=bank to=Ann items=fire-island,the-saint")) as finger:
        await finger.tap("Clock")
        assert "Unless it is settled first, Bo gets nothing" in finger.text
        await finger.tap("debt player-1")
        assert "Time is" in finger.text and "Clock" in finger.controls
        await finger.tap("mortgage fire-island, mortgage the-saint, Settle, Clock, Confirm")
        assert "Bo wins" in finger.text


async def test_leaving_is_always_confirmed_and_a_debtor_is_offered_better_ways(tmp_path):
    async with launch(in_debt(tmp_path)) as finger:
        await finger.tap("More, Players, leave player-3")
        assert finger.actions() == ["pay"]
        await finger.tap("Confirm, More, Players, leave player-1")
        assert {"Settle", "Bankrupt", "Do it anyway"} <= finger.controls.keys()
        await finger.tap("Bankrupt, Confirm")
        assert finger.cash() == [0, 2940, 0]


async def test_missing_mortgage_values_are_counted_and_taken_in_one_go(tmp_path):
    script = "move from=bank to=Ann items=fire-island,the-saint,hunky-power"
    async with launch(in_debt(tmp_path, script, box=box_of(f"{GM}-bare"))) as finger:
        await finger.tap("Debt")
        assert "3 values" in finger.text
        await finger.tap("Enter them")
        assert "3 figures to go" in finger.text
        await finger.tap("#205, Save, #100, Save, #75, Save")
        assert "Could pay $1,850" in finger.text and "Enter them" not in finger.controls


async def test_a_bathhouse_that_cannot_become_bars_gives_the_real_reason(tmp_path):
    streets = [deed.id for deed in box_of(GM).deeds.values() if deed.group not in (None, "blue")]
    script = [f"move from=bank to=Cy items={','.join(streets)}", "move from=bank to=Ann items=fire-island"]
    script += ["place deed=fire-island level=5", *(f"place deed={street} level=4" for street in streets)]
    async with launch(in_debt(tmp_path, "\n".join(script))) as finger:
        await finger.tap("Debt")
        assert "and this takes 4" in finger.text and "figure unknown" not in finger.text
        assert "sell fire-island" not in finger.controls and "clear fire-island" in finger.controls


async def test_standings_are_unranked_until_their_missing_figures_are_entered(tmp_path):
    async with launch(in_debt(tmp_path, "move from=bank to=Cy items=main-street")) as finger:
        await finger.tap("Worth")
        assert "1. " not in finger.text
        await finger.tap("Enter missing figures, #65, Save")
        assert "1. Cy" in finger.text


async def test_a_caution_is_asked_about_and_leaves_no_mark(tmp_path):
    async with launch(saved_game(new_table(GM), tmp_path)) as finger:
        await finger.tap("player-1, Straight City, salary player-1")
        assert "Is that right?" in finger.text and finger.actions() == ["straight-city"]
        await finger.tap("Confirm")
        assert finger.cash()[0] == 1673 and not finger.sheet.table.head.overridden


async def test_a_deed_of_unknown_price_is_not_offered_for_a_pill_at_nothing(tmp_path):
    table = new_table(OU)
    play(table, "move from=bank to=Ann items=trophy:7\nclaim player=Ann\npill player=Bo")
    play(table, "add-deed name=Annex\nmove from=bank to=Ann items=annex")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("Choose another, player-1 deed:annex")
        assert "more to choose" not in finger.text
        await finger.tap("Enter it, #900, Save")
        assert "$4,100 more to choose" in finger.text


@pytest.mark.parametrize("size", [*SIZES, PHONE], ids=str)
@pytest.mark.parametrize("players", [4, 8])
async def test_a_debt_leaves_a_players_status_in_sight_and_no_word_is_cut(size, players, tmp_path):
    table = new_table(GM, *NAMES[:players])
    play(table, "straight-city player=Cy\npay from=Cy to=Bo amount=5000 reason=rent")
    async with launch(saved_game(table, tmp_path), size) as finger:
        assert re.search(r"Owes(·| \$5,000 )(Straight|SC)\b", finger.text_of("player-3"))


async def test_lift_says_what_it_takes_when_the_owner_has_less(tmp_path):
    play(table := new_table(GM), "move from=bank to=Ann items=the-saint\nmortgage deed=the-saint")
    play(table, "count holder=Ann item=cash total=20")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("the-saint")
        assert "Ann has $20, and this takes $110" in finger.text_of("lift the-saint")


def test_a_shortage_in_the_middle_of_a_build_gives_the_banks_true_count():
    play(table := new_table(GM), "move from=bank to=Ann items=fire-island,christopher-street")
    table.position.advance([Transfer(BANK, "lot:elsewhere", "bar", table.position.held(BANK, "bar") - 1)], [])
    with pytest.raises(Refused, match="has 1 bar left, and this takes more"):
        table.propose("improve", {"deed": ["fire-island", "christopher-street"], "level": [1, 1]})
