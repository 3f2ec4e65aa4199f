"""A landing by touch: the player, the space, and the choice that it leaves."""

import pytest

from banker.games.oneupmanship.board_spaces import Space
from banker.storage.remembered_boxes import remembered_box
from tests.support.finger import PHONE, SIZES, launch, saved_game
from tests.support.games import OU, new_table, play
from tests.support.market_evening import SET_UP, MarketEvening


@pytest.fixture
def game(tmp_path):
    def prepared(script="buy-shares player=Ann company=acme count=10"):
        play(table := new_table(OU, "Ann", "Bo", "Cy", "Di"), script)
        return saved_game(table, tmp_path)

    return prepared


@pytest.mark.parametrize(("size", "wrong"), [(SIZES[0], 0), (SIZES[1], 11), (PHONE, 11)], ids=str)
async def test_forty_turns_from_an_empty_data_folder_agree_with_paper(size, wrong):
    async with launch(size=size) as finger:
        await finger.tap(SET_UP)
        await MarketEvening(finger, size[0], wrong).play(40)
        with finger.saved() as table:
            assert table.faults() == [] and {"land", "sell-shares", "meeting"} <= set(finger.actions())
        assert ("drop-space" in finger.actions()) == bool(wrong)


async def test_every_space_fits_with_four_players_and_no_tile_moves(game):
    async with launch(game()) as finger:
        before = finger.controls["player-4"][1:5]
        await finger.tap("player-1")
        assert "▼" not in finger.controls and finger.controls["player-4"][1:5] == before
        assert finger.text_of("company acme 3 9") == "+3 $9 +$90"
        assert finger.text_of("broker-fee 15") == "+15 −$100 Broker Fee"


async def test_a_wrong_space_is_undone_from_its_panel_and_the_dividend_is_paid_once(game):
    async with launch(game()) as finger:
        await finger.tap("player-1, company acme 2 4, Undo the landing, player-1, company acme 3 9, buy 5")
        await finger.tap("History, entry 6, Void, Confirm, Back, player-1, This landing, buy 10")
        assert finger.cash()[0] == 4610 + 90 - 360


async def test_a_tick_by_hand_does_not_end_the_landing(game):
    async with launch(game()) as finger:
        await finger.tap("player-1, company acme 3 9, buy 5, Indicator, tick -1, player-1, company acme 3 9")
        assert "has just landed on this very space" in finger.text
        await finger.tap("Cancel, This landing, buy 1")
        assert finger.actions()[-4:] == ["land", "buy-shares", "tick", "buy-shares"]


async def test_a_panel_will_not_undo_what_another_tab_has_entered_since(game):
    async with launch(game()) as finger:
        await finger.tap("player-1, company acme 3 9")
        with finger.saved() as other:
            play(other, "bonus player=Bo")
        await finger.tap("Undo the landing")
        assert "entered since the landing" in finger.text and finger.actions()[1:] == ["land", "bonus"]


async def test_a_wrong_space_is_corrected_by_tapping_the_right_one(game):
    async with launch(game()) as finger:
        await finger.tap("player-1, company acme 3 9, buy 5, History, entry 3, space, broker-fee 15, Confirm")
        assert finger.cash()[0] == 4610 - 100 - 5 * 24


async def test_a_space_that_is_not_listed_replaces_a_suggestion_for_later_games_too():
    async with launch() as finger:
        await finger.tap(f"{SET_UP}, player-1, Not listed, company acme, tick -2, $7, company acme 3 9")
        assert finger.actions()[1:] == ["drop-space", "land"] and "ACME at $41" in finger.text
        await finger.tap("Back, More, New game, Start, player-2")
        assert "company acme -2 7" in finger.controls and "company acme 3 9" not in finger.controls
        await finger.tap(
            "Cancel, More, Deed cards, Spaces, vegas -4, Confirm, Add a space, do-or-die, tick -4"
        )
    assert remembered_box(OU).seen == {
        Space("company", 3, "acme", 9): False,
        Space("company", -2, "acme", 7): True,
        Space("vegas", -4): False,
        Space("do-or-die", -4): True,
    }


async def test_a_player_who_sells_or_draws_the_bonus_stays_chosen(game):
    async with launch(game()) as finger:
        await finger.tap("player-1, Sell, all acme, bonus player-1, taxman 15, bonus player-2")
        assert finger.actions()[1:] == ["sell-shares", "bonus", "land", "bonus"] and "Undo" in finger.controls


async def test_the_ego_buildings_owner_is_shown_no_lease(game):
    script = "move from=bank to=Ann items=empire\nplace deed=empire level=5\nmove from=bank to=Bo items=cvc"
    async with launch(game(script)) as finger:
        await finger.tap("player-1")
        assert "No lease" in finger.text_of("deed cvc 4")
        await finger.tap("deed cvc 4, cvc")
        assert "No lease" in finger.text_of("player-1") and finger.text_of("player-3") == "Cy"


async def test_the_forced_sale_says_what_it_costs(game):
    async with launch(game("buy-shares player=Ann company=acme count=128")) as finger:
        await finger.tap("player-1, black-thursday -15")
        assert finger.text_of("Sell and settle") == (
            "Sell 64 ACME shares, and settle They fetch $1,280, which is $2,176 under the board price"
        )
        await finger.tap("Sell and settle")
        assert finger.cash()[0] == 8 and "Undo" in finger.controls
