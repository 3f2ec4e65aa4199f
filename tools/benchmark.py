"""Measures Banker beside a minimal Textual app and another release: python -m tools.benchmark OLDER"""

import compileall
import os
import platform
import random
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

import psutil

from banker.engine.game import Game
from banker.games.catalogue import GAMES
from banker.saves.practice import play_on
from banker.storage.boxes import invented_box
from banker.table import Table
from exports import formats
from screens.app import BankerApp
from screens.painters.terminal.panels import Panels
from screens.sheets.books.entries import HistorySheet
from tests.support.games import BANKER, banker_of
from tools.pseudo_terminal import COLUMNS, ROWS, Terminal

MINIMAL = [sys.executable, str(Path(__file__).with_name("minimal_app.py"))]
# One short of a checkpoint, which is the slowest place to open a game.
EVENING, MARATHON = 599, 5999
Row = tuple[str, str, str, str]


def recorded(game: Game, entries: int, folder: Path) -> Path:
    with Table.create(None, game, ["Ann", "Bo", "Cy", "Di"], box=invented_box(game.id)) as table:
        play_on(table, entries - 4, random.Random(1))
        for player in table.position.players:  # so that no timed tap meets a caution
            table.act("status", {"player": player, "is": "playing"})
        table.ledger.save_as(path := folder / f"{game.id}-{entries}.db")
    return path


def copy_of(path: Path) -> Path:
    return Path(shutil.copy(path, tempfile.mkdtemp(dir=path.parent)))


def ratio(measure: str, ours: list[float], theirs: list[float], target: float) -> Row:
    mine, base = median(ours), median(theirs)
    verdict = f"{mine / base:.2f}×" + (" (missed)" if mine > target * base else "")
    return measure, f"{mine * 1000:.1f} ms against {base * 1000:.1f} ms", verdict, f"{target}×"


def launches(path: Path) -> Iterator[Row]:
    times = defaultdict(list)
    for _ in range(31):
        for command, ready in (([*BANKER, str(path)], "Undo"), (MINIMAL, "Count 0")):
            with closing(Terminal(command, ready)) as terminal:
                times[ready].append(terminal.launch_seconds)
    yield ratio("Launch to a resumed evening", times["Undo"], times["Count 0"], 2)


def taps(path: Path, income: str, older: Path) -> Iterator[Row]:
    times = defaultdict(list)
    with (
        closing(Terminal([*BANKER, str(copy_of(path))], "Undo")) as ours,
        closing(Terminal([*banker_of(older), str(copy_of(path))], "Undo", older)) as theirs,
        closing(Terminal(MINIMAL, "Count 0")) as minimal,
    ):
        for count in range(1, 81):
            times["minimal"].append(minimal.tap("Press", f"Count {count}"))
            for banker, way_out in ((ours, "Close"), (theirs, "Back")):
                times[banker, "One-tap entry to paint, on disk"].append(banker.tap(income))
                times[banker, "Choosing who pays"].append(banker.tap("Bank"))
                times[banker, "Opening the keypad"].append(banker.tap("▌ D  Di"))
                times[banker, "Keypad tap to paint"] += [banker.tap(digit) for digit in "789"]
                times[banker, "Closing the keypad"].append(banker.tap(way_out))
    for measure in (key[1] for key in list(times) if key[0] is ours):
        most = 1.5 if measure.startswith("Keypad") else 3
        yield ratio(measure, times[ours, measure], times["minimal"], most)
        yield ratio("The same, against the older release", times[ours, measure], times[theirs, measure], 1.1)


def endurance(path: Path, income: str) -> Iterator[Row]:
    path, sizes = copy_of(path), []
    with closing(Terminal([*BANKER, str(path)], "Undo")) as banker:
        process = psutil.Process(banker.process.pid)
        for _ in range(250):  # four entries a round
            for label in (income, "Bank", "▌ D  Di", "7", "Pay", "Undo", income, "Ann drew", "Close"):
                banker.tap(label)
            sizes.append(process.memory_info().rss / 1e6)
        time.sleep(11)  # past the last backup
        idle = process.cpu_percent(30)
    with Table.open(path) as table:
        posted = table.head.number - EVENING
    yield (
        f"Memory after {posted:,} entries by touch",
        f"{sizes[-1]:.1f} MB ({sizes[124]:.1f} halfway)",
        "",
        "90 MB",
    )
    yield "Processor use while idle", f"{idle:.1f}% of a core", "", "1%"


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def growth(short: Path, long: Path) -> Iterator[Row]:
    times: dict[str, dict[Path, list[float]]] = defaultdict(lambda: defaultdict(list))
    session = BankerApp().session
    session.back_up = lambda: None  # it runs off the tap's path, and would only add noise here

    def show(step: Callable[[], object]) -> None:
        step()
        session.show(lambda view: Panels().lay_out(view, session.serial, (COLUMNS, ROWS), 0, print))

    for _ in range(41):
        for path in (short, long):
            times["Opening the game"][path].append(timed(partial(show, partial(session.resume, path))))
            times["Opening History"][path].append(
                timed(partial(show, lambda: session.open(HistorySheet(session))))
            )
    payment = {"from": "bank", "to": "player-1", "amount": 5}
    with Table.open(copy_of(short)) as first, Table.open(copy_of(long)) as second:
        for repeat in range(200):
            for path, table in ((short, first), (long, second)):
                for name in formats.FORMATS if repeat < 7 else ():
                    times[f"Export as {name}"][path].append(timed(partial(formats.render, table, name)))
                times["Posting"][path].append(timed(partial(table.act, "pay", payment)))
                times["Undoing"][path].append(timed(partial(table.act, "undo")))
    for measure, found in times.items():
        target = {"Opening": 1.5, "Export": 12}.get(measure.split()[0], 1.2)
        yield ratio(f"{measure}, 6,000 entries against 600", found[long], found[short], target)


def main(older: Path) -> None:
    for package in ("banker", "exports", "ledger", "screens"):  # as an installed copy is
        for checkout in (Path(__file__).parents[1], older):
            compileall.compile_dir(checkout / package, quiet=1)
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"Python {platform.python_version()}, {machine}")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BANKER_HOME"] = folder
        for game, income in zip(GAMES.values(), ("+$203", "+$1,000"), strict=True):
            short, long = (recorded(game, entries, Path(folder)) for entries in (EVENING, MARATHON))
            print(f"\n| {game.title} | Measured | Ratio | At most |\n|---|---|---|---|")
            for rows in (
                taps(short, income, older),
                launches(short),
                growth(short, long),
                endurance(short, income),
            ):
                for row in rows:
                    print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
