"""What other programs do to a game's file: copy over it, rename it, delete it, hold it."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from banker.lobby.service import LobbyService
from banker.saves import saved_games
from banker.storage import backups, data_folder
from banker.table import Replaced, Table
from ledger import store
from ledger.failures import Busy
from screens.hosts.cli import lines
from tests.support.games import GM, cash, new_table, play


@pytest.fixture
def path(tmp_path):
    with new_table(GM, path=tmp_path / "g.db") as table:
        play(table, "salary player=Ann")
    shutil.copy(tmp_path / "g.db", tmp_path / "older.db")
    with new_table(GM, path=tmp_path / "other.db") as table:  # as often written, so SQLite's counter agrees
        play(table, "salary player=Cy\n" * 3)
    return tmp_path / "g.db"


def cash_in(path):
    with Table.open(path) as table:
        assert table.faults() == []
        return cash(table)


def serving(path):
    (service := LobbyService(0)).show(path)
    return service


def on_phones(service):
    service.look()
    return service.record and cash(service.record)


SPOILS = {
    "an older save copied over it": lambda path: shutil.copyfile(path.with_name("older.db"), path),
    "another game copied over it": lambda path: shutil.copyfile(path.with_name("other.db"), path),
    "an older save renamed onto it": lambda path: path.with_name("older.db").replace(path),
    "deleted": lambda path: path.unlink(),
    "emptied": lambda path: path.write_bytes(b""),
}


@pytest.mark.parametrize("checkpoint_every", [200, 2])
@pytest.mark.parametrize("spoil", SPOILS)
def test_it_is_noticed_before_any_write_and_what_was_open_is_kept(path, spoil, checkpoint_every, monkeypatch):
    monkeypatch.setattr(store, "CHECKPOINT_EVERY", checkpoint_every)
    with Table.open(path) as table:
        play(table, "salary player=Ann\nundo\n" * 2 * (checkpoint_every == 2) + "salary player=Bo")
    backups.back_up(path)
    with Table.open(path) as table:
        play(table, "salary player=Bo")
        proposal = table.propose("salary", {"player": "player-3"})
        SPOILS[spoil](path)
        left = path.exists() and path.read_bytes()
        with pytest.raises(Replaced) as replaced:
            table.post(proposal)
        assert "banker restore" in lines.do(table, "salary player=Cy").message
    assert (path.exists() and path.read_bytes()) == left
    assert cash_in(replaced.value.kept) == cash_in(saved_games.restore(path)) == [1673, 1876, 1470]


def test_a_longer_save_of_the_same_history_is_simply_followed_by_table_and_phones(path):
    service = serving(path)
    with Table.open(path) as table:
        assert on_phones(service) == [1673, 1470, 1470]
        with Table.open(path.with_name("older.db")) as elsewhere:
            play(elsewhere, "salary player=Bo")
        path.with_name("older.db").replace(path)
        play(table, "salary player=Bo")
    assert cash_in(path) == on_phones(service) == [1673, 1876, 1470]
    path.with_name("other.db").replace(path)
    assert on_phones(service) == [1470, 1470, 2079] and not service.trouble


def test_histories_that_part_are_all_kept_however_many(path):
    for length in (9, 1, 2, 3, 4, 5, 6):
        shutil.copyfile(path.with_name("older.db"), path)
        with Table.open(path) as table:
            play(table, "salary player=Bo\n" * length)
        backups.back_up(path, thorough=True)
    lengths = sorted(saved_games.summary(copy).last[0] - 2 for copy in backups.every_backup())
    assert lengths == [1, 2, 3, 4, 5, 6, 9]


def test_a_renamed_game_finds_its_backup_and_a_deleted_one_is_listed_as_lost(path):
    backups.back_up(path)
    renamed = path.rename(path.with_name("renamed.db"))
    renamed.write_bytes(renamed.read_bytes().replace(b"Ann drew", b"Ann grew"))
    restored = saved_games.restore(renamed)
    assert cash_in(restored) == [1673, 1470, 1470] and saved_games.lost_games() == []
    restored.unlink()
    assert [cash_in(saved_games.bring_back(lost)) for lost in saved_games.lost_games()] == [
        [1673, 1470, 1470]
    ]


def test_a_locked_file_is_busy_and_phones_keep_their_last_view(path):
    service = serving(path)
    shown = on_phones(service)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(Busy):
            Table.open(path, timeout=0)
        assert on_phones(service) == shown == [1673, 1470, 1470] and "busy" in service.trouble
        assert saved_games.summary(path).title == "g.db is busy"


def test_a_bug_in_a_rule_is_not_called_damage(path, monkeypatch):
    with Table.open(path) as table, Table.open(path) as other:
        proposal = table.propose("salary", {"player": "player-1"})
        play(other, "salary player=Bo")  # so that the rule runs again, inside the write
        monkeypatch.setitem(
            table.game.actions, "salary", replace(table.game.actions["salary"], rule=lambda *_: {}[0])
        )
        with pytest.raises(KeyError):
            table.post(proposal)
    assert cash_in(path) == [1673, 1673, 1470]


@pytest.mark.parametrize(
    "listed", ["[" * 100_000, json.dumps(["x" * 5000, "a\0b", "/" + "d/" * 3000, 7])], ids=len
)
def test_a_spoiled_list_of_recent_games_hides_no_other(path, listed):
    new_table(GM, path=(kept := data_folder.new_game_path(GM))).close()
    data_folder.write(data_folder.folder("recent-games.json"), listed)
    assert data_folder.last_played() is None and saved_games.saved_games() == [kept]
