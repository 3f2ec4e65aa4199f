"""Counts the taps in 40 turns of a first evening, and of the next: python -m tools.evening"""

import asyncio
import os
import statistics
import tempfile

from tests.support.evening import SET_UP, Evening, real_box
from tests.support.finger import launch

TURNS = 40
TABLES = 10


async def two_evenings(seed: int) -> list[tuple[float, int]]:
    """For each: taps a turn, and the turns that stopped for a figure."""
    titles, counts = real_box(), []
    async with launch() as finger:
        for evening_number, set_up in enumerate((SET_UP, "More, New game, Start")):
            await finger.tap(set_up)
            finger.taps, evening = 0, Evening(finger, titles, seed + 1000 * evening_number)
            await evening.play(TURNS)
            counts.append((finger.taps / TURNS, evening.stops))
    return counts


def main() -> None:
    runs = []
    for seed in range(TABLES):
        with tempfile.TemporaryDirectory() as home:
            os.environ["BANKER_HOME"] = home
            runs.append(asyncio.run(two_evenings(seed)))
    for title, counts in zip(("First", "Second"), zip(*runs, strict=True), strict=True):
        taps, stops = zip(*counts, strict=True)
        spread = f"{statistics.mean(taps):.1f} taps a turn ({min(taps):.1f} to {max(taps):.1f})"
        print(f"{title} evening: {spread}; {statistics.mean(stops):.0f} of {TURNS} turns asked a figure")


if __name__ == "__main__":
    main()
