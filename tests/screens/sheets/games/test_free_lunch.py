"""Free Lunch with too little on it."""

import pytest

from tests.support.finger import launch, saved_game
from tests.support.games import OU, new_table, play

KNUCKLES = "player-1, Card, Knuckles"


def holding(folder, amount, payer="kitty"):
    play(table := new_table(OU, kitty_start=amount), f"figure name=knuckles.payer value={payer}")
    return saved_game(table, folder)


@pytest.mark.parametrize("taps", ["player-1, kitty", "kitty, player-1", "kitty, bank", KNUCKLES])
async def test_an_empty_one_says_that_there_is_nothing_to_take(taps, tmp_path):
    async with launch(holding(tmp_path, 0)) as finger:
        await finger.tap(taps)
        assert (
            "Free Lunch is empty, so there is nothing to take." in finger.words
            and "Take it all" not in finger.controls
        )
        await finger.tap("Done" if taps == KNUCKLES else "Back")
        assert finger.actions() == ["figure"]


async def test_an_empty_one_can_be_paid_into(tmp_path):
    async with launch(holding(tmp_path, 0)) as finger:
        await finger.tap("player-1, kitty, #50, Pay")
        assert finger.cash() == [4950, 5000, 5000]


async def test_an_empty_one_can_be_named_as_a_contests_payer_and_another_chosen(tmp_path):
    async with launch(holding(tmp_path, 0, "loser")) as finger:
        await finger.tap(f"{KNUCKLES}, paid by kitty")
        assert "nothing to take" in finger.text
        await finger.tap("paid by bank, won player-2")
        assert finger.cash() == [5000, 7000, 5000]


async def test_a_winner_may_take_what_there_is_of_the_prize(tmp_path):
    async with launch(holding(tmp_path, 300)) as finger:
        await finger.tap(KNUCKLES)
        assert "has only $300" in finger.text
        await finger.tap("won player-2")
        assert finger.cash() == [5000, 5300, 5000]
