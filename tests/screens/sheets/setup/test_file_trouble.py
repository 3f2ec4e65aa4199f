"""A file that is replaced, lost, held or damaged while the app has it, and a bug of our own."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from banker.storage import backups, bugs, data_folder
from banker.table import Table
from ledger import store
from tests.support import tour
from tests.support.finger import launch
from tests.support.games import GM, new_table, play

REPORT = bugs.report


@pytest.fixture
def path():
    new_table(GM, path=(path := data_folder.new_game_path(GM))).close()
    return path


@pytest.mark.parametrize("noticed_by", ["a tap", "the pulse", "the next launch"])
async def test_an_older_save_copied_over_the_game_is_noticed_and_the_longer_one_offered(noticed_by, path):
    older = path.read_bytes()
    async with launch(path) as finger:
        await finger.tap("salary player-1, salary player-2")
        if noticed_by != "the next launch":
            path.write_bytes(older)
            await finger.tap("salary player-3") if noticed_by == "a tap" else finger.app.pulse()
            assert list(finger.controls)[1:] == ["Play on from the backup", "Play on from the file as it is"]
    path.write_bytes(older)
    async with launch(path) as finger:
        await finger.tap("Play on from the backup")
        assert finger.cash() == [1673, 1673, 1470] and path.read_bytes() == older


async def test_a_game_whose_file_has_gone_is_brought_back_by_touch(path):
    async with launch(path) as finger:
        await finger.tap("salary player-1")
    shutil.rmtree(path.parent)
    async with launch() as finger:
        await finger.tap("Past games, Deleted games")
        assert "Only its backup is left" in finger.text
        await finger.tap("back 0, game 0")
        assert finger.cash() == [1673, 1470, 1470]


async def test_a_busy_file_is_called_busy_and_the_app_carries_on(path):
    async with launch(path) as finger:
        with closing(sqlite3.connect(path)) as other:
            other.execute("BEGIN EXCLUSIVE")
            finger.app.session.catch_up()
            for tap in ("History", "salary player-1"):
                await finger.tap(tap)
                assert "busy" in finger.text and "damaged" not in finger.text
        await finger.tap("salary player-1")
        assert finger.actions() == ["salary"]


async def test_damage_to_an_old_entry_is_shown_soon_after_opening(path, monkeypatch):
    monkeypatch.setattr(store, "CHECKPOINT_EVERY", 10)
    with Table.open(path) as table:
        play(table, "pay from=bank to=Bo amount=777\n" + "salary player=Ann\n" * 12)
    backups.back_up(path)
    path.write_bytes(path.read_bytes().replace(b"Bo $777", b"Bo $778"))
    async with launch(path) as finger:
        for _ in range(200):
            await finger.pilot.pause(0.05)
            if "entry 2 is not" in finger.text:
                break
        await finger.tap("Play on from the backup")
        assert finger.cash() == [3906, 2247, 1470]


async def test_a_bug_is_called_a_bug_and_the_evening_goes_on(path, monkeypatch):
    monkeypatch.setattr(bugs, "report", REPORT)
    async with launch(path) as finger:
        actions = finger.sheet.table.game.actions
        monkeypatch.setitem(
            actions, "straight-city", replace(actions["straight-city"], rule=lambda *_: {}[0])
        )
        await finger.tap("player-1, Straight City")
        assert "Banker has a bug (KeyError)" in finger.text
        await finger.tap("salary player-1")
        assert finger.actions() == ["salary"] and "KeyError" in data_folder.folder("last-bug.txt").read_text()


async def test_a_served_export_of_a_game_that_has_gone_says_so(path, tmp_path):
    sent = []
    async with launch(served=tour.served(), browser=tour.browser(sent)) as finger:
        await finger.tap("Past games, export 0")
        path.unlink()
        await finger.tap("xlsx")
        assert "There is no game file" in finger.text and sent == []
