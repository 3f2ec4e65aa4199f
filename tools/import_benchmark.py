"""Times `banker FILE.zip` on 50 games and on 500: python -m tools.import_benchmark [ENTRIES]"""

import os
import platform
import random
import shutil
import subprocess
import sys
import tempfile
import time
import uuid
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from statistics import mean

from banker.games.catalogue import GAMES
from banker.saves import archive, saved_games
from banker.saves.practice import play_on, practice_game
from banker.saves.progress import finish
from banker.storage import backups, data_folder, remembered_boxes
from banker.storage.boxes import invented_box
from banker.table import Table
from ledger.records import Entry
from ledger.store import Ledger
from tests.support.games import BANKER

FEW, MANY, RUNS, TARGET = 50, 500, 3, 12


def evenings(entries: int) -> list[list[Entry]]:
    """One history of each game."""
    found = []
    for game in GAMES.values():
        with Table.create(None, game, ["Ann", "Bo", "Cy", "Di"], box=invented_box(game.id)) as table:
            play_on(table, entries, random.Random(1))
            found.append(table.entries())
    return found


def files_of(count: int, histories: list[list[Entry]], folder: Path) -> dict[str, Path]:
    """A file of everything with that many games, and the data folder that it was saved from, zipped."""
    os.environ["BANKER_HOME"] = str(home := folder / f"home-{count}")
    for game in GAMES.values():
        for _ in range(2):  # so that there is a superseded box
            remembered_boxes.replace_box(invented_box(game.id))
        practice_game(game)
    for number in range(count):
        entries = (replace(entry, request=uuid.uuid4().hex) for entry in histories[number % len(histories)])
        with Table(Ledger.in_memory(*entries)) as table:
            table.ledger.save_as(path := data_folder.new_game_path(table.game.id))
        backups.back_up(path)
    began = time.perf_counter()
    (file := folder / f"{count}.zip").write_bytes(finish(archive.packing())[0])
    print(f"Saving {count} games took {time.perf_counter() - began:.1f} s", flush=True)
    zipped = Path(shutil.make_archive(str(home), "zip", home))
    shutil.rmtree(home)
    return {"A file of everything": file, "The zipped data folder": zipped}


def seconds_to_import(file: Path, count: int) -> float:
    with tempfile.TemporaryDirectory(dir=file.parent) as home:
        os.environ["BANKER_HOME"] = home
        began = time.perf_counter()
        subprocess.run([*BANKER, str(file)], check=True, capture_output=True)
        taken = time.perf_counter() - began
        assert len(saved_games.saved_games()) == count and not saved_games.deleted_games()
    return taken


def main() -> int:
    entries, missed = int(sys.argv[1]) if sys.argv[1:] else 100, False
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"Python {platform.python_version()}, {machine}; games of {entries} entries")
    with tempfile.TemporaryDirectory() as folder:
        histories = evenings(entries)
        files = {count: files_of(count, histories, Path(folder)) for count in (FEW, MANY)}
        print(f"\n| | {FEW} games | {MANY} games | Ratio | At most |\n|---|---|---|---|---|")
        for kind in files[FEW]:
            times = defaultdict(list)
            # Short runs on both sides of each long one, so that a busy spell weighs on both alike.
            for count in (FEW, FEW, MANY, FEW, FEW) * RUNS:
                times[count].append(seconds_to_import(files[count][kind], count))
            cells = (f"{mean(times[n]):.1f} s, {files[n][kind].stat().st_size / 1e6:.1f} MB" for n in times)
            ratio = mean(times[MANY]) / mean(times[FEW])
            missed |= ratio > TARGET
            print(f"| {kind} | {' | '.join(cells)} | {ratio:.1f}× | {TARGET}× |", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
