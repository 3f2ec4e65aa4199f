"""Tap budgets, double taps, fast digits, and keys."""

import pytest

from banker.saves import saved_games
from banker.storage import data_folder
from banker.table import Table
from tests.support.finger import PHONE, SIZES, launch, saved_game
from tests.support.games import GM, OU, new_table, play

POSITIONS = {
    GM: """
        move from=bank to=Ann items=fire-island,christopher-street,hunky-power,the-saint
        move from=bank to=Di items=cedar-springs-road,westheimer-street,bourbon-street
        mortgage deed=the-saint
        """,
    OU: """
        move from=bank to=Ann items=empire,cvc,acme:10,trophy:1
        mortgage deed=cvc
        bankrupt player=Cy override=yes
        move from=bank to=Di items=trophy:1
        pay from=Di to=kitty amount=5500
        pay from=Bo to=kitty amount=50 reason=card
        buy-shares player=Bo company=acme count=100
        pay from=Bo to=bank amount=500
        """,
}
BUDGETS = [
    (GM, 1, "salary player-2", "salary"),
    (OU, 1, "bonus player-2", "bonus"),
    (OU, 2, "Indicator, tick -15", "tick"),
    (GM, 1, "Undo", "undo"),
    (OU, 1, "Doubles", "doubles"),
    (GM, 2, "player-2, castro-street", "buy"),
    (OU, 3, "player-1, deed jp-partners -1, Buy", "land buy"),
    (GM, 2, "player-2, Straight City", "straight-city"),
    (GM, 2, "player-2, fire-island", "rent"),
    (GM, 3, "player-2, hunky-power, 9", "rent"),
    (OU, 2, "empire, player-2", "lease"),
    (GM, 3, "player-1, Tax, percent", "tax"),
    (GM, 3, "player-1, Tax, flat", "tax"),
    (OU, 2, "player-1, taxman 15", "land"),
    (OU, 2, "player-1, broker-fee 15", "land"),
    (OU, 2, "player-1, free-lunch -1", "land"),
    (OU, 3, "player-2, black-thursday -15, Sell and settle", "land sell-shares settle"),
    (OU, 4, "player-1, vegas -4, $500, bank", "land vegas"),
    (GM, 3, "bourbon-street, level 4, Confirm", "improve"),
    (GM, 3, "player-1, Card, Manhipulation: right", "manhipulation"),
    (GM, 3, "player-1, fire-island, mortgage fire-island", "mortgage"),
    (GM, 3, "player-1, the-saint, lift the-saint", "lift"),
    (OU, 2, "cvc, lift cvc", "lift"),
    (OU, 3, "player-4, Trophy, Hock one", "hock"),
    (GM, 4, "player-1, fire-island, + fire-island, Confirm", "build"),
    (GM, 5, "player-1, fire-island, + fire-island, + christopher-street, Confirm", "improve"),
    (OU, 3, "empire, +, Confirm", "build"),
    (OU, 3, "player-1, company acme 3 9, Max", "land buy-shares"),
    (OU, 3, "player-1, company acme 1 4, buy 20", "land buy-shares"),
    (OU, 3, "player-1, Sell, all acme", "sell-shares"),
    (OU, 3, "player-1, meeting acme -1, 3", "land meeting"),
    (OU, 4, "player-1, wild-card -2, max fiasco, Buy", "land wild-card"),
    (OU, 3, "player-1, card -1, to-kitty.50", "land pay"),
    (OU, 5, "More, House rules, target 50000", "setting"),
    (OU, 6, "player-1, player-2, #350, Lease", "pay"),
    (GM, 6, "player-1, player-2, #350, Rent", "pay"),
]


def prepared(game, folder):
    table = new_table(game, "Ann", "Bo", "Cy", "Di")
    play(table, POSITIONS[game])
    return saved_game(table, folder)


@pytest.mark.parametrize("size", [*SIZES[:2], PHONE], ids=str)
@pytest.mark.parametrize(("game", "budget", "taps", "posted"), BUDGETS)
async def test_tap_budget(game, budget, taps, posted, size, tmp_path):
    async with launch(prepared(game, tmp_path), size) as finger:
        before = len(finger.actions())
        await finger.tap(taps)
        assert finger.actions()[before:] == posted.split() and finger.is_within(budget)


