"""A phone's bid arrives while the Banker's finger is down."""

from playwright.sync_api import expect

from screens.kit.guard import JUST_CHANGED, SETTLE_SECONDS
from tests.support.browser import Tablet
from tests.support.finger import saved_game
from tests.support.games import GM, new_table
from tests.support.phones import actions, fill, seated, send


def test_no_control_of_an_auction_acts_on_a_bid_that_the_banker_has_not_seen(browser, serve, tmp_path):
    server = serve(path := saved_game(new_table(GM), tmp_path))
    banker = Tablet(browser, server.banker)
    bo = seated(browser, server, banker, "Bo")
    banker.tap("player-1", "Auction", "fire-island")

    def finger(point=None):
        banker.touch("Start", (0, point), at=0) if point else banker.touch("End", at=0.2)

    def mouse(point=None):
        if point:
            banker.page.mouse.move(*point)
        (banker.page.mouse.down if point else banker.page.mouse.up)()

    for pointer, control, amount in (
        (finger, "Sold", 200),
        (finger, "raise 1 player-1", 300),
        (finger, "Take back", 400),
        (finger, "Call it off", 450),
        (mouse, "Call it off", 500),
    ):
        banker.tap("raise 1 player-3")
        fill(bo, "Other bid", bid=amount)
        pointer(banker.point(control))
        send(bo)
        banker.sees(f"to Bo for ${amount}")
        banker.skip(SETTLE_SECONDS)  # so that only what it came down on can tell
        pointer()
        banker.sees(JUST_CHANGED)
        assert f"to Bo for ${amount}" in banker.text and actions(path, 1) == ([], [1470] * 3)
    banker.tap("raise 1 player-3", "player-1", "6", "0", "0")
    fill(bo, "Other bid", bid=900)
    finger(banker.point("OK"))
    send(bo)
    banker.sees("Bo's bid of $900")
    finger()
    banker.sees(JUST_CHANGED)
    banker.tap("Back", "Sold")
    expect(bo.page.locator("#auction")).to_be_hidden()
    assert actions(path, 1) == (["buy"], [1470, 570, 1470])


def test_a_wallet_announces_bids_keeps_its_focus_and_closes_a_form_on_back(browser, serve, tmp_path):
    server = serve(saved_game(new_table(GM), tmp_path))
    banker = Tablet(browser, server.banker)
    page = (bo := seated(browser, server, banker, "Bo")).page
    page.evaluate("scrollTo(0, 9999)")
    banker.tap("player-1", "Auction", "fire-island")
    expect(page.get_by_role("log")).to_contain_text("Auction: Fire Island")
    expect(page.get_by_role("log")).to_be_in_viewport()
    page.get_by_role("button", name="$10", exact=True).focus()
    banker.tap("raise 3 player-3")
    expect(page.get_by_role("log")).to_contain_text("Cy bids $50")
    expect(page.get_by_role("button", name="$60", exact=True)).to_be_focused()
    fill(bo, "Other bid", bid=77)
    expect(page.locator("dialog h1")).to_have_text("Bid for Fire Island")
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.get_by_role("button", name="Pay someone")).to_be_visible()
