"""A request on the Banker's screen."""

import pytest

from banker.lobby.lobby import Lobby, SeatClaim
from banker.storage.boxes import shipped_box
from banker.table import Table
from tests.support import tour
from tests.support.finger import PHONE, SIZES, launch, saved_game
from tests.support.games import GM, OU, new_table, play
from tests.support.inspection import check_sheet
from tests.support.lobby import Seats

ID = "a" * 32


def arrive(finger, ask, **texts):
    seats = Seats(finger.app.session.table)
    seats.send("player-2", ask, texts).id = ID
    finger.app.session.served.phones.lobby = seats.lobby
    finger.app.painter.redraw()
    return seats


def purchase(finger):
    return arrive(finger, "buy acme", count="10")


@pytest.fixture
def path(tmp_path):
    return saved_game(new_table(OU), tmp_path)


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("taps", ["bonus player-1, Undo", "player-1, player-3, #35", "More"])
async def test_it_appears_in_words_moves_no_control_and_one_tap_posts_it(taps, size, path):
    async with launch(path, size, served=tour.served()) as finger:
        await finger.tap(taps)
        sheet, places = finger.sheet, {name: placed[1:3] for name, placed in finger.controls.items()}
        purchase(finger)
        assert {name: finger.controls[name][1:3] for name in places} == places
        assert (
            finger.controls["From the phones"].cell.label
            == "Bo asks: “Bo bought 10 ACME shares at $39 for $390”"
        )
        await finger.tap(f"agree {ID}")
        assert finger.cash()[1] == 4610 and finger.sheet is sheet and "From the phones" not in finger.controls
        if "#35" in taps:
            await finger.tap("Lease")
            assert finger.cash() == [4965, 4610, 5035]


async def test_a_finger_that_was_already_falling_approves_nothing(path):
    async with launch(path, served=tour.served()) as finger:
        purchase(finger)
        await finger.press(f"agree {ID}", after=0.3)
        assert finger.actions() == []


async def test_changed_terms_wait_for_the_player_and_are_then_shown_old_and_new(path):
    async with launch(path, served=tour.served()) as finger:
        seats = purchase(finger)
        with Table.open(path) as elsewhere:
            play(elsewhere, "tick by=4")
        await finger.tap(f"agree {ID}")
        assert finger.actions() == ["tick"] and "Bo must agree again" in finger.text
        assert f"agree {ID}" not in finger.controls
        seats.agree("player-2")
        await finger.tap(f"More, From the phones, agree {ID}")
        assert "$390" in finger.text and "$350" in finger.text and finger.actions() == ["tick"]
        await finger.tap("Confirm")
        assert finger.cash()[1] == 4650


async def test_a_payment_that_opens_a_debt_says_so_to_both(path):
    async with launch(path, served=tour.served()) as finger:
        seats = arrive(finger, "pay", to="player-1", amount="50000", reason="card")
        await finger.tap(f"agree {ID}")
        assert "opens a debt" in finger.text and finger.actions() == []
        await finger.tap("Confirm")
        assert seats.requests("player-2")[0]["state"] == "Entered as a debt, with no cash moved"


async def test_two_tabs_that_both_approve_post_it_once(path):
    async with launch(path, served=tour.served()) as first, launch(path, served=tour.served()) as second:
        for finger in (first, second):
            purchase(finger)
        tap = second.controls[f"agree {ID}"].cell.tap
        await first.tap(f"agree {ID}")
        second.now += 1
        second.app.session.press(tap)
        assert first.actions() == ["buy-shares"]


async def test_it_meets_the_same_warnings_and_can_be_declined(tmp_path):
    async with launch(saved_game(new_table(GM), tmp_path), served=tour.served()) as finger:
        seats = arrive(finger, "pay", to="player-1", amount="5", reason="something else")
        await finger.tap(f"agree {ID}")
        assert "Against the rules" in finger.text and finger.actions() == []
        await finger.tap(f"Cancel, From the phones, decline {ID}")
        assert seats.requests("player-2")[0]["declined"] and "Nothing is waiting" in finger.text


