"""Panels over the table: what stays in view, what closing keeps, and either order."""

import re

import pytest

from banker.saves import saved_games
from banker.storage import data_folder
from banker.table import Table
from screens.kit.guard import TOO_SOON
from screens.sheets.setup import past_games
from tests.support import tour
from tests.support.finger import PHONE, SIZES, launch, saved_game
from tests.support.games import GM, OU, new_table, play


@pytest.fixture
def game(tmp_path):
    def prepared(which, lines=""):
        table = new_table(which)
        if lines:
            play(table, lines)
        return saved_game(table, tmp_path)

    return prepared


@pytest.mark.parametrize("size", [*SIZES[:2], PHONE], ids=str)
async def test_the_tiles_show_what_a_panel_would_do_and_a_tap_on_them_only_closes_it(size, game):
    async with launch(game(GM), size) as finger:
        tile = finger.controls["player-3"]
        await finger.tap("player-1, player-2, #350")
        assert "→ $1,120" in finger.text and "→ $1,820" in finger.text and "$1,470" not in finger.words
        await finger.tap_at(tile.x + tile.width - 2, tile.y + 1)
        assert "History" in finger.controls and finger.actions() == [] and not finger.sheet.selection.holder


async def test_a_panel_fills_a_small_terminal_only_when_it_needs_the_room(game):
    async with launch(game(GM), SIZES[2]) as finger:
        await finger.tap("player-1, Tax")
        assert "Ann, $1,470" in finger.behind()
        await finger.tap("Back, player-1, player-2")
        assert finger.behind() == "" and "▼" not in finger.controls


@pytest.mark.parametrize(
    ("which", "opening", "effort", "kept"),
    [
        (GM, "player-1, Trade, player-2", "player-1 cash, #75, OK", "$75"),
        (OU, "player-1, This landing", "stake player-2, player-2 cash, #75, OK, Done", "$75"),
        (OU, "player-1, This landing, stake player-2", "player-2 cash, #75, OK", "$75"),
    ],
)
async def test_closing_keeps_what_took_effort_until_the_next_entry(which, opening, effort, kept, game):
    async with launch(game(which, "land player=Ann space=do-or-die ticks=1" * (which == OU))) as finger:
        await finger.tap(f"{opening}, {effort}")
        for between, is_kept in (("", True), (f"{finger.sheet.table.game.income_verb} player-3, ", False)):
            while "Back" in finger.controls:
                await finger.tap("Back")
            await finger.tap(between + opening)
            assert (kept in finger.words) == is_kept


async def test_a_name_outlasts_closing_but_a_bare_amount_starts_afresh(game):
    async with launch(game(GM)) as finger:
        await finger.tap("player-1, player-2, #75, Back, player-1, player-2")
        assert finger.sheet.tally.value is None
        await finger.tap("Back, More, Players, Join, 'di, Back, Join, 'ana, Done")
        assert finger.sheet.position.name("player-4") == "Diana"


async def test_four_names_are_typed_on_one_sheet():
    async with launch() as finger:
        await finger.tap("New game, New name, 'ann, Next name, 'bo, Next name, 'bo, Next name")
        assert finger.app.session.notice and finger.sheet.box.text == "Bo"
        await finger.tap("'b, Next name, 'di, Done, Start")
        assert list(map(finger.sheet.name, finger.sheet.position.players)) == ["Ann", "Bo", "Bob", "Di"]
        assert "To begin" in finger.text
        await finger.tap("salary player-1")
        assert "To begin" not in finger.text


async def test_a_deed_or_a_company_tapped_first_asks_who_landed_there(game, tmp_path):
    async with launch(game(OU, "move from=bank to=Ann items=cvc")) as finger:
        await finger.tap("acme")
        assert "Who landed on ACME?" in finger.words and not any("row" in name for name in finger.controls)
        await finger.tap("player-2, company acme 3 9, buy 5, cvc")
        assert "player-1" not in finger.controls
        await finger.tap("player-3")
        assert finger.actions() == ["move", "land", "buy-shares", "lease"]