async def test_the_win_check_takes_two_taps(tmp_path):
    async with launch(prepared(OU, tmp_path)) as finger:
        await finger.tap("Worth, player-1")
        assert "Cash-out value $14,690" in finger.text and "$85,310 short of $100,000" in finger.text
        assert "Empire Builders, 3 × its price $3,750" in finger.text and finger.taps <= 2


async def test_from_launch_to_the_first_payment_of_a_new_game_takes_four_taps():
    with new_table(GM, path=data_folder.new_game_path(GM)) as table:
        saved_games.note_played(table)
    async with launch(data_folder.last_played()) as finger:
        await finger.tap("More, New game, Start, salary player-3")
        assert finger.cash() == [1470, 1470, 1673] and finger.taps <= 4
    assert len(saved_games.saved_games()) == 2


async def test_the_ten_percent_is_hidden_until_it_is_chosen(tmp_path):
    async with launch(prepared(GM, tmp_path)) as finger:
        await finger.tap("player-2, Tax")
        assert "147" not in finger.text
        await finger.tap("percent")
        assert "$147 Hard Assets Tax" in finger.text


@pytest.mark.parametrize(("gap", "entries"), [(0.05, 1), (0.34, 1), (0.36, 2)])
async def test_a_one_tap_button_ignores_a_bounce(gap, entries, tmp_path):
    async with launch(saved_game(new_table(GM), tmp_path)) as finger:
        await finger.press("salary player-1")
        await finger.press("salary player-1", after=gap)
        await finger.press("salary player-2", after=0.05)
        assert finger.cash() == [1470 + 203 * entries, 1673, 1470]


@pytest.mark.parametrize(("game", "budget", "taps", "posted"), BUDGETS)
async def test_doubling_every_tap_but_the_repeating_ones_changes_nothing(
    game, budget, taps, posted, tmp_path
):
    async with launch(prepared(game, tmp_path)) as finger:
        before = len(finger.actions())
        for name in taps.replace("#350", "3, 5, 0").split(", "):
            placed = finger.controls[name]
            await finger.tap_at(placed.x + 2, placed.y + 1)
            if not placed.cell.repeats:
                await finger.tap_at(placed.x + 3, placed.y + 1, after=0.12)
        assert finger.actions()[before:] == posted.split()


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize(
    "taps",
    ["player-1, player-2, #5, Other, Do it anyway", "player-1, Tax, percent, Done", "player-1, Tax, flat"],
)
async def test_an_impatient_second_tap_anywhere_on_a_button_posts_nothing(taps, size, tmp_path):
    *before, last = taps.split(", ")
    async with launch(saved_game(new_table(GM, starting_cash=90000), tmp_path), size) as finger:
        await finger.tap(", ".join(before))
        _, left, top, width, height, _ = finger.controls[last]
        for x in range(left, left + width, 6):
            await finger.tap_at(x, top + height - 1)
            posted = finger.actions()
            await finger.tap_at(x, top + height - 1, after=0.5)
            assert finger.actions() == posted and posted
            finger.app.session.unwind()
            finger.sheet.selection.clear()
            finger.app.painter.redraw()
            await finger.tap(", ".join(before))


async def test_no_digit_is_dropped_however_soon_it_comes(tmp_path):
    async with launch(saved_game(new_table(GM), tmp_path)) as finger:
        await finger.tap("player-1, player-2")
        for name in ("1", "0", "0", "0", "Rent"):
            await finger.press(name, after=0.02)
        assert finger.cash() == [470, 2470, 1470]


async def test_a_window_that_is_too_small_says_so_and_recovers(tmp_path):
    async with launch(saved_game(new_table(GM), tmp_path), (40, 12)) as finger:
        assert "40×24" in finger.text and not finger.controls
        await finger.pilot.resize_terminal(80, 50)
        await finger.tap("salary player-1")
        assert finger.actions() == ["salary"]


async def test_digits_and_back_are_taken_while_another_tabs_entry_settles(tmp_path):
    async with launch(path := saved_game(new_table(GM), tmp_path)) as finger:
        await finger.tap("player-1, player-2, #3")
        with Table.open(path) as elsewhere:
            play(elsewhere, "pay from=Ann to=bank amount=1450")
        finger.now += 1
        finger.app.pulse()
        await finger.press("5", after=0.1)
        await finger.press("Rent", after=0.1)
        assert finger.actions() == ["pay"] and finger.sheet.tally.value == 35
        await finger.press("Back", after=0.1)
        assert finger.sheet is finger.app.session.stack[0]
