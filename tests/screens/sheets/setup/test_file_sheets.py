"""Game files and box files, in and out by touch."""

import re
from dataclasses import replace

import pytest

from banker.box.box_files import box_text
from banker.games.catalogue import GAMES
from banker.saves import game_import, saved_games
from banker.saves.evenings import rematch
from banker.storage import remembered_boxes
from banker.table import REMEMBERING, Table
from exports import formats
from ledger.store import Ledger
from tests.support import tour
from tests.support.files import box_with, choose, offered, shelf
from tests.support.finger import launch
from tests.support.games import DATA, GM, OU, box_of, cash, new_table, play


async def test_a_game_goes_back_and_forth_as_one_file_and_a_fork_is_kept_beside_it(tmp_path):
    sent, elsewhere = [], new_table(GM)
    first = game_import.game_file(elsewhere)
    async with launch(browser=tour.browser(sent)) as finger:
        await choose(finger, "evening.db", first)
        await finger.tap("Open it, salary player-1, More, Export, Game file")
        (carried := tmp_path / "carried.db").write_bytes(offered(sent)[1])
        with Table.open(carried) as table:
            play(table, "salary player=Bo")
        await finger.tap("Back, Start screen")
        await choose(finger, "renamed", carried.read_bytes())
        assert "has gained 1 entry" in finger.text and shelf() == [3]
        await finger.tap("Back")
        await choose(finger, "evening.db", first)
        assert "2 entries more than the file" in finger.text and shelf() == [3]
        play(elsewhere, "salary player=Cy")
        await finger.tap("Back")
        await choose(finger, "evening.db", game_import.game_file(elsewhere))
        assert "both are kept" in finger.text and shelf() == [2, 3]
        await finger.tap("Open it")
        assert finger.cash() == [1470, 1470, 1673]


def test_opening_the_file_of_a_deleted_game_brings_that_game_back():
    data = game_import.game_file(new_table(GM))
    saved_games.delete(game_import.import_game("x.db", data).path)
    game_import.import_game("x.db", data)
    assert shelf() == [1] and saved_games.deleted_games() == []


@pytest.mark.parametrize("path", sorted((DATA / "saved").glob("*.db")), ids=lambda path: path.name)
def test_a_game_of_every_released_format_is_taken_in_whole(path, tmp_path):
    (copy := tmp_path / "copy.db").write_bytes(path.read_bytes())
    with (
        Table.open(game_import.import_game(path.name, path.read_bytes()).path) as taken,
        Table.open(copy) as original,
    ):
        assert taken.entries() == original.entries() and cash(taken) == cash(original)


@pytest.mark.parametrize(
    ("name", "spoil", "words"),
    [
        ("x.db", lambda data: data[:9000], "x.db cannot be opened"),
        ("x.db", lambda data: b"", "x.db is empty"),
        ("x.db", lambda data: data.replace(b"Ann drew", b"Eve drew"), "x.db is damaged"),
        ("x.xlsx", lambda data: b"PK\x03\x04 and so on", "x.xlsx: This is a spreadsheet's own file"),
        ("x.json", lambda data: b'{"game": 1}', "x.json is neither a game file nor a box"),
        ("x.zip", lambda data: b"PK\x03\x04" + data, "x.zip cannot be opened"),
        ("x.csv", lambda data: b"Name,Price\nPier,lots\n", "x.csv: Row 2"),
    ],
)
async def test_a_bad_file_is_named_with_its_fault_and_changes_nothing(name, spoil, words):
    play(table := new_table(GM), "salary player=Ann")
    async with launch(browser=tour.browser()) as finger:
        await choose(finger, name, spoil(game_import.game_file(table)))
        assert words in finger.text and "--" not in finger.text
    assert shelf() == [] and not remembered_boxes.box_path(GM).exists()


