"""Oneupmanship by touch: buying, selling, the Wild Card, and the table's own questions."""

import pytest

from banker.storage.boxes import shipped_box
from tests.support.finger import SIZES, launch, saved_game
from tests.support.games import OU, new_table, play

HOLDING = (
    "buy-shares player=Ann company=acme count=10\nbuy-shares player=Ann company=fiasco count=4\ntick by=3"
)
PRICES = ["$118", "$76", "$62", "$36", "$58", "$94"]


@pytest.fixture
def game(tmp_path):
    def prepared(script=HOLDING):
        play(table := new_table(OU, "Ann", "Bo", "Cy", "Di"), script)
        return saved_game(table, tmp_path)

    return prepared


def labels(finger):
    return " | ".join(placed.cell.label for placed in finger.app.painter.arranged.placed) + finger.text


async def test_correcting_a_basket_offers_only_shares(game):
    async with launch(game("wild-card player=Ann from=bank shares=acme:5")) as finger:
        await finger.tap("History, entry 2")
        await finger.tap(next(name for name in finger.controls if name.startswith("shares")))
        assert {name.partition(":")[0] for name in finger.controls} == {"Back", "Done", "bank shares"}


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize(
    "taps",
    [
        "acme, player-1, Buy shares",
        "cataldo, player-1, Buy shares, Other",
        "acme, player-1, Meeting",
        "player-1, Sell",
        "player-1, Sell, some acme",
        "Indicator, tick +2, player-1, wild-card -2, bank acme",
    ],
)
async def test_the_prices_and_the_players_cash_stay_in_view(taps, size, game):
    async with launch(game(), size) as finger:
        await finger.tap(taps)
        figures = [
            "$4,342",
            *([] if "00" in finger.controls else PRICES),
        ]  # a keypad is too tall for the prices
        assert size == SIZES[2] or all(figure in finger.behind() for figure in figures)
        assert "▼" not in finger.controls


async def test_only_purchases_that_can_be_paid_for_are_offered(game):
    async with launch(
        game("count holder=Ann item=cash total=200\ncount holder=Bo item=cash total=0")
    ) as finger:
        await finger.tap("acme, player-1, Buy shares")
        assert {name for name in finger.controls if name[:3] in ("buy", "Max")} == {"buy 1", "buy 5", "Max"}
        await finger.tap("Other, #6, Buy")
        assert "5 is the most" in finger.text
        await finger.tap("Back, Back, Back, player-2, Buy shares")
        assert not {"buy 1", "Other", "Max"} & finger.controls.keys()


async def test_selling_shows_what_each_fetches_and_cost_and_is_one_entry(game):
    async with launch(game()) as finger:
        await finger.tap("player-1, Sell, some fiasco, #3, OK, all acme")
        assert all(
            words in labels(finger) for words in ("paid $390", "paid $268", "$360", "13 shares for $588")
        )
        await finger.tap("Sell")
        assert finger.actions()[3:] == ["sell-stock"] and finger.cash()[0] == 4342 + 588


async def test_a_forced_sale_shares_no_word_or_price_with_a_sale_before_the_roll(game):
    async with launch(game(f"{HOLDING}\npay from=Ann to=Bo amount=4400")) as finger:
        await finger.tap("player-1, Sell, enough acme")
        assert "Forced sale, after the roll" in finger.text and "3 shares for $60 That covers" in labels(
            finger
        ).replace(",", "")
        assert "Sell" not in finger.controls
        await finger.tap("Forced sale, Debt, Settle")
        assert finger.cash()[:2] == [2, 9400]


async def test_the_wild_card_is_one_basket_that_never_passes_the_cash(game):
    async with launch(game(f"{HOLDING}\nbuy-shares player=Cy company=acme count=7")) as finger:
        await finger.tap("Indicator, tick +2, player-2, wild-card -2, player acme")
        assert {"player-1", "player-3"} == {name for name in finger.controls if name.startswith("player")}
        assert "holds 10" in finger.text
        await finger.tap("player-3, Max, player fiasco, #2, OK, max dough")
        assert "88 shares for $4,986" in finger.text and "max acme" not in finger.controls
        await finger.tap("Buy")
        assert finger.actions()[6:] == ["wild-card"] and finger.cash() == [4342 + 152, 14, 5000, 5000]


