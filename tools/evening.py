"""Counts the taps in 40 turns of a first evening, and of the next: python -m tools.evening"""

import asyncio
import os
import statistics
import tempfile
from collections.abc import Callable
from functools import partial

from tests.support import evening, market_evening
from tests.support.finger import Finger, launch

TURNS = 40
TABLES = 10
Table = Callable[[Finger, int], evening.Evening | market_evening.MarketEvening]


async def two_evenings(set_up: str, table: Table, seed: int) -> list[tuple[float, int]]:
    """For each: taps a turn, and the turns that stopped for a figure."""
    counts = []
    async with launch() as finger:
        for number, taps in enumerate((set_up, "More, New game, Start")):
            await finger.tap(taps)
            finger.taps, played = 0, table(finger, seed + 1000 * number)
            await played.play(TURNS)
            counts.append((finger.taps / TURNS, played.stops))
    return counts


def gay_monopoly(copies_rent: bool) -> tuple[str, Table]:
    titles = evening.real_box()
    return evening.SET_UP, lambda finger, seed: evening.Evening(finger, titles, seed, copies_rent)


def oneupmanship(wrong: int) -> tuple[str, Table]:
    return market_evening.SET_UP, partial(market_evening.MarketEvening, wrong=wrong)


def main() -> None:
    tables = {
        "Oneupmanship": partial(oneupmanship, 0),
        "Oneupmanship, a quarter of the spaces wrong": partial(oneupmanship, 11),
        "Gay Monopoly, rent copied on buying": partial(gay_monopoly, True),
        "Gay Monopoly, rent copied when due": partial(gay_monopoly, False),
    }
    for game, box in tables.items():
        runs = []
        for seed in range(TABLES):
            with tempfile.TemporaryDirectory() as home:
                os.environ["BANKER_HOME"] = home
                runs.append(asyncio.run(two_evenings(*box(), seed)))
        for title, counts in zip(("first", "second"), zip(*runs, strict=True), strict=True):
            taps, stops = zip(*counts, strict=True)
            spread = f"{statistics.mean(taps):.1f} taps a turn ({min(taps):.1f} to {max(taps):.1f})"
            asked = f"{statistics.mean(stops):.1f} of {TURNS} turns asked a figure"
            print(f"{game}, {title} evening: {spread}; {asked}", flush=True)


if __name__ == "__main__":
    main()