async def test_a_tab_says_when_another_game_is_being_played(path, tmp_path):
    with new_table(GM, path=tmp_path / "next.db") as other:
        lobby = Lobby(other.identity, str(other.ledger.path))
    async with launch(path, served=tour.served()) as finger:
        finger.app.session.served.phones.lobby = lobby
        await finger.tap("Indicator, tick +1")
        assert "Another game is being played" in finger.controls["From the phones"].cell.label
        await finger.tap("Go to it")
        assert finger.app.session.table.identity == lobby.game


async def test_one_that_is_withdrawn_while_it_is_looked_at_is_not_posted(path):
    async with launch(path, served=tour.served()) as finger:
        arrive(finger, "pay", to="player-1", amount="50000", reason="card")
        await finger.tap(f"Indicator, tick +1, agree {ID}")
        finger.app.session.served.phones.lobby.requests.clear()
        await finger.tap("Confirm")
        assert "no longer waiting" in finger.text and finger.actions() == ["tick"]


async def test_it_lapses_with_its_deed_and_follows_a_change_of_name(tmp_path):
    play(table := new_table(OU, box=shipped_box(OU)), "confirm-ladders\nmove from=bank to=Bo items=empire")
    async with launch(saved_game(table, tmp_path), served=tour.served()) as finger:
        arrive(finger, "mortgage empire")
        play(finger.app.session.table, "trade a=Bo b=Cy a-gives=empire\nfigure name=empire.price value=1250")
        await finger.tap("More, From the phones")
        assert "can no longer ask" in finger.text and f"agree {ID}" not in finger.controls
        arrive(finger, "pay", to="player-1", amount="5", reason="something else")
        play(finger.app.session.table, "rename player=Ann name=Zed")
        await finger.tap("Back")
        assert finger.controls["From the phones"].cell.label == "Bo asks: “Bo paid Zed $5 (something else)”"


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_a_phone_is_let_in_while_the_others_still_scan_the_code(size, path, tmp_path):
    async with launch(path, size, tour.served(), tour.browser()) as finger:
        session = finger.app.session
        session.served.phones.lobby = Lobby(
            session.table.identity, claims=[claim := SeatClaim(ID, "player-2")]
        )
        await finger.tap(f"More, Phones, Players' code, agree seat {claim.code}")
        assert (
            session.served.phones.lobby.seats == {"player-2": ID} and finger.sheet.title == "Players' phones"
        )


@pytest.mark.parametrize("size", [*SIZES, PHONE], ids=str)
async def test_a_card_is_confirmed_from_the_final_screen(size, tmp_path):
    play(table := new_table(GM, box=shipped_box(GM)), "end")
    async with launch(saved_game(table, tmp_path), size, served=tour.served()) as finger:
        arrive(finger, "card the-saint", price="200")
        await check_sheet(finger)
        await finger.tap("From the phones")
        await check_sheet(finger)
        await finger.tap(f"agree {ID}, Confirm")
        assert finger.actions() == ["end", "copy-card"]


async def test_a_request_that_lapsed_with_the_game_leaves_the_final_screen_alone(path):
    async with launch(path, served=tour.served()) as finger:
        purchase(finger)
        await finger.tap("More, End the game, Confirm")
        assert "Rematch" in finger.controls and "From the phones" not in finger.controls


async def test_a_list_that_moves_up_under_the_finger_approves_nothing(path):
    async with launch(path, served=tour.served()) as finger:
        seats = purchase(finger)
        second = seats.send("player-3", "income")
        await finger.tap("From the phones")
        x, y = finger.controls[f"agree {ID}"][1:3]
        seats.lobby.decide("decline", ID)
        finger.app.painter.redraw(news=True)
        assert finger.controls[f"agree {second.id}"][1:3] == (x, y)
        await finger.tap_at(x + 2, y + 1, after=0.3)
        assert finger.actions() == [] and "The screen changed as you tapped" in finger.text
        await finger.tap(f"agree {second.id}")
        assert finger.actions() == ["bonus"]


