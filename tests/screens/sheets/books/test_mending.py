"""Slips made by touch from an empty data folder, and mended long afterwards."""

import pytest

from banker.reports.snapshot import snapshot
from banker.storage.boxes import shipped_box
from tests.support.finger import launch, saved_game
from tests.support.games import GM, new_table, play


async def open_entry(finger, words):
    """The oldest entry that has these words."""
    with finger.saved() as table:
        number = next(entry.number for entry in table.entries() if words in entry.description)
        assert table.head.number - number >= 20
    await finger.tap("History")
    while not any(entry.number == number for entry, _ in finger.sheet.window()):
        await finger.tap("Older")
    await finger.tap(f"entry {number}")


async def go_home(finger):
    while "Back" in finger.controls:
        await finger.tap("Back")


async def gay_monopoly(finger, slips):
    rent, card, bid = ("230", "2000", "600") if slips else ("23", "200", "60")
    await finger.tap("New game, + Jeep, + Teddy Bear, + Handcuffs, Start")
    await finger.tap("player-1, the-saint, #200, Buy")
    await finger.tap(f"player-2, the-saint, #{rent}, Save, player-3, the-saint, player-2, the-saint")
    # Handcuffs wins an auction, and mortgages the deed.
    await finger.tap(f"hunky-power, auction player-3, #150, To the bid, #{bid}, OK")
    await finger.tap("hunky-power, mortgage hunky-power, #75, Save")
    # A card makes Teddy Bear pay Jeep. The extra zero opens a debt, which a windfall settles.
    await finger.tap(f"player-2, player-1, #{card}, Card" + ", Back" * slips)
    await finger.tap("bank, player-2, #1500, Pay" + ", Debt, Settle" * slips)
    await finger.tap("player-1, Tax, percent, Done")
    await finger.tap(", ".join(f"salary player-{1 + turn % 3}" for turn in range(20)))
    if slips:
        await open_entry(finger, "$230 rent")
        assert "dice" not in finger.controls
        await finger.tap("Wrong figure?, field rent-1, #23, Save")
        assert "3 entries used the old figure" in finger.text and "Handcuffs: +$207" in finger.text
        await finger.tap("Confirm")
        await go_home(finger)
        await open_entry(finger, "for $600")
        await finger.tap("bid, #60, OK, Confirm")
        await go_home(finger)
        await open_entry(finger, "$2,000 for a card")
        await finger.tap("amount, #200, OK, Confirm")


async def oneupmanship(finger, slips):
    count, fine, lease = ("100", "9000", "3000") if slips else ("10", "900", "300")
    await finger.tap("New game, + Jeep, + Teddy Bear, Oneupmanship, Start, They match my board")
    await finger.tap(f"player-1, company acme 2 4, Other, #{count}, Buy")
    await finger.press("player-2")
    await finger.press("deed cvc 4")
    await finger.press("$1,100")
    await finger.press("Buy")
    await finger.tap("player-1, company acme 3 9, buy 5")
    await finger.tap(f"player-2, Card, To Free Lunch, #{fine}, Pay" + ", Back" * slips)
    await finger.tap("bank, player-2, #6000, Pay" + ", Debt, Settle" * slips)
    await finger.tap("player-1, free-lunch -1")
    await finger.tap(f"cvc, player-1, #{lease}, Save, player-1, taxman 15")
    await finger.tap(", ".join(f"Indicator, tick +1, bonus player-{1 + turn % 2}" for turn in range(10)))
    if slips:
        await open_entry(finger, "100 ACME")
        await finger.tap("count, #10, OK, Confirm")
        await go_home(finger)
        await open_entry(finger, "$9,000 for a card")
        await finger.tap("amount, #900, OK, Confirm")
        await go_home(finger)
        await finger.tap("More, Deed cards, cvc, field lease-0, #300, Done, Confirm")


async def evening(script, slips, home, monkeypatch):
    monkeypatch.setenv("BANKER_HOME", str(home))
    async with launch() as finger:
        await script(finger, slips)
        with finger.saved() as table:
            assert table.faults() == [] and ("correct" in finger.actions()) == slips
            return snapshot(table.position)


