"""The Banker's tabs. Each one's app outlives its connection, so a reload returns to the same sheet."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from banker.saves.game_import import MOST_MEGABYTES
from screens.hosts.server.served_app import ServedApp
from screens.painters.page import messages
from screens.sheets.host import Served

PAGE_VERSION = "3"  # as in the page's link.js; raise both when a page in use could not follow the app
MOST_TABS = 4
TOO_MANY, TAKEN_OVER, OTHER_RELEASE = 4429, 4409, 4426  # close codes that the page knows
LINGER_SECONDS = 2 * 3600  # a tablet may sleep through dinner
_LARGEST_MESSAGE = MOST_MEGABYTES * 1_500_000  # a file, in base 64


class _Tab:
    """One tab's running app, and whichever socket is connected to it."""

    def __init__(self, app: ServedApp) -> None:
        self.app = app
        self.socket: web.WebSocketResponse | None = None
        self._expiry: asyncio.TimerHandle | None = None
        self.ended = False
        self.running = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            await self.app.run_async(headless=True)
        finally:
            self.end()
            if self.socket is not None:
                await self.socket.close()  # the page then reconnects, to a new app

    def end(self) -> None:
        self.ended = True
        if self._expiry:
            self._expiry.cancel()
        self.app.sleep()
        self.app.exit()

    async def converse(self, socket: web.WebSocketResponse, size: messages.Resize) -> None:
        """Pass messages both ways until the socket closes."""
        earlier, self.socket = self.socket, socket
        if self._expiry:
            self._expiry.cancel()
        outbox: asyncio.Queue[str] = asyncio.Queue()
        sending = asyncio.create_task(_send_all(outbox, socket))
        try:
            self.app.wake(outbox.put_nowait, size)
            if earlier is not None:  # a connection that went quiet, or a tab that was duplicated
                await earlier.close(code=TAKEN_OVER, drain=False)
            async for message in socket:
                if message.type == WSMsgType.TEXT and self.socket is socket:
                    self.app.receive(message.data)
        except Exception:  # it could not even show a notice, so the page gets a new one
            self.end()
            raise
        finally:
            sending.cancel()
            if self.socket is socket:
                self.socket = None
                self.app.sleep()
                self._expiry = asyncio.get_running_loop().call_later(LINGER_SECONDS, self.end)


async def _send_all(outbox: asyncio.Queue[str], socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):  # the page is repainted when it reconnects
        while True:
            await socket.send_str(await outbox.get())


def _size(request: web.Request, side: str, default: int) -> int:
    with suppress(ValueError):
        if (number := int(request.query.get(side, ""))) in messages.SIZES:
            return number
    return default


class Tabs:
    """The apps of all Banker tabs, and the websockets that reach them."""

    def __init__(self, served: Served, clock: Callable[[], float]) -> None:
        self._served, self._clock = served, clock
        self._tabs: dict[str, _Tab] = {}  # by name, the longest unseen first

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        # Compressing a view would pass it to a thread, where it would wait behind the phones' views.
        socket = web.WebSocketResponse(heartbeat=10, max_msg_size=_LARGEST_MESSAGE, timeout=1, compress=False)
        await socket.prepare(request)
        if request.query.get("page") != PAGE_VERSION:
            await socket.send_str(messages.encode(messages.Reload()))
            await socket.close(code=OTHER_RELEASE, message=b"This is only for the page of this release")
        elif tab := self._tab(request.query.get("tab", "")):
            size = _size(request, "width", 80), _size(request, "height", 24)
            await tab.converse(socket, messages.Resize(*size, request.query.get("light") == "true"))
        else:
            await socket.close(code=TOO_MANY, message=b"Too many Banker tabs")
        return socket

    def _tab(self, name: str) -> _Tab | None:
        """The tab of that name, or a new one. None if every place is taken by a tab that is connected."""
        self._tabs = {key: tab for key, tab in self._tabs.items() if not tab.ended}
        if name not in self._tabs and len(self._tabs) >= MOST_TABS:
            if (idle := next((key for key, tab in self._tabs.items() if tab.socket is None), None)) is None:
                return None
            self._tabs.pop(idle).end()
        tab = self._tabs.pop(name) if name in self._tabs else _Tab(ServedApp(self._served, self._clock))
        self._tabs[name] = tab
        return tab

    async def close(self, _: web.Application) -> None:
        for tab in self._tabs.values():
            tab.end()
        await asyncio.gather(*(tab.running for tab in self._tabs.values()))