async def test_a_tap_that_comes_too_soon_after_its_sheet_has_changed_says_so(game):
    async with launch(game(OU, "move from=bank to=Ann items=acme:100")) as finger:
        await finger.tap("player-1, player-2, #5100, Lease, Sell shares, all acme")
        sale = finger.controls["Forced sale"]
        await finger.tap_at(sale.x + 2, sale.y + 1)
        await finger.tap_at(sale.x + 2, sale.y + 1, after=0.6)
        assert TOO_SOON in finger.words and finger.actions()[-1] == "sell-shares"
        await finger.tap_at(sale.x + 2, sale.y + 1, after=0.6)
        assert finger.actions()[-1] == "settle"


async def test_a_phone_names_the_deed_that_a_trade_leaves_to_be_lifted(game):
    lines = "buy player=Ann deed=the-saint\nbuy player=Bo deed=fire-island\nmortgage deed=the-saint"
    async with launch(game(GM, lines), PHONE) as finger:
        await finger.tap("player-1, Trade, player-2, player-1 deed:the-saint, player-2 deed:fire-island")
        assert re.search(r"\$\d+ to lift The Saint", finger.words)


async def test_history_is_a_statement_of_the_game_as_corrected(game):
    lines = """
        buy player=Ann deed=fire-island
        rent player=Bo deed=fire-island
        salary player=Cy
        undo
        pay from=Cy to=everyone amount=20 reason=card
        correct entry=3 player=Cy
        """
    async with launch(game(GM, lines)) as finger:
        await finger.tap("History")
        rows = [placed.cell.content for name, placed in finger.controls.items() if name.startswith("entry")]
        lines = [("".join(badge.initials for badge in row.badges), row.text, row.figure) for row in rows[:3]]
        assert lines == [
            ("C", "Card", "−$40"),
            ("CA", "Rent: Fire Island", "$51"),
            ("A", "Buy: Fire Island", "−$410"),
        ]
        await finger.tap("entry 6, amount, #30, OK, from, player-2")
        assert "entry 3" in finger.controls and finger.app.session.view().after["player-2"].text == "$1,410"
        await finger.tap("Confirm, Filter, Undone")
        await finger.find("entry 4")
        assert finger.cash() == [1141, 1410, 1449] and "undone" in finger.text_of("entry 4")


async def test_no_screen_names_a_files_folder(tmp_path):
    tour.shelved(tmp_path, tour.NAMES[:2])
    async with launch() as finger:
        for taps in ("Past games", "game 0"):
            await finger.tap(taps)
            assert "broken.db cannot be opened" in finger.words and str(tmp_path) not in finger.words


async def test_past_games_reads_one_page_of_them_and_the_records_on_request(monkeypatch):
    for _ in range(past_games.PAGE + 2):
        with new_table(GM, path=data_folder.new_game_path(GM)) as table:
            play(table, "salary player=Ann\nend")
    opened, real = [], Table.open
    async with launch(size=(100, 70)) as finger:
        monkeypatch.setattr(Table, "open", lambda path: opened.append(path) or real(path))
        await finger.tap("Past games")
        assert len(opened) == past_games.PAGE < len(saved_games.saved_games())
        await finger.tap("Older, The players' records")
        while "Ann: won 12 of 12" not in finger.words:
            await finger.pilot.pause(0.02)
        assert [name for name in finger.controls if name.startswith("game")] == ["game 10", "game 11"]


def test_a_groups_colour_is_not_named_by_itself():
    table = new_table(GM)
    group = table.position.box.groups[table.position.box.deeds["fire-island"].group]
    assert group.needs("colour").label == "The colour of the Christopher Street group"


async def test_a_utility_that_is_tapped_first_asks_who_landed_and_then_the_dice(tmp_path):
    play(table := new_table(GM), "move from=bank to=Bo items=hunky-power")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("hunky-power, player-1, 7")
        assert finger.cash() == [1442, 1498, 1470]