@pytest.mark.parametrize(("game", "title"), [(GM, "Gay Monopoly"), (OU, "Oneupmanship")])
@pytest.mark.parametrize("form", ["Box file", "Table"])
async def test_a_box_saved_on_one_device_opens_on_another(game, title, form, tmp_path, monkeypatch):
    sent = []
    remembered_boxes.replace_box(box_of(game))
    async with launch(browser=tour.browser(sent)) as finger:
        await finger.tap(f"Boxes, {title}, File, {form}")
    monkeypatch.setenv("BANKER_HOME", str(tmp_path / "another"))
    async with launch(browser=tour.browser()) as finger:
        await choose(finger, *offered(sent))
        assert not remembered_boxes.box_path(game).exists()
        await finger.tap(f"{'Merge' if game == GM else 'Use it'}, Done")
    deeds = {path: value for path, value in box_of(game).flat.items() if path.startswith("deeds.")}
    assert deeds.items() <= remembered_boxes.remembered_box(game).flat.items()


@pytest.mark.parametrize(("heading", "games"), [("Story", []), ("Price", ["Oneupmanship"])])
async def test_a_box_names_its_new_deeds_before_it_is_used(heading, games):
    async with launch(browser=tour.browser()) as finger:
        await choose(finger, "x.csv", f"Name,{heading}\nCVC,100\nCosta•Mesa,200".encode("cp1252"))
        for game in games:
            await finger.tap(game)
        assert "It adds Costa•Mesa." in finger.text
        assert "Check the spelling of Costa•Mesa." in finger.text
        assert not remembered_boxes.box_path(OU).exists()
        await finger.tap("Merge")
    assert remembered_boxes.remembered_box(OU).deeds["costamesa"].name == "Costa•Mesa"
    assert len(remembered_boxes.remembered_box(OU).deeds) == 5


async def test_a_terminal_saves_the_game_file_and_the_box_to_downloads(tmp_path):
    new_table(GM, path=tmp_path / "game.db").close()
    async with launch(tmp_path / "game.db") as finger:
        await finger.tap("salary player-2, More, Export, Game file, Back, Deed cards, File, Box file")
    game, box = sorted((tmp_path / "downloads").iterdir())
    with Table.open(game) as table:
        assert cash(table) == [1470, 1673, 1470]
    assert remembered_boxes.read_box_file(box).flat == box_of(GM).flat


async def test_a_box_file_says_what_it_adds_changes_and_lacks_and_is_merged_or_taken_back():
    def saint():
        return remembered_boxes.remembered_box(GM).deeds["the-saint"].figures

    remembered_boxes.replace_box(box_with({"price": 200, "mortgage": 100}))
    file = box_text(box_with({"price": 210, "rent-1": 25})).encode()
    async with launch(browser=tour.browser()) as finger:
        await choose(finger, "theirs.toml", file)
        assert re.search(r"lacks 1 figure.*mortgage.* 100 .*changes 1.*200 → 210 .*adds 1 .* 25", finger.text)
        await finger.tap("Replace")
        assert saint() == {"price": 210, "rent-1": 25}
        await finger.tap("Take it back")
        assert saint() == {"price": 200, "mortgage": 100}
        await choose(finger, "theirs.toml", file)
        await finger.tap("Merge, Done")
        assert saint() == {"price": 210, "mortgage": 100, "rent-1": 25}
        await finger.tap("Boxes, Gay Monopoly, File, The earlier box, Replace")
        assert saint() == {"price": 200, "mortgage": 100}


async def test_resume_counts_the_entries_that_a_file_has_added():
    table = new_table(GM)
    async with launch(browser=tour.browser()) as finger:
        await choose(finger, "x.db", game_import.game_file(table))
        await finger.tap("Open it, More, Start screen")
        play(table, "salary player=Ann\n" * 4)
        await choose(finger, "x.db", game_import.game_file(table))
        await finger.tap("Back")
        assert "5 entries" in finger.text_of("Resume")


def test_a_rematch_of_an_imported_game_has_its_figures_and_those_typed_here():
    theirs = Table.create(
        None, GAMES[GM], ["Ann", "Bo"], box=box_with({"price": 9, "rent-1": 25}), kind=REMEMBERING
    )
    remembered_boxes.replace_box(box_with({"price": 200}))
    with rematch(theirs) as again:
        assert again.position.box.deeds["the-saint"].figures == {"price": 200, "rent-1": 25}


def test_two_games_of_one_day_export_under_two_names():
    first = new_table(GM)
    later = replace(first.head, time=first.head.time[:11] + "23:59:59+00:00")
    earlier = replace(later, time=later.time.replace("23:", "19:"))
    assert len({formats.file_name(Table(Ledger.in_memory(one)), "csv") for one in (earlier, later)}) == 2
