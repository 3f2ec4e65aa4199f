"""Times corrections at the start of an evening and of a marathon: python -m tools.correction_benchmark"""

import os
import random
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from banker.engine.game import Game
from banker.games.catalogue import GAMES
from banker.saves.practice import play_on
from banker.storage.boxes import invented_box
from banker.table import Table
from tools.benchmark import copy_of, timed

ENTRIES, RUNS = (600, 6000), 5


def recorded(game: Game, entries: int, folder: Path) -> Path:
    """A game whose second entry is a payment, and whose third is a tick if it has those."""
    with Table.create(None, game, ["Ann", "Bo", "Cy", "Di"], box=invented_box(game.id)) as table:
        table.act("pay", {"from": "bank", "to": "player-1", "amount": 500})
        if "tick" in game.actions:
            table.act("tick", {"by": 4})
        play_on(table, entries, random.Random(1))
        table.ledger.save_as(path := folder / f"{game.id}-{entries}.db")
    return path


def correct(number: int, changes: dict[str, int], table: Table) -> None:
    table.act("correct", {"entry": number, "changes": changes}, override=True)


def mend_a_toll(table: Table) -> None:
    """Retype the first toll of the first deed that anyone paid one on, and mend all who used it."""
    before = table.position
    deed = before.box.deeds[
        next(step for step in table.steps() if step.verb == table.game.toll).answers["deed"]
    ]
    table.act("figure", {"name": f"{deed.id}.{table.game.first_toll(deed)}", "value": 7}, override=True)
    first, *others = table.users_of_figures(before)
    table.act("correct", {"entry": first, "also": others}, override=True)


def corrections(game: Game) -> Iterator[tuple[str, Callable[[Table], None]]]:
    yield "The second entry, a payment", partial(correct, 2, {"amount": 50})
    if "tick" in game.actions:
        yield "The third, a tick", partial(correct, 3, {"by": 2})
    yield f"A mended {game.toll}", mend_a_toll


def seconds(work: Callable[[Table], None], path: Path) -> float:
    """From a game that has just been opened, so reading its entries and storing the result both count."""
    with Table.open(copy_of(path)) as table:
        return timed(partial(work, table))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BANKER_HOME"] = folder
        for game in GAMES.values():
            paths = [recorded(game, entries, Path(folder)) for entries in ENTRIES]
            for name, work in corrections(game):
                runs = [[seconds(work, path) for path in paths] for _ in range(RUNS)]
                short, long = map(median, zip(*runs, strict=True))
                print(
                    f"| {game.title} | {name} | {short:.2f} s | {long:.2f} s | {long / short:.1f}× |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