@pytest.mark.parametrize(
    ("taps", "opening"),
    [("deed cvc 4, Auction", "$750"), ("Trophy, Decline and auction", "$1,500")],
)
async def test_an_auction_lists_only_those_who_could_win_it(taps, opening, game):
    async with launch(game("count holder=Cy item=cash total=700")) as finger:
        await finger.tap(f"player-1, {taps}")
        others = finger.controls.keys() - {"Back", "Call it off"}
        assert {name.rpartition(" ")[2] for name in others} == {"player-2", "player-4"}
        assert finger.text_of("raise 1 player-2") == opening
        await finger.tap("player-4, #1600, OK")
        assert finger.cash() == [5000, 5000, 700, 3400]


@pytest.mark.parametrize(
    ("taps", "gains"),
    [
        ("Staring Contest, lost to player-3", [-1000, 0, 1000, 0]),
        ("Alphabet Memory, won player-2", [-1000, 3000, -1000, -1000]),
        ("Liar's Poker, lost player-2", [1000, -3000, 1000, 1000]),
        ("Thumb War, paid by bank, won player-4, player-2, Card, Thumb War, won player-2", [0, 500, 0, 500]),
    ],
)
async def test_each_contest_asks_its_own_question(taps, gains, game):
    async with launch(game("tick by=1")) as finger:
        await finger.tap(f"player-1, Card, {taps}")
        assert finger.cash() == [5000 + gain for gain in gains]


async def test_free_lunch_is_taken_first_and_fines_go_to_it(game):
    async with launch(game("tick by=1")) as finger:
        await finger.tap("player-1, kitty")
        await finger.keys("enter")
        await finger.tap("player-2, Card")
        assert (
            finger.controls["To Free Lunch"].x < finger.controls["To the Bank"].x
            and "any fine" in finger.text
        )
        assert finger.cash()[0] == 7000


async def test_a_stake_that_is_too_large_is_refused_before_the_dice(game):
    async with launch(game("count holder=Bo item=cash total=40")) as finger:
        await finger.tap("player-1, vegas -4, player-2, Other, #41, OK")
        assert "Bo has $40, so that is the most" in finger.text and "Who won?" not in finger.text
        await finger.tap("All in, player-2")
        assert finger.cash()[:2] == [4960, 80]


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_the_home_screen_cuts_no_number_and_marks_a_hocked_trophy(size, game):
    crowd = (
        f"move from=bank to={name} items=acme:{12003 + n}" for n, name in enumerate(["Ann", "Bo", "Cy", "Di"])
    )
    async with launch(
        game("\n".join([*crowd, "count-hocked player=Ann total=2", "setting name=show-worth value=no"])), size
    ) as finger:
        words = finger.text_of("acme").split()
        assert {word for word in words if word.startswith("12")} <= {f"12,00{n}" for n in range(3, 7)}
        assert ("12,006" in words and "☆ 2" in finger.text) or size == SIZES[2]


async def test_mending_the_board_speaks_of_companies_by_name(game):
    async with launch(game("figure name=cataldo.row-3 value=25")) as finger:
        await finger.tap("More, Deed cards, Rows, #30, Save")
        assert "Cataldo Supply has 39 prices, one for each row" in finger.text


async def test_a_mended_price_is_told_by_its_figure_and_not_by_its_row(game):
    async with launch(game("figure name=acme.row-19 value=40")) as finger:
        assert finger.sheet.table.head.description == "ACME: the price $39 is now $40"


@pytest.mark.parametrize(
    ("taps", "after", "cash"),
    [
        ("player-1, company acme 3 9, buy 10", "", 4640),
        ("player-1, company acme 3 9, Max", "", 32),
        ("player-1, company acme 3 9, Other", ", #2, Buy", 4928),
        ("player-1, meeting acme -1, 3", "", 4960),
        ("player-1, wild-card -2, bank acme", ", #2, OK, Buy", 4918),
        ("player-1, Sell, all fiasco", "", 5067),
        ("player-1, Sell, some fiasco", ", #1, OK, Sell", 5067),
    ],
)
async def test_a_deal_at_unchecked_prices_opens_the_check_and_then_carries_on(taps, after, cash, tmp_path):
    play(table := new_table(OU, box=shipped_box(OU)), "move from=bank to=Ann items=fiasco:1")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("Back")
        assert "unchecked" in finger.text_of("acme") and "$39" not in finger.text
        await finger.tap(taps)
        assert "Check the stock board" in finger.text and {*finger.actions()} <= {"move", "land"}
        await finger.tap(f"They match my board{after}")
        assert finger.cash()[0] == cash


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_a_player_with_no_shares_is_told_that_there_are_none_to_sell(size, game):
    async with launch(game(), size) as finger:
        await finger.tap("player-2, Sell")
        assert "No shares to sell" in finger.text
