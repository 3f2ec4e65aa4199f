"""The order of past games, the one to resume, copies that have gone different ways, and erasing."""

import shutil
from dataclasses import replace

import pytest

from banker.games.catalogue import GAMES
from banker.saves import erasing, game_import, saved_games
from banker.saves.practice import practice_game
from banker.saves.shared_reports import share_report
from banker.storage import backups, data_folder
from banker.table import Table
from ledger.store import Ledger
from screens.kit.colours import DANGER
from tests.support import tour
from tests.support.files import choose, shelf
from tests.support.finger import launch
from tests.support.games import GM, new_table, play


def diverged():
    """The path of a game that Ann won here, and the file of the copy that Bo had won earlier, elsewhere."""
    with new_table(GM, path=(path := data_folder.new_game_path(GM))) as here:
        play(here, "salary player=Cy\nundo")
        elsewhere = Table(Ledger.in_memory(*here.entries()))
        play(here, "salary player=Ann\nend")
    play(elsewhere, "salary player=Bo\nsalary player=Bo\nend")
    *first, last = elsewhere.entries()
    return path, game_import.game_file(
        Table(Ledger.in_memory(*first, replace(last, time="2020-01-02T23:30:00+09:00")))
    )


async def test_each_copy_says_where_it_came_from_and_where_they_part_and_one_counts():
    game_import.import_game("bo.db", diverged()[1])
    async with launch() as finger:
        await finger.tap("Past games")
        ours, theirs = finger.text.split("Ann won")[1].split("Bo won")
    assert "Ann: won 1 of 1" in finger.text
    assert "From bo.db" in theirs and "entry 4: Bo drew $203 salary. The records count another copy" in theirs
    assert "on this device" in ours and "entry 4: Ann drew $203 salary. The records count this copy" in ours


def test_a_deleted_copy_stays_deleted_when_the_other_ones_file_is_opened():
    path, file = diverged()
    game_import.import_game("bo.db", file)
    saved_games.delete(path)
    game_import.import_game("bo.db", file)
    assert (shelf(), shelf(saved_games.deleted_games)) == ([6], [5])


async def test_saved_deleted_lost_and_practice_games_are_erased_with_their_backups():
    paths = [diverged()[0] for _ in range(4)]
    for path in paths:
        backups.back_up(path)
    paths[1].unlink()
    saved_games.delete(paths[2])
    practice_game(GAMES[GM])
    async with launch() as finger:
        await finger.tap(
            "Past games, delete 0, Erase it, Keep it, delete 0, Erase it, Erase for good, Deleted games"
        )
        await finger.tap("erase practice, Erase for good, erase 0, Erase for good, erase 0, Erase for good")
        assert "There are no deleted games" in finger.text
    assert set(data_folder.folder().rglob("*.db")) == {paths[0], backups.best_for(paths[0])}


def test_erasing_one_copy_leaves_the_backup_of_the_other():
    path, file = diverged()
    backups.back_up(path)
    other = game_import.import_game("bo.db", file).path
    erasing.erase(other)
    assert saved_games.backup_of(path).last[0] == 5 and saved_games.lost_games() == []


def traces(name):
    return [path for path in data_folder.folder().rglob("*") if path.is_file() and name in path.read_bytes()]


def played(*names, script="undo"):
    with new_table(GM, *names, path=(path := data_folder.new_game_path(GM))) as table:
        play(table, f"pay from=bank to={names[0]} amount=777\n{script}")
        saved_games.note_played(table)
    backups.back_up(path)
    return path


@pytest.mark.parametrize("mishap", ["damaged backup", "cut backup", "cut file", "cut file, deleted"])
async def test_erase_looks_the_more_dangerous_and_leaves_no_trace(mishap):
    path = played("Zelda", "Bo", script="end")
    share_report(path)
    data_folder.write(data_folder.folder("recent-names.json"), '["Zelda"]')
    (backup,) = backups.every_backup()
    if "backup" in mishap:
        whole = backup.read_bytes()
        backup.write_bytes(whole.replace(b"$777", b"$778") if "damaged" in mishap else whole[:-5000])
        backups.back_up(path, thorough=True)
    else:
        path.write_bytes(path.read_bytes()[:-5000])
    async with launch() as finger:
        await finger.tap("Past games, delete 0")
        assert finger.controls["Erase it"].cell.look == DANGER != finger.controls["Delete it"].cell.look
        await finger.tap("Delete it, Deleted games, erase 0" if "deleted" in mishap else "Erase it")
        assert traces(b"Zelda")
        await finger.tap("Erase for good")
    assert traces(b"Zelda") == [] and list(data_folder.folder("backups", "paths").iterdir()) == []


@pytest.mark.parametrize(("choice", "left"), [("Erase for good", [5]), ("Erase every copy", [])])
async def test_the_only_copy_of_another_history_is_erased_only_when_asked(choice, left, tmp_path):
    older = shutil.copy(path := played("Zelda", "Bo"), tmp_path)
    for script in ("salary player=Bo\n" * 2, "salary player=Zelda"):
        shutil.copyfile(older, path)
        with Table.open(path) as table:
            play(table, script)
        backups.back_up(path)
    async with launch() as finger:
        await finger.tap("Past games, delete 0, Erase it")
        assert "1 other copy" in finger.text
        await finger.tap(choice)
    assert shelf(saved_games.lost_games) == left and bool(traces(b"Zelda")) == bool(left)


def a_friends(script, when="2020-01-02T20:00:00+00:00"):
    play(table := new_table(GM, "Fay", "Gus"), script)
    entries = (replace(entry, time=when) for entry in table.entries())
    return game_import.game_file(Table(Ledger.in_memory(*entries)))


async def test_games_are_listed_by_when_they_were_played():
    played("Ann", "Bo")
    for year in (2021, 2019, 2020):
        game_import.import_game("x.db", a_friends("end", f"{year}-06-02T20:00:00+00:00"))
    async with launch() as finger:
        await finger.tap("Past games")
        assert "Ann and Bo" in finger.text_of("game 0")
        assert all(f"Jun {2022 - row}" in finger.text_of(f"game {row}") for row in (1, 2, 3))


@pytest.mark.parametrize("script", ["end", "salary player=Fay"])
async def test_a_look_at_a_friends_game_leaves_resume_and_the_names_alone(script, tmp_path):
    own = played("Ann", "Bo")
    (file := tmp_path / "friend.db").write_bytes(a_friends(script))
    async with launch(browser=tour.browser()) as finger:
        await choose(finger, "friend.db", file.read_bytes())
        await finger.tap("Open it")
    async with launch(file):
        assert file in saved_games.saved_games()
    assert saved_games.to_resume() == data_folder.last_played() == own
    async with launch() as finger:
        assert "Ann and Bo" in finger.text_of("Resume")
        await finger.tap("New game")
        assert finger.sheet.names == ["Ann", "Bo"]


def test_resume_passes_over_a_finished_game_but_not_one_whose_file_is_damaged():
    own, finished = played("Ann", "Bo"), played("Cy", "Di", script="end")
    assert saved_games.to_resume() == own and saved_games.recent_names() == ["Cy", "Di", "Ann", "Bo"]
    with Table.open(finished) as table:
        play(table, "undo")
    assert saved_games.to_resume() == finished
    finished.write_bytes(b"")
    assert saved_games.to_resume() == finished
