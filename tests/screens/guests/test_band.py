"""A request on the Banker's screen."""

import pytest

from banker.table import Table
from screens.room import Request, Room, effect_of
from tests.support import tour
from tests.support.finger import SIZES, launch, saved_game
from tests.support.games import GM, OU, new_table, play

ID = "a" * 32


def arrive(finger, verb, answers, words="buy 10 ACME shares"):
    table = finger.app.desk.table
    effect = effect_of(table.propose(verb, answers, override=True))
    request = Request(ID, "player-2", verb, answers, words, "", effect)
    finger.app.desk.browser.room = Room(table.identity, requests=[request])
    finger.app.surface.redraw()


def purchase(finger):
    arrive(finger, "buy-shares", {"player": "player-2", "company": "acme", "count": 10})


@pytest.fixture
def path(tmp_path):
    return saved_game(new_table(OU), tmp_path)


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("taps", ["tick +1, Undo", "player-1, player-3, #35", "More"])
async def test_it_appears_in_words_moves_no_control_and_one_tap_posts_it(taps, size, path):
    async with launch(path, size, browser=tour.browser()) as finger:
        await finger.tap(taps)
        sheet, places = finger.sheet, {name: placed[1:3] for name, placed in finger.controls.items()}
        purchase(finger)
        assert {name: finger.controls[name][1:3] for name in places} == places
        assert finger.controls["From the phones"].cell.label == "Bo asks to buy 10 ACME shares: −$390"
        await finger.tap(f"agree {ID}")
        assert finger.cash()[1] == 4610 and finger.sheet is sheet and "From the phones" not in finger.controls
        if "#35" in taps:
            await finger.tap("Lease")
            assert finger.cash() == [4965, 4610, 5035]


async def test_a_finger_that_was_already_falling_approves_nothing(path):
    async with launch(path, browser=tour.browser()) as finger:
        purchase(finger)
        await finger.press(f"agree {ID}", after=0.3)
        assert finger.actions() == []


async def test_it_is_shown_again_when_the_position_has_changed_it(path):
    async with launch(path, browser=tour.browser()) as finger:
        purchase(finger)
        with Table.open(path) as elsewhere:
            play(elsewhere, "tick by=4")
        await finger.tap(f"agree {ID}")
        assert finger.actions() == ["tick"] and "10 ACME shares at $35" in finger.text
        await finger.tap("Cancel")
        assert finger.controls[f"agree {ID}"].cell.label == "Look"
        await finger.tap(f"agree {ID}, Confirm")
        assert finger.cash()[1] == 4650


async def test_two_tabs_that_both_approve_post_it_once(path):
    async with launch(path, browser=tour.browser()) as first, launch(path, browser=tour.browser()) as second:
        for finger in (first, second):
            purchase(finger)
        tap = second.controls[f"agree {ID}"].cell.tap
        await first.tap(f"agree {ID}")
        second.now += 1
        second.app.desk.press(tap)
        assert first.actions() == ["buy-shares"]


async def test_it_meets_the_same_warnings_and_can_be_declined(tmp_path):
    sent = []
    async with launch(saved_game(new_table(GM), tmp_path), browser=tour.browser(sent)) as finger:
        arrive(finger, "pay", {"from": "player-2", "to": "player-1", "amount": 5}, "pay Ann $5")
        await finger.tap(f"agree {ID}")
        assert "Against the rules" in finger.text and finger.actions() == []
        await finger.tap(f"Cancel, From the phones, decline {ID}")
        assert sent == [("decision", ["decline", ID])] and "Nothing is waiting" in finger.text


async def test_a_tab_says_when_another_game_is_being_played(path, tmp_path):
    with new_table(GM, path=tmp_path / "next.db") as other:
        room = Room(other.identity, str(other.ledger.path))
    async with launch(path, browser=tour.browser()) as finger:
        finger.app.desk.browser.room = room
        await finger.tap("tick +1")
        assert "Another game is being played" in finger.controls["From the phones"].cell.label
        await finger.tap("Go to it")
        assert finger.app.desk.table.identity == room.game
