"""A form or an auction on phones in Chromium, while the game moves under it."""

from contextlib import ExitStack
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from banker.storage import data_folder
from banker.table import Table
from screens.hosts.server.phones.routes import MOST_STREAMS
from tests.support.browser import NARROW, Tablet
from tests.support.finger import saved_game
from tests.support.games import OU, new_table, play
from tests.support.phones import actions, approve, ask, fill, seated, send

BLOCKED = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });"""


@pytest.fixture
def market(browser, serve, tmp_path):
    """The game's file, the Banker, and a function that seats a phone."""
    play(table := new_table(OU, "Ann", "Bo", "Cy", "Di"), "move from=bank to=Ann items=cvc")
    server = serve(path := saved_game(table, tmp_path))
    banker = Tablet(browser, server.banker)
    return path, banker, lambda name: seated(browser, server, banker, name)


def test_a_form_outlasts_a_moving_price_and_a_reload_and_a_debt_is_settled(market):
    path, banker, seat = market
    page = (ann := seat("Ann")).page
    fill(ann, "Buy shares · ACME", How_many=20)
    expect(page.locator("#quote .figure")).to_have_text("−$780")
    banker.tap("The indicator", "+4")
    expect(page.locator("#quote .figure")).to_have_text("−$700")
    page.reload()
    expect(page.locator("#quote .warning")).to_contain_text("$780")
    expect(page.get_by_label("How many")).to_have_value("20")
    send(ann)
    approve(banker, ann)
    assert actions(path, 2) == (["tick", "buy-shares"], [4300, 5000, 5000, 5000])

    with Table.open(path) as table:
        play(table, "pay from=Ann to=Cy amount=4500")
    for button in ("Mortgage", "Settle $4,500"):
        ask(ann, button)
        approve(banker, ann)
    assert actions(path, 4) == (["pay", "mortgage", "settle"], [350, 5000, 9500, 5000]) and ann.errors == []


def test_a_double_tap_accepts_once_and_three_phones_bid(market):
    path, banker, seat = market
    ann, bo, cy = map(seat, ("Ann", "Bo", "Cy"))
    ann.page.get_by_text("Offer a trade").tap()
    ask(ann, "Trade · Bo", CVC=True)
    expect(accept := bo.page.get_by_role("button", name="Accept")).to_be_enabled()
    accept.scroll_into_view_if_needed()
    box = accept.bounding_box()
    for _ in range(2):
        bo.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(bo.page.locator("#open")).to_contain_text("Waiting for the Banker")
    expect(bo.page.locator("#open button")).to_have_text(["Decline"])
    expect(ann.page.locator("#open button")).to_have_text(["Withdraw"])
    approve(banker, ann)
    assert actions(path, 2)[0] == ["trade"]

    for name in ("player-4", "deed empire -2", "Auction"):
        banker.tap(name)
    for phone in (ann, bo):
        phone.page.locator("#auction nav button").first.tap()
        expect(cy.page.locator("#auction")).to_contain_text("Ann bids" if phone is ann else "Bo bids")
    ask(cy, "Other bid", bid=977)
    expect(ann.page.locator("#auction .figure").first).to_have_text("$977")
    banker.press("Sold")
    expect(ann.page.locator("#auction")).to_be_hidden()
    assert actions(path, 4) == (["buy"], [5000, 5000, 4023, 5000])
    assert [device.errors for device in (banker, ann, bo, cy)] == [[]] * 4


def test_terms_that_moved_while_quotes_could_not_be_had_are_shown_old_and_new(market):
    _, banker, seat = market
    page = (ann := seat("Ann")).page
    fill(ann, "Buy shares · ACME", How_many=20)
    expect(page.locator("#quote .figure")).to_have_text("−$780")
    page.route("**/quote*", lambda route: route.abort())
    banker.tap("The indicator", "+4")
    expect(page.locator("#quote .refusal")).to_be_visible()
    page.unroute("**/quote*")
    expect(page.locator("#quote .figure")).to_have_text("−$700")
    expect(page.locator("#quote .warning")).to_contain_text("$780")


def test_two_guests_copy_the_cards_of_one_group_during_set_up(browser, serve):
    banker = Tablet(browser, (server := serve()).banker)
    for name in ("New game", "+ Jeep", "+ Handcuffs", "Copy cards"):
        banker.tap(name)
    red = {"The_nearest_colour": ["Red"], "How_many_of_that_colour": 2, "Price_of_a_bar": 100}
    phones = [seated(browser, server, banker, name) for name in ("Jeep", "Handcuffs")]
    for phone, street, price in zip(phones, ("Castro Street", "Main Street"), (230, 240), strict=True):
        phone.page.get_by_text("Copy a deed's card").tap()
        fill(phone, f"Copy the card of {street}", **red, Price=price)
    for phone in phones:
        send(phone)
        banker.press("Look")
        approve(banker, phone, "Confirm")
    banker.sees("Copy the cards")
    with Table.open(data_folder.last_played()) as table:
        assert sorted(deed.figures["price"] for deed in table.position.box.groups["red"].deeds) == [230, 240]


def test_with_no_cookies_or_storage_the_view_works_and_a_seat_says_what_it_needs(browser, serve, tmp_path):
    server = serve(saved_game(new_table(OU), tmp_path))
    phone = Tablet(browser, "about:blank", NARROW)
    phone.context.add_init_script(BLOCKED)
    phone.fingers.send("Network.enable")
    phone.context.route("**/*", _without_cookies(phone.context))
    phone.page.goto(server.players)
    phone.page.get_by_role("button", name="Ann", exact=True).tap()
    expect(phone.page.locator("body")).to_contain_text("A seat needs cookies")
    expect(phone.page.locator("#money .figure")).to_have_text("$5,000")
    assert phone.errors == []


def _without_cookies(context):
    def forget(route):
        context.clear_cookies()
        route.continue_(headers={key: text for key, text in route.request.headers.items() if key != "cookie"})

    return forget


def test_a_hidden_tab_gives_up_its_stream_so_that_seven_tabs_all_load(browser, serve, tmp_path):
    server = serve(saved_game(new_table(OU), tmp_path))
    tab = Tablet(browser, server.players, NARROW)
    for _ in range(7):
        expect(tab.page.get_by_role("button", name="Ann", exact=True)).to_be_visible()
        tab.page.evaluate("""() => {
            Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""")
        tab = Tablet(tab.context, server.players)


def test_a_phone_too_many_is_told_why_and_gets_in_when_there_is_room(browser, serve, tmp_path):
    server = serve(saved_game(new_table(OU), tmp_path))
    with ExitStack() as streams:
        for _ in range(MOST_STREAMS):
            streams.enter_context(urlopen(server.players.replace("/players?", "/players/events?")))
        page = Tablet(browser, server.players, NARROW).page
        expect(page.locator("#trouble")).to_contain_text("40 phones and displays are already connected")
    expect(page.get_by_role("button", name="Ann", exact=True)).to_be_visible()
