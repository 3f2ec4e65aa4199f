"""Real processes: killed, racing, and out of disk. BANKER_KILLS sets how many kills."""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from banker.storage import backups
from banker.table import Table
from tests.support.games import BANKER, GM, cash, new_table

# Two transfers an entry, so that half an entry would show.
LINE = "pay from=bank to=everyone amount=1\n"


def poster(path, lines, **options):
    script = path.with_name(f"{lines}.txt")
    if not script.exists():
        script.write_text(LINE * lines)
    with script.open() as source:
        command = [*BANKER, "do", str(path), "--json"]
        return subprocess.Popen(command, stdin=source, stdout=subprocess.PIPE, text=True, **options)


@pytest.fixture
def path():
    """On the real disk, where a write lasts long enough for a kill or a rival to meet it."""
    with tempfile.TemporaryDirectory() as folder:
        new_table(GM, "Ann", "Bo", path=(path := Path(folder, "g.db"))).close()
        yield path


def entries_in(path):
    with Table.open(path) as table:
        assert table.faults() == []
        assert cash(table) == [1469 + table.head.number] * 2
        return table.head.number


@pytest.mark.long
def test_a_kill_loses_no_acknowledged_entry_and_leaves_no_half_one(path):
    chance, kills, mid_write = random.Random(1), int(os.environ.get("BANKER_KILLS", 20)), 0
    for kill in range(kills):
        if kill % 100 == 99:  # a new game, so that the audits stay quick
            path = path.with_name(f"{kill}.db")
            new_table(GM, "Ann", "Bo", path=path).close()
        with poster(path, 5000) as process:
            replies = [process.stdout.readline()]
            time.sleep(chance.uniform(0, 0.04))
            process.kill()
            replies += process.stdout.readlines()
        acknowledged = max(json.loads(reply)["entry"] for reply in replies if reply.endswith("\n"))
        mid_write += path.with_name(f"{path.name}-journal").exists()
        assert acknowledged <= entries_in(path) <= acknowledged + 1
    assert all(entries_in(backup) for backup in backups.every_backup())
    print(f"{kills} kills, {mid_write} in the middle of a write")


def test_two_processes_post_every_entry_once_and_a_lone_copy_is_whole(path):
    processes = [poster(path, 120), poster(path, 120)]
    replies = [json.loads(line) for process in processes for line in process.communicate()[0].splitlines()]
    assert sorted(reply["entry"] for reply in replies) == list(range(2, 242))
    assert entries_in(shutil.copy(path, path.with_name("copy.db"))) == 241


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_when_the_file_cannot_grow_the_entry_is_not_saved_and_the_position_is_true(path):
    import resource

    room = path.stat().st_size
    process = poster(path, 150, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    last = json.loads(process.communicate()[0].splitlines()[-1])
    assert process.returncode == 1 and last["message"].startswith("The entry was not saved: the disk")
    assert last["position"]["players"]["Ann"]["cash"] == 1469 + entries_in(path)


def test_the_backup_is_made_even_when_the_reader_of_the_replies_goes_away(path):
    with poster(path, 5000) as process:
        process.stdout.readline()
        process.stdout.close()
    (backup,) = backups.every_backup()
    assert entries_in(backup) == entries_in(path) < 5000
