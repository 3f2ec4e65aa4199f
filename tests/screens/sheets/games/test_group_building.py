"""Building on a whole colour group by touch."""

import pytest

from tests.support.finger import launch, saved_game
from tests.support.games import GM, box_of, new_table, play

STREETS = ("cedar-springs-road", "westheimer-street", "bourbon-street")


@pytest.fixture
def unpriced(tmp_path):
    """Ann has a whole group, on which the price of a bar is not known."""
    box = box_of(GM)
    table = new_table(GM, box=type(box)(box.flat | {f"deeds.{street}.bar": None for street in STREETS}))
    play(table, f"move from=bank to=Ann items={','.join(STREETS)}")
    return saved_game(table, tmp_path)


async def test_one_price_serves_the_whole_group(unpriced):
    async with launch(unpriced) as finger:
        await finger.tap("bourbon-street, level 4, Confirm, #50, Save for all 3")
        assert finger.cash()[0] == 1470 - 12 * 50
        await finger.tap("bourbon-street")
        assert finger.text_of("level 2") == "2 each +$150" and finger.text_of("level 4") == "4 each now"


async def test_a_price_may_be_kept_to_one_street(unpriced):
    async with launch(unpriced) as finger:
        await finger.tap("bourbon-street, level 1, Confirm, #50, Only this deed, #60, Save, $50")
        assert finger.cash()[0] == 1470 - 160


async def test_an_uneven_stack_is_objected_to_before_any_price_is_asked(unpriced):
    async with launch(unpriced) as finger:
        await finger.tap("bourbon-street" + ", + bourbon-street" * 4 + ", Confirm")
        assert finger.text.count("Bars go up evenly") == 1 and finger.actions() == ["move"]