@pytest.mark.parametrize("size", [*SIZES, PHONE], ids=str)
async def test_one_tap_lets_in_every_returning_phone_and_no_stranger(size, path):
    async with launch(path, size, served=tour.served()) as finger:
        claims = [SeatClaim(f"{seat}" * 8, f"player-{seat}", returning=seat < 3) for seat in (1, 2, 3)]
        finger.app.session.served.phones.lobby = lobby = Lobby(
            finger.app.session.table.identity, claims=claims
        )
        finger.app.painter.redraw(news=True)
        assert finger.controls["From the phones"].cell.label == "The phones of Ann and Bo are back"
        await check_sheet(finger)
        await finger.tap(("From the phones, " if size == PHONE else "") + "agree all seats")
        assert lobby.seats == {"player-1": "11111111", "player-2": "22222222"}


async def test_a_purchase_at_unchecked_prices_leads_the_banker_to_the_check(tmp_path):
    table = new_table(OU, box=shipped_box(OU))
    async with launch(saved_game(table, tmp_path), served=tour.served()) as finger:
        await finger.tap("Back")
        purchase(finger)
        await finger.tap(f"More, From the phones, agree {ID}")
        assert "Check the stock board" in finger.text
        await finger.tap("They match my board")
        assert "$390" in finger.text and finger.actions() == ["confirm-ladders"]


async def test_the_banker_enters_every_figure_of_a_rent_and_the_player_agrees_once(tmp_path):
    play(table := new_table(GM, box=shipped_box(GM)), "move from=bank to=Bo items=castro-street")
    async with launch(saved_game(table, tmp_path), served=tour.served()) as finger:
        seats = arrive(finger, "claim castro-street", player="player-1")
        await finger.tap(f"agree {ID}")
        for taps in ("#50, Save", "red", "3"):
            assert not seats.requests("player-2")[0]["answerable"]
            await finger.tap(taps)
        assert not finger.app.session.depth and "$50" in seats.requests("player-2")[0]["words"]
        seats.agree("player-2")
        finger.app.painter.redraw(news=True)
        assert finger.text_of(f"agree {ID}") == "Approve"
        await finger.tap(f"agree {ID}")
        assert finger.cash() == [1420, 1520, 1470]


async def test_what_was_paid_by_hand_while_its_request_waited_needs_a_look(path):
    async with launch(path, served=tour.served()) as finger:
        await finger.tap("bonus player-2")
        arrive(finger, "income")
        for taps, label in (
            ("bonus player-1", "Approve"),
            ("bonus player-2, Undo", "Approve"),
            ("Redo", "Look"),
        ):
            await finger.tap(taps)
            assert finger.text_of(f"agree {ID}") == label
        await finger.tap(f"agree {ID}")
        assert "This was entered while it waited" in finger.text and finger.cash()[1] == 7000


async def test_the_same_cash_entered_by_another_action_needs_a_look_too(path):
    async with launch(path, served=tour.served()) as finger:
        await finger.tap("bonus player-1")
        arrive(finger, "income")
        await finger.tap("bank, player-2, #1000, Pay")
        assert finger.text_of(f"agree {ID}") == "Look"


async def test_a_landing_that_the_banker_has_just_entered_needs_a_look(tmp_path):
    play(table := new_table(OU), "move from=bank to=Bo items=acme:10")
    async with launch(saved_game(table, tmp_path), served=tour.served()) as finger:
        arrive(finger, "land acme", which="ACME, +3, $9 a share")
        assert finger.text_of(f"agree {ID}") == "Approve"
        await finger.tap(f"player-2, company acme 3 9, Back, agree {ID}")
        assert "just landed on this very space" in finger.text and finger.actions() == ["move", "land"]


async def test_taking_a_seat_back_asks_first(path):
    async with launch(path, served=tour.served()) as finger:
        lobby = purchase(finger).lobby
        await finger.tap("More, Phones, player-2")
        await check_sheet(finger)
        await finger.tap("Leave it")
        assert "player-2" in lobby.seats
        await finger.tap("player-2, Take it back")
        assert "player-2" not in lobby.seats and finger.sheet.title == "Phones"
