"""A timed game with deeds dealt: when its clock starts, and its rematch."""

import pytest

from banker.actions.clock import is_paused
from banker.actions.house_rules import allowed
from screens.sheets.deeds.dealing import DealSheet
from tests.support import tour
from tests.support.finger import launch, saved_game
from tests.support.games import GM, OU, new_table, play

DEAL = "New game, + Jeep, + Handcuffs, Deal deeds, Time limit, 60 min, Start"
DEAL += ", the-saint, #203, Done"
DEALT = "move from=bank to=Ann items=the-saint"


def paused(finger):
    with finger.saved() as table:
        return is_paused(table.position)


async def test_a_rematch_deals_again_with_the_clock_waiting_and_the_phones_following(tmp_path):
    served = tour.served()
    async with launch(served=served) as finger:
        await finger.tap(f"{DEAL}, Play, salary player-1, More, End the game, Confirm")
        first = served.phones.showing
        await finger.tap("Rematch")
        assert first != served.phones.showing == finger.sheet.table.ledger.path.resolve()
        assert finger.actions() == ["time-limit", "pause-clock"] and "Deal the deeds" in finger.text
        await finger.tap("the-saint, Play")
        assert finger.controls["Clock"].cell.label == "60 min, left"


@pytest.mark.parametrize(
    ("script", "deals"),
    [
        (f"{DEALT}\nsalary player=Ann", True),
        (f"salary player=Ann\n{DEALT}", False),
        (f"{DEALT}\nundo", False),
        (f"{DEALT}\ncount holder=Bo item=cash total=900", False),
    ],
    ids=["dealt", "moved in play", "undone", "taken over"],
)
async def test_only_a_game_that_began_with_a_deal_is_dealt_again(script, deals, tmp_path):
    play(table := new_table(GM), f"{script}\nend")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("Rematch")
        assert isinstance(finger.sheet, DealSheet) == deals and finger.actions() == []


@pytest.mark.parametrize("leaving", ["Back", "Play, Undo"])
async def test_the_first_payment_starts_a_clock_that_waited_for_the_deal(leaving):
    async with launch() as finger:
        await finger.tap(f"{DEAL}, {leaving}")
        assert paused(finger)
        await finger.tap("salary player-1")
        assert not paused(finger) and finger.cash() == [1673, 1470]
        await finger.tap("Undo")
        assert not paused(finger) and finger.cash() == [1470, 1470]


async def test_after_a_reload_the_deal_can_go_on_and_the_first_payment_starts_the_clock():
    async with launch() as finger:
        await finger.tap(DEAL)
        path = finger.sheet.table.ledger.path
    async with launch(path) as finger:
        await finger.tap("More, Rare cases, Deal deeds, player-2, the-saint, Back, Back, Back")
        assert paused(finger)
        await finger.tap("salary player-1")
        assert finger.actions()[-2:] == ["resume-clock", "salary"]


async def test_a_payment_does_not_end_a_break():
    async with launch() as finger:
        await finger.tap(f"{DEAL}, Play, salary player-1, Clock, Pause, salary player-2")
        assert paused(finger) and finger.cash() == [1673, 1673]


@pytest.mark.parametrize(("choice", "deals"), [("Deal deeds, ", True), ("", False)])
async def test_the_deal_and_the_clock_wait_while_guests_copy_the_cards(choice, deals, tmp_path):
    async with launch(served=tour.served(), browser=tour.browser()) as finger:
        await finger.tap(f"New game, + Jeep, + Handcuffs, {choice}Time limit, 60 min, Copy cards")
        table = finger.sheet.table
        assert paused(finger) and f"0 of {len(table.position.deeds)} cards" in finger.text_of("The box")
        for key in table.position.box.unknown_keys(table.position.box.deeds["the-saint"]):
            play(table, f"figure name=the-saint.{key} value=100")
        await finger.tap("The box, Back")
        assert "1 of" in finger.text_of("The box")
        await finger.tap("Done")
        assert isinstance(finger.sheet, DealSheet) == deals
        await finger.tap("Back, salary player-1" if deals else "salary player-1")
        assert not paused(finger)


@pytest.mark.parametrize("game", [GM, OU])
async def test_what_the_table_still_allows_carries_over_and_the_phones_follow(game, tmp_path):
    table, served = new_table(game), tour.served()
    first, *rules = table.game.house_rules
    play(table, "".join(f"allow rule={rule}\n" for rule in (first, *rules)))
    play(table, f"allow rule={first} allowed=no\nend")
    async with launch(saved_game(table, tmp_path), served=served) as finger:
        await finger.tap("Rematch")
        with finger.saved() as again:
            assert rules and list(allowed(again.position)) == rules and not again.position.over
            assert served.phones.showing == again.ledger.path.resolve()
