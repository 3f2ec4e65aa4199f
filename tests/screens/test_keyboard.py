"""The keyboard, with no tap at all unless a test is about both."""

import string

import pytest

from screens.kit import keys
from screens.painters.terminal.focus import neighbour
from tests.support.finger import launch, saved_game
from tests.support.games import GM, OU, new_table, play


async def pick(finger, name):
    """Walk there by the shortest way with the arrows, and press Enter."""
    surface = finger.app.painter
    if not surface.focused:
        await finger.keys("down")
    routes = {surface.focused.cell.name: []}
    for here in (queue := list(routes)):
        for key, way in {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}.items():
            there = neighbour(surface.arranged.controls, finger.controls[here], *way).cell.name
            if there not in routes:
                routes[there] = [*routes[here], key]
                queue.append(there)
    assert routes.keys() == finger.controls.keys(), "the arrows do not reach every control"
    await finger.keys(*routes[name], "enter")


async def test_a_whole_evening_from_the_keyboard():
    async with launch() as finger:
        await finger.keys("enter")
        await pick(finger, "New name")
        for name in ("[/]", "李"):
            await finger.keys(*name, "x", "backspace", "enter")
        await finger.keys("enter", "enter", "1", "2", *"359", "backspace", "0", "enter")
        assert "[/] paid 李 $350 rent" in finger.text and finger.cash() == [1120, 1820]
        await finger.keys("ctrl+z")
        assert finger.actions() == ["pay", "undo"]
        await finger.keys("ctrl+y", "1")
        for name in ("castro-street", "red"):
            await pick(finger, name)
        await finger.keys("3", *"230", "enter", "2")
        await pick(finger, "castro-street")
        await finger.keys(*"19", "enter")
        await pick(finger, "salary player-1")
        await finger.keys("m")
        await pick(finger, "End the game")
        await finger.keys("enter", "enter")
        assert finger.cash() == [1112, 1801] and "Saved as" in finger.text and not finger.taps


async def test_an_arrow_goes_to_the_neighbour_on_the_screen(tmp_path):
    async with launch(saved_game(new_table(GM), tmp_path)) as finger:
        await finger.keys("1", "2")
        await pick(finger, "1")
        route = []
        for key in ("right", "down", "down", "left", "left", "up"):
            await finger.keys(key)
            route.append(finger.app.painter.focused.cell.name)
        assert route == ["2", "5", "8", "7", "7", "4"]


@pytest.mark.long
async def test_no_stray_key_moves_money(tmp_path):
    table = new_table(OU)
    play(table, "bankrupt player=Bo override=yes\nbonus player=Ann\nbonus player=Ann\nundo")
    async with launch(saved_game(table, tmp_path)) as finger:
        before = finger.actions()
        assert {"Doubles", "Undo", "Redo"} <= finger.controls.keys()
        for key in ("enter", "space", "backspace", "delete", *string.ascii_lowercase, *string.digits):
            await finger.keys(key, "escape")
        assert finger.actions() == before
        await pick(finger, "Doubles")
        await finger.keys("enter", "down", "right", "escape", "enter")
        assert finger.actions() == [*before, "doubles"]


@pytest.mark.parametrize(("typed", "cause"), [("12.50", "has a point"), ("1e3", "not a whole number")])
async def test_the_keypad_refuses_what_the_command_line_refuses(typed, cause, tmp_path):
    async with launch(saved_game(new_table(GM), tmp_path)) as finger:
        await finger.keys("1", "2", *typed, "enter")
        assert cause in finger.text and finger.actions() == []
        await finger.keys(*["backspace"] * (len(typed) - 1), "enter")
        assert finger.cash() == [1469, 1471, 1470]


async def test_a_pasted_amount_and_a_typed_throw_of_the_dice_are_taken(tmp_path):
    table = new_table(GM)
    play(table, "move from=bank to=Cy items=hunky-power")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.keys("1", "2")
        await finger.paste("$1,250\r\n")
        await finger.keys("enter")
        for throw in ("9", "11"):
            await finger.keys("2")
            await pick(finger, "hunky-power")
            await finger.keys(*throw)
        assert finger.cash() == [220, 2720 - 80, 1470 + 80]


async def test_a_name_has_a_cursor_that_the_keys_the_grid_and_a_paste_all_use():
    async with launch() as finger:
        await finger.tap("New game, New name")
        await finger.paste("An\n")
        await finger.keys("left")
        await finger.tap("'n")
        await finger.keys("end", "e", "left", "enter", "enter")
        assert "✓ Anne" in finger.controls


async def test_help_lists_every_key_that_has_a_description(tmp_path):
    async with launch(saved_game(new_table(GM), tmp_path), (80, 100)) as finger:
        await finger.keys("m")
        await pick(finger, "Help")
        listed = [f"{key.key_display}: {key.description}" for key in keys.BINDINGS if key.description]
        assert len(listed) > 10 and all(line in finger.text for line in listed)
