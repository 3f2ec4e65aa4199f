"""Times the server over loopback, beside another release: python -m tools.server_benchmark OLDER

OLDER is a checkout of that release, whose dependencies are installed. The two take turns.
"""

import asyncio
import os
import random
import re
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from itertools import product
from pathlib import Path
from statistics import median, quantiles

import psutil

from banker.engine.game import Game
from banker.games.catalogue import GAMES
from banker.saves.practice import play_on
from banker.storage.boxes import invented_box
from banker.table import Table
from tests.support.server import ServeCommand
from tests.support.sockets import SocketTab, next_view, phone_view, session

PHONES, ENTRIES, TAPS, TABS, IDLE_SECONDS = 8, (600, 6000), 60, 4, 10


class Release:
    """One release's server on an evening of eight, and what has been measured of it."""

    def __init__(self, checkout: Path, game: Game, entries: int, folder: str, stack: AsyncExitStack) -> None:
        os.environ["BANKER_HOME"] = home = tempfile.mkdtemp(dir=folder)
        self.server = ServeCommand(evening_of_eight(game, entries, Path(home)), checkout=checkout)
        stack.callback(self.server.stop)
        (tabs,) = checkout.glob("screens/**/server/tabs.py")
        self.version = re.findall(r'PAGE_VERSION = "(.*?)"', tabs.read_text("utf-8"))[0]
        self.stack, self.income, self.streams = stack, game.income_verb, []
        self.measured: dict[str, list[float]] = defaultdict(list)

    async def open_tab(self, name: str) -> SocketTab:
        client, began = await self.stack.enter_async_context(session(self.server)), time.perf_counter()
        tab = await SocketTab.open(client, self.server, name, self.version)
        self.measured["A tab opens, ms"].append(1000 * (time.perf_counter() - began))
        return tab

    async def seat_phones(self) -> None:
        phones = []
        for seat in range(1, PHONES + 1):
            phone = await self.stack.enter_async_context(session(self.server))
            await phone.get(self.server.players)
            claim = {"game": (await phone_view(phone, self.server))["game"], "player": f"player-{seat}"}
            await phone.post(f"{self.server.origin}/players/seat", json=claim)
            await self.tab.sees(f"asks for Player {seat - 1}")
            await asyncio.sleep(1)
            await self.tab.tap("agree seat")
            await self.tab.hears("view")
            phones.append(phone)
        self.streams = [await phone.get(f"{self.server.origin}/players/events") for phone in phones]
        assert all("wallet" in view for view in await asyncio.gather(*map(next_view, self.streams)))
        await asyncio.sleep(1)

    async def tap(self, count: int) -> None:
        await asyncio.sleep(0.2)
        began = time.perf_counter()
        await self.tab.tap(f"{self.income} player-{count % PHONES + 1}")
        await self.tab.hears("entry")
        await self.tab.hears("view")
        with_phones = " with eight phones seated" if self.streams else ""
        self.measured[f"A tap to its own tab{with_phones}, ms"].append(1000 * (time.perf_counter() - began))
        if self.streams:
            await asyncio.gather(*map(next_view, self.streams))
            self.measured["A tap to eight phones, ms"].append(1000 * (time.perf_counter() - began))

    @property
    def processes(self) -> list[psutil.Process]:
        return [server := psutil.Process(self.server.process.pid), *server.children()]

    async def weigh_four_tabs(self) -> None:
        tabs = [await self.open_tab(f"other {number}") for number in range(TABS - 1)]
        await asyncio.sleep(3)  # for their first backups
        self.measured["Four tabs, MB"] = [sum(one.memory_full_info().pss for one in self.processes) / 1e6]
        for tab in tabs:
            await tab.socket.close()

    async def idle(self) -> None:
        before = sum(sum(one.cpu_times()[:2]) for one in self.processes)
        await asyncio.sleep(IDLE_SECONDS)
        used = sum(sum(one.cpu_times()[:2]) for one in self.processes) - before
        self.measured["Idle, % of a core"] = [100 * used / IDLE_SECONDS]


def evening_of_eight(game: Game, entries: int, folder: Path) -> Path:
    names = [f"Player {seat}" for seat in range(PHONES)]
    with Table.create(None, game, names, box=invented_box(game.id)) as table:
        play_on(table, entries, random.Random(1))
        for player in table.position.players:  # so that no timed tap meets a caution
            table.act("status", {"player": player, "is": "playing"})
        table.ledger.save_as(path := folder / f"{game.id}-{entries}.db")
    return path


async def compare(older: Path, game: Game, entries: int, folder: str) -> None:
    async with AsyncExitStack() as stack:
        both = [Release(checkout, game, entries, folder, stack) for checkout in (Path.cwd(), older)]
        for release in both:
            release.tab = await release.open_tab("own")
        await asyncio.sleep(3)
        for count, release in product(range(TAPS), both):
            await release.tap(count)
        await asyncio.gather(*(release.seat_phones() for release in both))
        for count, release in product(range(TAPS), both):
            await release.tap(count)
        await asyncio.gather(*(release.idle() for release in both))
        for release in both:
            await release.weigh_four_tabs()
    print(f"\n{game.title}, {entries:,} entries")
    for what, ours in both[0].measured.items():
        new, old = median(ours), median(both[1].measured[what])
        slowest = f"; nine in ten within {quantiles(ours, n=10)[-1]:.0f}" if len(ours) >= TAPS else ""
        print(f"  {what}: {new / (old or 1):.2f}× ({new:.1f} / {old:.1f}){slowest}", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for game, entries in product(GAMES.values(), ENTRIES):
            asyncio.run(asyncio.wait_for(compare(Path(sys.argv[1]).resolve(), game, entries, folder), 300))


if __name__ == "__main__":
    main()