async def test_an_evening_of_gay_monopoly_ends_as_if_no_slip_had_been_made(tmp_path, monkeypatch):
    mended = await evening(gay_monopoly, True, tmp_path / "wrong", monkeypatch)
    assert mended == await evening(gay_monopoly, False, tmp_path / "right", monkeypatch)


async def test_an_evening_of_oneupmanship_ends_as_if_no_slip_had_been_made(tmp_path, monkeypatch):
    mended = await evening(oneupmanship, True, tmp_path / "wrong", monkeypatch)
    assert mended == await evening(oneupmanship, False, tmp_path / "right", monkeypatch)


async def test_the_users_of_a_figure_can_stand_or_be_mended_in_one_entry(tmp_path):
    table = new_table(GM)
    play(table, "move from=bank to=Cy items=the-saint\nfigure name=the-saint.rent-1 value=230")
    play(table, "rent player=Ann deed=the-saint\n" * 3)
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("More, Deed cards, the-saint, field rent-1, #32, Done, Cancel")
        assert finger.cash()[0] == 1470 - 690
        await finger.tap("the-saint, field rent-1, #23, Next, Back")
        assert "3 entries used the old figure" in finger.text
        await finger.tap("Confirm, Back, Back")
        assert finger.cash()[0] == 1470 - 69 and finger.actions().count("correct") == 1
        await finger.tap("Undo")
        assert finger.cash()[0] == 1470 - 690


@pytest.mark.parametrize(
    ("taps", "effect"),
    [
        ("entry 7, player, player-1, #50, Save", "Bo: +$175"),
        ("entry 8, deed, the-saint, #50, Save", "Ann: +$50"),
    ],
    ids=["a later entry's figure", "its own figure"],
)
async def test_a_correction_that_lacked_a_figure_is_previewed_once_it_has_it(taps, effect, tmp_path):
    table = new_table(GM, box=shipped_box(GM))
    figures = ("the-saint.price value=200", "studio-one.price value=200", "studio-one.rent-1 value=25")
    play(table, "\n".join(f"figure name={figure}" for figure in figures))
    play(table, "salary player=Cy\nbuy player=Ann deed=the-saint\nbuy player=Bo deed=studio-one")
    play(table, "rent player=Cy deed=studio-one")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap(f"History, {taps}")
        assert effect in finger.text and "correct" not in finger.actions()
        await finger.tap("Confirm")
        assert "correct" in finger.actions()


async def test_any_card_of_a_build_on_several_lots_can_be_mended(tmp_path):
    play(table := new_table(GM), "move from=bank to=Ann items=fire-island,christopher-street")
    table.act("improve", {"deed": ["fire-island", "christopher-street"], "level": [1, 1]})
    async with launch(saved_game(table, tmp_path)) as finger:
        cash = finger.cash()[0] + table.position.box.deeds["christopher-street"].figures["bar"]
        await finger.tap("History, entry 3, Wrong figure?, christopher-street, field bar, #7, Save, Confirm")
        assert finger.cash()[0] == cash - 7


async def test_a_mended_mortgage_is_told_by_its_old_and_its_new_amount(tmp_path):
    play(table := new_table(GM), "move from=bank to=Ann items=the-saint")
    play(table, "figure name=the-saint.mortgage value=1000\nmortgage deed=the-saint")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("History, entry 4, Wrong figure?, field mortgage, #100, Save")
        assert "The mortgage on The Saint is $100, not $1,000" in finger.text


async def test_a_rent_that_is_moved_to_a_utility_asks_for_the_dice(tmp_path):
    play(
        table := new_table(GM),
        "move from=bank to=Cy items=the-saint,hunky-power\nrent player=Ann deed=the-saint",
    )
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("History, entry 3, deed, hunky-power, 9, Confirm")
        assert finger.sheet.table.steps()[-1].answers == {
            "player": "player-1",
            "deed": "hunky-power",
            "dice": 9,
        }
