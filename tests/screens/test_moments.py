"""Moments, the race and each game's character, by touch."""

import time

import pytest

from banker.saves import saved_games
from exports import formats
from screens.hosts.server.phones.views import Views
from screens.sheets.base.players import badge_of
from screens.sheets.games.known import SCREENS
from tests.support.finger import launch, saved_game
from tests.support.games import GM, OU, new_table, play
from tests.support.lobby import Seats


def prepared(game, folder, script="", **settings):
    table = new_table(game, **settings)
    if script:
        play(table, script)
    return saved_game(table, folder)


async def test_a_moment_moves_no_control_and_lets_the_next_tap_through(tmp_path):
    async with launch(prepared(OU, tmp_path, "move from=bank to=Bo items=acme:50")) as finger:
        places = {name: placed[1:3] for name, placed in finger.controls.items()}
        await finger.tap("player-2, meeting acme -1, 5")
        assert "Bo at the ACME meeting" in finger.text and "worth $10,200 today" in finger.text
        assert {name: placed[1:3] for name, placed in finger.controls.items()} == places
        await finger.tap("cvc")
        assert "Who landed on CVC?" in finger.text and "ACME meeting" not in finger.text


async def test_a_moment_hides_no_button_that_posts(tmp_path):
    script = "pay from=Bo to=bank amount=9000"
    async with launch(prepared(OU, tmp_path, script)) as finger:
        await finger.tap("Debt, Bankrupt, Confirm")
        assert "Bo is bankrupt" in finger.text
        assert all(words in finger.text for words in ("Doubles", "Free Lunch", "CVC"))


async def test_a_moment_with_no_room_takes_the_title_of_the_panel(tmp_path):
    script = "move from=bank to=Ann items=trophy:6\nclaim player=Ann"
    async with launch(prepared(OU, tmp_path, script), size=(80, 24)) as finger:
        await finger.tap("pill player-2, Confirm")
        assert "Bo swallows a Bitter Pill $5,000" in finger.text and "Pay this way" in finger.controls


async def test_a_moment_goes_by_itself_and_an_undo_brings_none(tmp_path):
    async with launch(prepared(OU, tmp_path)) as finger:
        await finger.tap("player-1, free-lunch -1")
        assert "A Free Lunch for Ann" in finger.text
        for _ in range(11):
            finger.app.pulse()
        assert "A Free Lunch" not in finger.text
        await finger.tap("Undo, Redo")
        assert "A Free Lunch" not in finger.text


def test_the_display_is_told_a_moment_unless_it_would_give_cash_away():
    def shown(game, line):
        play(table := new_table(game), line)
        seats = Seats(table)
        return Views(seats.record, seats.lobby).display["moment"]

    assert shown(OU, "take-kitty player=Ann")["text"] == "+$2,000"
    assert shown(GM, "tax player=Ann method=flat") is None


def test_each_kind_of_moment_has_notes_of_its_own_and_an_icon():
    for screens in SCREENS.values():
        kinds = [*screens.tunes, "win", "bankrupt"]
        assert len({tuple(screens.tune(kind)) for kind in kinds}) == len(kinds) and all(
            map(screens.icon, kinds)
        )


async def test_a_player_who_can_claim_the_win_has_a_button_for_it(tmp_path):
    async with launch(prepared(OU, tmp_path, "move from=bank to=Bo items=trophy:6")) as finger:
        assert "$125,000" in finger.text_of("player-2")
        await finger.tap("Claim the win")
        assert "Bo claims the win" in finger.text


async def test_with_worth_hidden_the_claim_is_among_the_players_own_actions(tmp_path):
    async with launch(
        prepared(OU, tmp_path, "move from=bank to=Bo items=trophy:6", show_worth="no")
    ) as finger:
        assert "125,000" not in finger.text and "Claim the win" not in finger.controls
        await finger.tap("player-2, Claim the win")
        assert finger.actions() == ["move", "claim"]


async def test_a_new_game_hides_worth_only_if_the_table_turned_it_off(tmp_path):
    async with launch(prepared(OU, tmp_path, show_worth="no")) as finger:  # as earlier releases began
        await finger.tap("More, New game, Start, They match my board")
        assert finger.sheet.position.settings["show-worth"] == "yes"
        await finger.tap("More, House rules, show-worth no, Back, New game, Start")
        assert finger.sheet.position.settings["show-worth"] == "no"


async def test_the_tax_tells_the_other_choices_cost_only_afterwards(tmp_path):
    async with launch(prepared(GM, tmp_path)) as finger:
        await finger.tap("player-1, Tax")
        assert "bulous" in finger.words and "147" not in finger.text
        await finger.tap("flat")
        assert "10% would have been $147" in finger.text
        await finger.tap("player-2, Tax, percent")
        assert "The flat tax would have been $203" in finger.text


async def test_a_winner_whom_the_table_named_is_told_as_such_and_has_made_no_comeback(tmp_path):
    script = "pay from=Cy to=Ann amount=1000\nbonus player=Ann\nend winner=Cy"
    async with launch(prepared(OU, tmp_path, script)) as finger:
        assert "Named by the table. Cash-out value $4,000" in finger.text and "comeback" not in finger.text
        for name in ("svg", "html"):
            assert "Named by the table" in formats.render(finger.sheet.table, name).decode()


async def test_the_screen_and_the_picture_agree_on_a_named_winner_who_wears_the_scarlet_b(tmp_path):
    async with launch(prepared(OU, tmp_path, "scarlet-b player=Cy\nend winner=Cy")) as finger:
        for words in (finger.text, formats.render(finger.sheet.table, "svg").decode()):
            assert "Revenge" in words and "Named by the table" not in words


async def test_a_camp_card_that_is_refused_leads_to_straight_city(tmp_path):
    async with launch(prepared(GM, tmp_path)) as finger:
        await finger.tap(
            "player-1, Card, Camp Card, Would not try, player-2, Card, Family Pride, Draw salary"
        )
        assert finger.actions() == ["straight-city", "salary"]


async def test_a_player_has_a_name_and_a_token_and_keeps_both_in_later_games():
    async with launch() as finger:
        await finger.tap("New game, New name, 'ann, Done, + Jeep, Tokens, handcuffs 1, Back")
        assert "6 or 9 starts" in finger.text
        await finger.tap("Start, More, End the game, Name a winner, player-2")
        assert "Jeep wins" in finger.text
        await finger.tap("Rematch")
        position = finger.sheet.position
        assert [badge_of(position, player).icon for player in position.players] == ["link", "car"]
        await finger.tap("More, New game, Start")
        assert badge_of(finger.sheet.position, "player-1").icon == "link"
        await finger.tap("More, Players, token player-1, jeep")
        assert "Jeep has the Jeep" in finger.text


def test_a_game_from_another_time_zone_has_one_date(tmp_path, time_zone):
    time_zone("Pacific/Kiritimati")
    table = new_table(GM, path=tmp_path / "far.db")
    with table:
        time_zone("Pacific/Pago_Pago")  # where it is always an earlier day
        date = f"{table.began.day} {table.began:%b %Y}"
        assert date in saved_games.summary_of(tmp_path / "far.db", table).title
        assert date in formats.render(table, "svg").decode()


@pytest.fixture
def time_zone(monkeypatch):
    def use(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    yield use
    monkeypatch.undo()
    time.tzset()
