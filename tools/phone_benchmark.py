"""Times a Banker's tap to eight seated phones, over loopback: python -m tools.phone_benchmark"""

import asyncio
import json
import os
import random
import re
import tempfile
import time
from contextlib import AsyncExitStack
from itertools import product
from pathlib import Path
from statistics import median, quantiles

import aiohttp
import psutil

from banker.engine.game import Game
from banker.games.catalogue import GAMES
from banker.saves.practice import play_on
from banker.storage.boxes import invented_box
from banker.table import Table
from tests.support.browser import Serving

PHONES, ENTRIES, TAPS, IDLE_SECONDS = 8, (600, 6000), 80, 10


class Banker:
    """A tab with no browser: it knows its controls from the views that it is sent."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket, self.sheet, self.names = socket, "", []
        self.listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        async for message in self.socket:
            if (said := message.json())[0] == "view":
                self.sheet, self.names = said[1]["sheet"], re.findall(r'"name": ?"([^"]*)"', message.data)

    async def find(self, start: str) -> str:
        while not (found := [name for name in self.names if name.startswith(start)]):
            await asyncio.sleep(0.05)
        return found[0]

    async def tap(self, name: str) -> None:
        await self.socket.send_json(["tap", {"sheet": self.sheet, "name": name, "touch": None}])


async def next_view(stream: aiohttp.ClientResponse) -> dict:
    while not ((line := await stream.content.readline()).strip() and (view := json.loads(line[5:]))):
        pass
    return view


async def measure(server: Serving, income: str) -> tuple[list[float], float]:
    async with AsyncExitStack() as stack:

        async def device(url: str) -> aiohttp.ClientSession:
            jar = aiohttp.CookieJar(unsafe=True)
            session = aiohttp.ClientSession(
                cookie_jar=jar, headers={"Origin": server.origin}, read_bufsize=2**20
            )
            await (await stack.enter_async_context(session)).get(url)
            return session

        tab = await (await device(server.banker)).ws_connect(
            f"{server.origin}/ws?page=1&tab=1&width=100&height=34"
        )
        banker, phones = Banker(tab), [await device(server.players) for _ in range(PHONES)]
        for seat, phone in enumerate(phones, 1):
            game = (await (await phone.get(f"{server.origin}/players/state")).json())["game"]
            await phone.post(f"{server.origin}/players/seat", json={"game": game, "player": f"player-{seat}"})
            await banker.find("agree seat")
            await asyncio.sleep(1)
            await banker.tap(await banker.find("agree seat"))
            await asyncio.sleep(0.3)
        streams = [await phone.get(f"{server.origin}/players/events") for phone in phones]
        assert all("wallet" in view for view in await asyncio.gather(*map(next_view, streams)))
        times = []
        for count in range(TAPS):
            await asyncio.sleep(0.4)
            place, began = await banker.find(f"{income} player-{count % PHONES + 1}"), time.perf_counter()
            await banker.tap(place)
            await asyncio.gather(*map(next_view, streams))
            times.append(time.perf_counter() - began)
        return times, await asyncio.to_thread(psutil.Process(server.process.pid).cpu_percent, IDLE_SECONDS)


def evening_of_eight(game: Game, entries: int, folder: Path) -> Path:
    with Table.create(
        None, game, [f"Player {seat}" for seat in range(PHONES)], box=invented_box(game.id)
    ) as table:
        play_on(table, entries, random.Random(1))
        for player in table.position.players:  # so that no timed tap meets a caution
            table.act("status", {"player": player, "is": "playing"})
        table.ledger.save_as(path := folder / f"{game.id}-{entries}.db")
    return path


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for game, entries in product(GAMES.values(), ENTRIES):
            os.environ["BANKER_HOME"] = tempfile.mkdtemp(
                dir=folder
            )  # or the last game's seats would be taken
            server = Serving(evening_of_eight(game, entries, Path(folder)))
            try:
                times, idle = asyncio.run(asyncio.wait_for(measure(server, game.income_verb), 200))
            finally:
                server.stop()
            middle, slow = median(times) * 1000, quantiles(times, n=10)[-1] * 1000
            took = f"median {middle:.0f} ms, nine in ten {slow:.0f} ms"
            print(f"{game.title}, {entries:,} entries: {took}; idle {idle:.1f}%", flush=True)


if __name__ == "__main__":
    main()
