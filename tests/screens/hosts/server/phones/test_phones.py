"""A Banker and three phones in Chromium."""

import pytest
from playwright.sync_api import expect

from banker.games.catalogue import GAMES
from banker.storage import data_folder, remembered_boxes
from banker.table import Table
from tests.support.browser import Tablet
from tests.support.finger import saved_game
from tests.support.games import GM, OU, new_table, play
from tests.support.phones import actions, approve, ask, seated


def test_each_kind_of_request_in_oneupmanship_through_a_restart(browser, serve, tmp_path):
    play(table := new_table(OU, "Ann", "<b>Bo</b>", "Cy"), "move from=bank to=Ann items=cvc,trophy:1")
    server = serve(path := saved_game(table, tmp_path))
    banker = Tablet(browser, server.banker)
    ann, bo, cy = (seated(browser, server, banker, name) for name in ("Ann", "<b>Bo</b>", "Cy"))

    ask(ann, "Pay someone", Who_is_paid=["<b>Bo</b>"], How_much="$1,250", What_for=["A card"])
    expect(ann.page.locator("#open")).to_contain_text("Waiting for the Banker")
    approve(banker, ann)
    expect(bo.page.get_by_role("log")).to_contain_text("+$1,250 Ann paid <b>Bo</b> $1,250")
    for button, answers in (
        ("Build · CVC", {"How_many_stories": 2}),
        ("Lease · CVC", {"Which_player": ["Cy"]}),
        ("Mortgage · CVC", {}),
        ("Lift", {}),
    ):
        ask(ann, button, **answers)
        approve(banker, ann)

    # The price moves while Cy's purchase waits, so Cy and then the Banker are shown it again.
    ask(cy, "Buy shares · ACME", How_many=10)
    banker.tap("The indicator", "+4")
    cy.page.get_by_role("button", name="Agree").tap()
    banker.page.locator('[name^="agree "]').wait_for()
    banker.press("Look")
    banker.sees("10 ACME shares at $35")
    approve(banker, cy, "Confirm")
    expect(cy.page.locator("#cards article", has_text="ACME")).to_contain_text("Value$350Paid$350")

    ask(cy, "Landing · ACME", Which_space=["ACME, +1, $4 a share"])
    approve(banker, cy)
    expect(cy.page.get_by_role("log")).to_contain_text("+$40 Cy drew a $40 dividend")

    # Cy's sale reaches the server twice, which is then killed with it waiting.
    cy.page.route("**/players/request", lambda route: (route.fetch(), route.continue_()))
    ask(cy, "Sell shares · ACME", How_many=4)
    server.stop()
    expect(cy.page.locator("#trouble")).to_contain_text("Reconnecting")
    serve(port=server.port)
    expect(cy.page.locator("#trouble")).to_be_hidden()
    expect(cy.page.locator("#open article")).to_have_count(1)
    approve(banker, cy)

    ann.page.get_by_text("Offer a trade").tap()
    for answer in ("Decline", "Accept"):
        ask(ann, "Trade · Cy", CVC=True, ACME_shares=6)
        assert "Approve" not in banker.text
        cy.page.get_by_role("button", name=answer).tap()
        expect(ann.page.locator("main")).to_contain_text(
            "Cy declined it" if answer == "Decline" else "Waiting for the Banker"
        )
    approve(banker, ann)
    posted = [
        "pay",
        "build",
        "lease",
        "mortgage",
        "lift",
        "tick",
        "buy-shares",
        "land",
        "sell-shares",
        "trade",
    ]
    assert actions(path, 2)[0] == posted and actions(path, 2)[1][1] == 6250

    ask(bo, "Pay someone", Who_is_paid=["The Bank"], How_much=5, What_for=["A card"])
    for label in ("More", "Phones", "<b>Bo</b>, has a phone", "Take it back"):
        banker.press(label)
    bo.page.reload()
    expect(bo.page.locator("main")).to_contain_text("The Banker has taken your seat back")
    assert "asks" not in banker.text and actions(path, 2)[0] == posted
    assert [device.errors for device in (banker, ann, bo, cy)] == [[]] * 4


def test_guests_enter_the_box_that_ships_and_the_display_follows(browser, serve):
    Table.create(path := data_folder.new_game_path(GM), GAMES[GM], ["Ann", "Bo"]).close()
    server = serve(path)
    banker, display = (
        Tablet(browser, server.banker),
        Tablet(browser, server.players.replace("players", "board")),
    )
    ann = seated(browser, server, banker, "Ann")
    ann.page.get_by_text("Copy a deed's card").tap()
    red = {"The_nearest_colour": ["Red"], "How_many_of_that_colour": 2, "Price_of_a_bar": 100}
    ask(ann, "Copy the card of Castro Street", **red, Price=230, Rent_with_no_bars=18)
    banker.press("Look")
    banker.sees("Rent with no bars")
    approve(banker, ann, "Confirm")
    ask(ann, "A street that is not listed", Its_name="<i>Pier</i>", The_nearest_colour=["Red"], Price=240)
    banker.press("Look")
    approve(banker, ann, "Confirm")
    box = remembered_boxes.remembered_box(GM)
    assert [(deed.name, deed.figures["price"]) for deed in box.groups["red"].deeds] == [
        ("Castro Street", 230),
        ("<i>Pier</i>", 240),
    ]

    with Table.open(path) as table:
        play(table, "buy player=Ann deed=castro-street\nbuy player=Ann deed=i-pier-i")
    expect(ann.page.locator("#deeds article", has_text="Castro Street")).to_contain_text("Rent today$36")
    ask(ann, "Build · Castro Street")
    approve(banker, ann)
    castro = display.page.locator(".deed", has_text="Castro Street")
    expect(castro.locator(".badge")).to_have_attribute("title", "Ann")
    expect(castro.locator(".pips i")).to_have_count(1)
    expect(display.page.locator("#players")).to_contain_text("$900")
    assert actions(path, 1) == (["copy-card", "copy-card", "buy", "buy", "build"], [900, 1470])
    for label in ("More", "Phones", "Rivals' cash"):
        banker.press(label)
    expect(display.page.locator("#players")).not_to_contain_text("$")


@pytest.mark.parametrize("then", ["looks", "plays"])
def test_phones_follow_the_game_being_played_and_not_one_that_is_looked_at(then, browser, serve, tmp_path):
    new_table(GM, "Di", "Ed", path=data_folder.new_game_path(GM)).close()
    with Table.open(next(data_folder.folder("games").iterdir())) as old:
        play(old, "salary player=Di")
    server = serve(saved_game(new_table(OU), tmp_path))
    phone, tablet, second = (Tablet(browser, url) for url in (server.players, server.banker, server.banker))
    for label in ("More", "Start screen", "Past games", "Gay Monopoly", *["Salary · Di"] * (then == "plays")):
        second.press(label)
    second.sees("Di drew")
    second.context.close()
    tablet.page.reload()
    tablet.sees("ACME")
    expect(phone.page.get_by_role("heading")).to_have_text(
        "Gay Monopoly" if then == "plays" else "Oneupmanship"
    )
    assert ("Go to it" in tablet.text) == (then == "plays")
