"""Buildings sold on the debt sheet are one payment."""

import pytest

from tests.support.finger import SIZES, launch, saved_game
from tests.support.games import GM, OU, box_of, new_table, play

GREEN = ["cedar-springs-road", "westheimer-street", "bourbon-street"]
EACH = ", ".join(f"sell {street}" for street in GREEN)


def owing(folder, amount, level=2):
    """Ann has $346, a disco, and bars that cost $69."""
    table = new_table(GM, starting_cash=346)
    play(table, f"move from=bank to=Ann items={','.join(GREEN)},the-saint")
    for street in GREEN:
        play(table, f"figure name={street}.bar value=69\nplace deed={street} level={level}")
    play(table, f"pay from=Ann to=Bo amount={amount} reason=rent")
    return saved_game(table, folder)


def since_the_debt(finger):
    actions = finger.actions()
    return actions[actions.index("pay") + 1 :]


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_six_bars_fetch_half_of_their_sum(size, tmp_path):
    async with launch(owing(tmp_path, 555), size) as finger:
        await finger.tap(f"Debt, {EACH}, {EACH}")
        assert finger.cash()[0] == 346 + 207 and since_the_debt(finger) == ["improve"]


@pytest.mark.parametrize(("level", "refund"), [(1, 104), (2, 207), (3, 311)])
async def test_selling_and_mortgaging_everything_gives_the_forecast(level, refund, tmp_path):
    total = 346 + refund + 55 + 55 + 65 + box_of(GM).deeds["the-saint"].figure("mortgage")
    async with launch(owing(tmp_path, total, level)) as finger:
        await finger.tap("Debt")
        for step in (*[EACH] * level, *(f"mortgage {deed}" for deed in (*GREEN, "the-saint"))):
            assert f"Could pay ${total}" in finger.text
            await finger.tap(step)
        await finger.tap("Settle")
        assert finger.cash()[:2] == [0, 346 + total]


async def test_settling_takes_no_more_taps_and_a_mortgage_between_does_not_split_the_sale(tmp_path):
    loan = box_of(GM).deeds["the-saint"].figure("mortgage")
    async with launch(owing(tmp_path, 346 + 69 + loan)) as finger:
        await finger.tap(f"Debt, sell {GREEN[0]}, mortgage the-saint, sell {GREEN[1]}")
        assert "There is enough to settle" in finger.text
        await finger.tap("Settle")
        assert finger.cash()[0] == 0 and since_the_debt(finger) == ["mortgage", "improve", "settle"]


@pytest.mark.parametrize("way_out", ["Back", "Trade", "Deal", "Bankrupt"])
async def test_every_way_out_enters_the_sale_first(way_out, tmp_path):
    async with launch(owing(tmp_path, 900)) as finger:
        await finger.tap(f"Debt, sell {GREEN[0]}, sell {GREEN[1]}, {way_out}")
        assert finger.cash()[0] == 346 + 69 and since_the_debt(finger) == ["improve"]


async def test_bars_can_be_put_back_and_an_uneven_sale_still_warns(tmp_path):
    async with launch(owing(tmp_path, 400)) as finger:
        await finger.tap(f"Debt, {EACH}, Put back, sell {GREEN[0]}, sell {GREEN[0]}, Settle")
        assert "come down evenly" in finger.text and since_the_debt(finger) == []
        await finger.tap("Do it anyway")
        assert finger.cash()[:2] == [15, 746]


async def test_a_group_whose_last_bars_are_chosen_can_be_mortgaged(tmp_path):
    async with launch(owing(tmp_path, 900, 1)) as finger:
        play(finger.sheet.table, "move from=bank to=Ann items=fire-island\nplace deed=fire-island level=1")
        await finger.tap(f"Debt, {EACH}")
        assert "against the rules" not in finger.controls[f"mortgage {GREEN[0]}"].cell.label
        await finger.tap(f"mortgage {GREEN[0]}")
        assert finger.cash()[0] == 346 + 104 + 55 and finger.actions()[-2:] == ["improve", "mortgage"]


async def test_an_unknown_price_is_asked_for_when_its_bar_is_tapped(tmp_path):
    table = new_table(GM, box=box_of(f"{GM}-bare"))
    play(table, "move from=bank to=Ann items=fire-island\nplace deed=fire-island level=2")
    play(table, "pay from=Ann to=Bo amount=1500 reason=rent")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("Debt, sell fire-island, #69, Save")
        assert "There is enough to settle" in finger.text


async def test_a_mortgage_does_not_lose_building_that_has_yet_to_be_confirmed(tmp_path):
    play(table := new_table(GM), "move from=bank to=Ann items=fire-island,christopher-street")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("fire-island, + fire-island, + christopher-street, mortgage fire-island")
        assert finger.actions() == ["move", "mortgage"] and "→ 1 bar" in finger.text
        await finger.tap("lift fire-island, Confirm")
        assert finger.actions()[2:] == ["lift", "improve"] and finger.sheet is finger.app.session.stack[0]


async def test_a_lease_does_not_lose_stories_that_have_yet_to_be_confirmed(tmp_path):
    play(table := new_table(OU), "move from=bank to=Ann items=cvc")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("cvc, +, +, player-2, Confirm")
        assert finger.actions() == ["move", "lease", "build"]
        assert finger.app.session.table.position.level("cvc") == 2
