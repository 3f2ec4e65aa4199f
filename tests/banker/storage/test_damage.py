"""Bits flipped all over a saved game, and games of format 1. BANKER_FLIPS sets how many flips."""

import os
import random
import shutil
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing, suppress

import pytest

from banker.saves import saved_games
from banker.saves.practice import play_on
from banker.storage import backups, data_folder
from banker.storage.boxes import invented_box
from banker.table import Table
from exports import formats
from ledger import files, store
from ledger.failures import Damaged, LedgerError
from tests.support.games import DATA, GM, new_table, play

RELEASED = sorted((DATA / "saved").glob("format-1-*.db"))


def format_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def history_in(path):
    with Table.open(path) as table:
        assert table.faults() == []
        return table.entries(), table.position.state


def use(path, good):
    """Do what an evening does. "reported", or "harmless" if nothing that was read differs."""
    reported = False
    for work in (
        lambda table: backups.back_up(path, thorough=True),
        lambda table: formats.render(table, "html"),
        lambda table: table.faults() + backups.disagreements(table.ledger),
    ):
        try:
            with Table.open(path) as table:
                outcome = work(table)
                reported |= isinstance(outcome, list) and bool(outcome)
        except LedgerError:
            reported = True
    if not reported:
        assert history_in(path) == good
    with suppress(LedgerError), Table.open(path) as table:
        if table.ledger.seals.show_every_change:
            table.act("pay", {"from": "bank", "to": "player-1", "amount": 1}, override=True)
            backups.back_up(path)
    return "reported" if reported else "harmless"


@pytest.mark.parametrize("released", [None, RELEASED[0]], ids=["format 2", "format 1"])
@pytest.mark.long
def test_a_flipped_bit_is_harmless_or_reported_and_the_backup_survives(released, tmp_path, monkeypatch):
    monkeypatch.setattr(store, "CHECKPOINT_EVERY", 40)
    path, chance, outcomes = tmp_path / "g.db", random.Random(1), Counter()
    if released:
        shutil.copy(released, path)
    else:
        with new_table(GM, box=invented_box(GM)) as table:
            play_on(table, 100, chance)
            table.ledger.save_as(path)
    backups.back_up(path)
    data, good, (backup,) = path.read_bytes(), history_in(path), backups.every_backup()
    shutil.copytree(data_folder.folder(), tmp_path / "before")
    used = [at for at, byte in enumerate(data) if byte]
    for _ in range(int(os.environ.get("BANKER_FLIPS", 25))):
        at = chance.choice([chance.randrange(100), chance.randrange(len(data)), *chance.choices(used, k=8)])
        path.write_bytes(data[:at] + bytes([data[at] ^ 1 << chance.randrange(8)]) + data[at + 1 :])
        outcomes[use(path, good)] += 1
        assert history_in(backup)[0][: len(good[0])] == good[0], f"byte {at}"
        if not released:
            assert history_in(saved_games.restore(path))[0][: len(good[0])] == good[0], f"byte {at}"
        shutil.rmtree(data_folder.folder())
        shutil.copytree(tmp_path / "before", data_folder.folder())
    print(dict(outcomes))
    assert outcomes["reported"] > outcomes["harmless"]


def test_an_old_damaged_entry_is_named_and_play_goes_on_into_the_sound_backup(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "CHECKPOINT_EVERY", 10)
    with new_table(GM, path=(path := tmp_path / "g.db")) as table:
        play(table, "pay from=bank to=Bo amount=777\n" + "salary player=Ann\n" * 12)
    backups.back_up(path)
    path.write_bytes(path.read_bytes().replace(b"Bo $777", b"Bo $778"))
    with Table.open(path) as table:
        play(table, "salary player=Cy")
    with pytest.raises(Damaged, match="entry 2 is not as it was written"):
        backups.back_up(path, thorough=True)
    entries, _ = history_in(saved_games.restore(path))
    assert len(entries) == 15 and entries[1].description.endswith("$777")


def test_with_no_backup_the_entries_before_the_damage_are_recovered(tmp_path):
    with new_table(GM, path=(path := tmp_path / "g.db")) as table:
        play(table, "salary player=Ann\npay from=bank to=Bo amount=777")
    path.write_bytes(path.read_bytes().replace(b"Bo $777", b"Bo $778"))
    assert len(history_in(saved_games.restore(path))[0]) == 2


def test_a_damaged_backup_is_set_aside_and_made_again(tmp_path):
    with new_table(GM, path=(path := tmp_path / "g.db")) as table:
        play(table, "pay from=bank to=Bo amount=777")
    backups.back_up(path)
    (backup,) = backups.every_backup()
    backup.write_bytes(backup.read_bytes().replace(b"Bo $777", b"Bo $778"))
    backups.back_up(path, thorough=True)
    assert [history_in(copy) for copy in backups.every_backup()] == [history_in(path)]


@pytest.mark.parametrize("released", RELEASED, ids=lambda path: path.stem)
def test_format_1_is_read_as_it_is_and_migrated_by_the_first_entry(released, tmp_path, monkeypatch):
    path = tmp_path / "g.db"
    shutil.copy(released, path)
    connect = files._connect
    with monkeypatch.context() as read_only:  # file modes would not stop root
        read_only.setattr(
            files, "_connect", lambda p, options, *rest: connect(p, options.replace("=rw", "=ro"), *rest)
        )
        before, _ = history_in(path)
        with Table.open(path) as table, pytest.raises(LedgerError, match="read-only"):
            table.act("undo")
    backups.back_up(path, thorough=True)
    assert path.read_bytes() == released.read_bytes()
    with Table.open(path) as table, Table.open(path) as other:
        play(table, "undo")
        play(other, "redo override=yes")
    backups.back_up(path, thorough=True)
    assert format_of(path) == 2 and history_in(path)[0][:-2] == before
    assert [history_in(copy) for copy in backups.every_backup()] == [history_in(path)]


_DIE_AT = """
import os, sys
from pathlib import Path
from banker.table import Table
table, left = Table.open(Path(sys.argv[1])), [int(sys.argv[2])]
def count(statement):
    left[0] -= 1
    left[0] or os._exit(9)
table.ledger.rows("PRAGMA cache_size = 1")  # so that changes reach the file before they are committed
table.ledger.db.conn.set_trace_callback(count)
table.act("undo")
"""


@pytest.mark.long
def test_a_kill_at_any_point_of_the_migration_leaves_the_whole_game(tmp_path):
    good, formats_left = history_in(shutil.copy(RELEASED[0], tmp_path / "good.db"))[0], []
    for statements in range(15, 400, 25):
        path = shutil.copy(RELEASED[0], tmp_path / f"{statements}.db")
        killed = subprocess.run(
            [sys.executable, "-c", _DIE_AT, path, str(statements)], check=False
        ).returncode
        assert killed in (0, 9) and history_in(path)[0][: len(good)] == good
        formats_left.append(format_of(path))
        assert formats_left[-1] == (1 if killed else 2)
        if not killed:
            break
    assert formats_left.count(1) > 2 and formats_left[-1] == 2


def test_a_backup_that_format_1_filed_under_a_path_is_still_found(tmp_path):
    path = tmp_path / "g.db"
    data_folder.folder("backups").mkdir(parents=True)
    shutil.copy(RELEASED[0], data_folder.folder("backups", f"g-{data_folder.key_of(path)}.db"))
    assert history_in(saved_games.restore(path)) == history_in(shutil.copy(RELEASED[0], path))
