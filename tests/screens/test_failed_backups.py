"""A backup that fails is told, and the entry stands."""

import sys
from contextlib import closing

import pytest

from banker.saves import saved_games
from banker.storage import backups, data_folder
from banker.table import Table
from ledger.failures import LedgerError
from ledger.store import Ledger
from screens.hosts.cli.main import run
from tests.support.finger import launch
from tests.support.games import GM, new_table, play

TOLD = "The game is saved, but its backup failed: a file named “backups”"


@pytest.fixture
def path():
    new_table(GM, path=(path := data_folder.new_game_path(GM))).close()
    return path


@pytest.fixture
def blocker(path):
    (blocker := data_folder.folder("backups")).touch()
    return blocker


def test_new_and_do_say_so_once_and_succeed(blocker, tmp_path, capsys, monkeypatch):
    file = str(tmp_path / "g.db")
    assert run(["new", file, "--game", GM, "--player", "Ann", "--player", "Bo"]) == 0
    assert capsys.readouterr().err.count(TOLD) == 1
    (lines := tmp_path / "lines.txt").write_text("salary player=Ann\n" * 60)
    with lines.open() as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        assert run(["do", file]) == 0 and capsys.readouterr().err.count(TOLD) == 1


async def test_the_app_says_so_and_marks_the_game_until_a_retry_succeeds(path, blocker):
    async def until(condition):
        while not condition():
            session.back_up()
            finger.app.scheduler.runner.submit(int).result()
            finger.app.pulse()
            await finger.pilot.pause()

    async with launch(path) as finger:
        session = finger.app.session
        await until(lambda: TOLD in session.notice)
        await finger.tap("salary player-1")
        assert finger.actions() == ["salary"] and session.view().ribbon == "No backup"
        await until(lambda: TOLD in session.notice)
        blocker.unlink()
        await until(lambda: not session.view().ribbon)
        assert saved_games.backup_of(path).last[0] == 2


def test_a_backup_that_cannot_grow_is_not_worded_as_a_lost_entry(path, monkeypatch):
    def full(self, entries):
        raise OSError(28, "No space left on device")

    backups.back_up(path)
    with Table.open(path) as table:
        play(table, "salary player=Ann")
    monkeypatch.setattr(Ledger, "extend", full)
    with pytest.raises(LedgerError, match=r"^The game is saved, but its backup failed: no space left"):
        backups.back_up(path)


async def test_a_game_whose_file_has_gone_stays_open_until_it_can_be_backed_up(path, blocker):
    async with launch(path) as finger:
        await finger.tap("salary player-1")
        path.unlink()
        await finger.tap("salary player-2")
        assert "its last entries have no backup" in finger.app.session.notice
        blocker.unlink()
        finger.app.pulse()
        await finger.tap("Play on from the backup")
        assert finger.cash() == [1673, 1470, 1470]


def test_a_damaged_backup_that_is_longer_than_its_game_loses_no_sound_entry(path):
    with Table.open(path) as table:
        play(table, "pay from=bank to=Bo amount=777")
        older = path.read_bytes()
        play(table, "salary player=Ann\n" * 3)
    backups.back_up(path)
    (backup,) = backups.every_backup()
    backup.write_bytes(backup.read_bytes().replace(b"Bo $777", b"Bo $778"))
    path.write_bytes(older)
    backups.back_up(path, thorough=True)
    with closing(Ledger.open(*backups.every_backup())) as renewed:
        assert len(renewed.entries(1, 9)) == 5
