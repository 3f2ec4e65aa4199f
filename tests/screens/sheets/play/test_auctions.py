"""A lot goes to the highest standing bid, and bids last until the sale or until the auction is called off."""

import pytest

from banker.table import Table
from screens.hosts.cli import lines
from tests.support import tour
from tests.support.finger import PHONE, SIZES, launch, saved_game
from tests.support.games import GM, OU, new_table, play
from tests.support.inspection import check_sheet
from tests.support.lobby import Seats

ANN_LEADS = "player-3, Auction, fire-island, player-1, #160, Bid"
STANDS = "Ann's bid of $160 for Fire Island still stands."


@pytest.fixture
def path(tmp_path):
    return saved_game(new_table(GM), tmp_path)


async def test_a_sale_for_less_is_a_warning_that_names_the_bid(path):
    async with launch(path) as finger:
        await finger.tap(f"{ANN_LEADS}, player-2, #20")
        assert "Ann's bid of $160" in finger.text
        await finger.tap("OK")
        assert STANDS in finger.text and finger.actions() == []
        await finger.tap("Do it anyway")
        assert finger.cash() == [1470, 1450, 1470] and finger.app.session.table.head.overridden == (STANDS,)


@pytest.mark.parametrize(
    ("sale", "result"),
    [
        ("player=Bo bid=20", "warned"),
        ("player=Bo bid=160", "warned"),
        ("player=Ann bid=159", "warned"),
        ("player=Bo", "warned"),
        ("player=Ann", "warned"),
        ("player=Ann bid=160", "posted"),
        ("player=Bo bid=161", "posted"),
    ],
)
def test_an_action_line_meets_the_standing_bid_too(sale, result, path):
    with Table.open(path) as table:
        seats = Seats(table)
        seats.hold_auction("fire-island")
        seats.bid("player-1", 160)
    with Table.open(path) as table:
        play(table, "buy player=Cy deed=the-saint")
        reply = lines.do(table, f"buy deed=fire-island {sale}")
    assert (reply.result, STANDS in reply.message) == (result, result == "warned")


async def test_a_phones_purchase_at_the_printed_price_warns_both_sides(path):
    async with launch(path, served=tour.served()) as finger:
        seats = Seats(finger.app.session.table)
        seats.hold_auction("fire-island")
        seats.bid("player-1", 160)
        assert seats.form("player-2", "buy", {"deed": "fire-island"})["quote"]["warnings"] == [STANDS]
        request = seats.send("player-2", "buy", {"deed": "fire-island"})
        finger.app.session.served.phones.lobby = seats.lobby
        finger.app.painter.redraw(news=True)
        assert finger.text_of(f"agree {request.id}") == "Look"
        await finger.tap(f"agree {request.id}")
        assert STANDS in finger.text and finger.actions() == []


@pytest.mark.parametrize("size", [*SIZES, PHONE], ids=str)
async def test_bids_wait_through_back_other_business_and_a_restart(size, path):
    async with launch(path, size) as finger:
        await finger.tap(ANN_LEADS)
        await check_sheet(finger)
        await finger.tap("Back, salary player-2, player-2, Auction, the-saint, Back")
        await check_sheet(finger)
    async with launch(path, size) as finger:
        await finger.tap("Auction, Sold")
        assert finger.cash() == [1310, 1673, 1470] and "Auction" not in finger.controls


async def test_calling_it_off_asks_first_and_drops_the_bids(path):
    async with launch(path) as finger:
        await finger.tap(f"{ANN_LEADS}, Call it off, Go on bidding")
        assert "Ann bids" in finger.text
        await finger.tap("Call it off, Call it off")
        assert "Auction" not in finger.controls
        await finger.tap("player-2, fire-island")
        assert finger.actions() == ["buy"]


async def test_a_trophys_bids_end_with_its_sale_and_a_deeds_when_it_leaves_the_bank(tmp_path):
    async with launch(saved_game(new_table(OU), tmp_path)) as finger:
        table = finger.app.session.table
        await finger.tap("player-1, Trophy, Decline and auction, raise 1 player-2, Back, Back")
        assert "Bo's bid of $1,500 for a trophy" in lines.do(table, "buy-trophy player=Cy").message
        await finger.tap("player-1, deed cvc 4, Auction, raise 1 player-2, Back")
        play(table, "buy-trophy player=Bo bid=1500\nmove from=bank to=Cy items=cvc\nundo")
        assert table.auctions.open_in(table.position) == []


async def test_a_bankrupts_deed_cannot_go_unsold_while_a_bid_stands(tmp_path):
    table = new_table(GM)
    play(table, "move from=bank to=Cy items=fire-island\npay from=Cy to=bank amount=9000\nbankrupt player=Cy")
    async with launch(saved_game(table, tmp_path)) as finger:
        assert "No bids" in finger.controls
        await finger.tap("raise 1 player-1, Back, Auction")
        assert "No bids" not in finger.controls and "Ann bids" in finger.text
