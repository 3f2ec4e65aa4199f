"""One app process for each Banker tab. It outlives the connection, so a reload returns to the same sheet."""

import asyncio
import logging
import os
import re
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress

from aiohttp import WSMsgType, web

from banker.lobby.lobby import Lobby
from banker.saves.game_import import MOST_MEGABYTES
from banker.typed_json import Malformed
from screens.hosts.server.phones.lobby_service import LobbyService
from screens.painters.page import messages
from screens.painters.page.messages import (
    AppToPage,
    AppToServer,
    Message,
    PageToApp,
    PageToServer,
    ServerToApp,
    encode,
)
from screens.sheets.served import OLD_PAGE, PAGE, TERMINAL, Served

PAGE_VERSION = "1"  # as in page/static/link.js; raise both when a page in use could not follow the app
MOST_APPS = 4
TOO_MANY, TAKEN_OVER, OTHER_RELEASE = 4429, 4409, 4426  # close codes that the page knows
LINGER_SECONDS = 2 * 3600  # a tablet may sleep through dinner
_LARGEST_MESSAGE = MOST_MEGABYTES * 1_500_000  # a file, in base 64
_LARGEST_EXPORT = 2**30
_STOP_SECONDS = 3
_OLD_PAGES_TAB = re.compile(r"\d+-\d+-\d+-\d+")  # how the page that showed a terminal named its tab
_TERMINAL = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "TEXTUAL_COLOR_SYSTEM": "truecolor"}
_log = logging.getLogger(__name__)


def _decoded(text: str | bytes, sender: str, *directions: type[Message]) -> Message | None:
    """The message; or None for a bad one, which is reported in the server's terminal."""
    try:
        return messages.decode(text, *directions)
    except Malformed as error:
        _log.error("banker: A message from %s was dropped: %s.", sender, error)
        return None


class _App:
    """One tab's app process, and the relay between it and whichever socket is connected to it."""

    def __init__(self, process: Process, client: str, service: LobbyService) -> None:
        self._service = service
        self.process = process
        self.client = client
        self.socket: web.WebSocketResponse | None = None
        self.expiry: asyncio.TimerHandle | None = None
        self.relay = asyncio.create_task(self._relay())

    @classmethod
    async def start(cls, served: Served, size: tuple[int, int], client: str, service: LobbyService) -> "_App":
        environment = os.environ | _TERMINAL | served.environment()
        environment.pop("NO_COLOR", None)  # it is meant for the terminal that started the server
        # No shell; and -P keeps the current folder's files from being imported.
        command = [sys.executable, "-P", "-m", "screens.hosts.server.tab_main", client, *map(str, size)]
        process = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, env=environment, limit=_LARGEST_EXPORT
        )
        return cls(process, client, service)

    def tell(self, message: PageToApp | ServerToApp) -> None:
        if self.process.stdin and not self.process.stdin.is_closing():
            self.process.stdin.write(encode(message).encode() + b"\n")

    async def from_page(self, text: str | bytes, socket: web.WebSocketResponse) -> None:
        match _decoded(text, "a Banker tab", PageToApp, PageToServer):
            case messages.Ping(echo):
                await socket.send_str(encode(messages.Pong(echo)))
            case PageToApp() as message:
                self.tell(message)

    async def _from_app(self, line: bytes) -> None:
        match _decoded(line, "a tab's app", AppToPage, AppToServer):
            case messages.GameMoved():
                self._service.look()
            case messages.Decided((decision, subject)):
                self._service.decide(decision, subject)
            case messages.Paint(frame) if self.socket is not None:
                await self.socket.send_bytes(frame.encode(errors="replace"))
            case AppToPage() if self.socket is not None and self.client != TERMINAL:
                await self.socket.send_str(line.decode())

    async def _relay(self) -> None:
        assert self.process.stdout
        async for line in self.process.stdout:
            try:
                await self._from_app(line)
            except ConnectionError:
                pass  # the page is repainted when it reconnects
            except Exception:  # the tab would freeze without its relay
                _log.exception("banker: A message from a tab's app could not be handled.")
        await self.process.wait()
        if self.socket is not None:
            await self.socket.close()  # the page then reconnects, to a new process

    def stop(self) -> None:
        """End the process by closing its input, or else kill it. Every entry is already on disk."""
        assert self.process.stdin
        self.process.stdin.close()
        asyncio.get_running_loop().call_later(_STOP_SECONDS, self._kill)

    def _kill(self) -> None:
        if self.process.returncode is None:
            self.process.kill()


def _size(request: web.Request, side: str, default: int) -> int:
    with suppress(ValueError):
        if (number := int(request.query.get(side, ""))) in messages.SIZES:
            return number
    return default


class Tabs:
    """The app processes of all Banker tabs, and the websockets that reach them."""

    def __init__(self, served: Served, service: LobbyService) -> None:
        self._served, self._service = served, service
        service.tell_bankers = self._tell_all
        self._apps: dict[object, _App] = {}  # by tab, the longest unseen first
        self._choosing = asyncio.Lock()

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(heartbeat=10, max_msg_size=_LARGEST_MESSAGE, timeout=1)
        await socket.prepare(request)
        name, version = request.query.get("tab"), request.query.get("page")
        if version not in (None, PAGE_VERSION):
            await socket.send_str(encode(messages.Reload()))
            await socket.close(code=OTHER_RELEASE, message=b"The page is of another release")
            return socket
        client = PAGE if version else OLD_PAGE if _OLD_PAGES_TAB.fullmatch(name or "") else TERMINAL
        tab = (client, name) if name else object()
        async with self._choosing:
            app = await self._app_for(
                tab, client, (_size(request, "width", 80), _size(request, "height", 24))
            )
        if not app:
            await socket.close(code=TOO_MANY, message=b"Too many Banker tabs")
            return socket
        earlier, app.socket = app.socket, socket
        try:
            if client == OLD_PAGE:
                await socket.send_str(encode(messages.Uncover()))
            if earlier is not None:  # a connection that went quiet, or a tab that was duplicated
                await earlier.close(code=TAKEN_OVER, drain=False)
            async for message in socket:
                if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    await app.from_page(message.data, socket)
        finally:
            if app.socket is socket:
                app.socket = None
                linger = LINGER_SECONDS if name else 0
                app.expiry = asyncio.get_running_loop().call_later(linger, self._end, tab)
        return socket

    async def _app_for(self, tab: object, client: str, size: tuple[int, int]) -> _App | None:
        for ended in [key for key, app in self._apps.items() if app.process.returncode is not None]:
            self._end(ended)
        if app := self._apps.pop(tab, None):
            if app.expiry:
                app.expiry.cancel()
            app.tell(messages.Resize(*size))
            app.tell(messages.Repaint())
        else:
            if len(self._apps) >= MOST_APPS:
                self._end(next((key for key, other in self._apps.items() if other.socket is None), None))
            if len(self._apps) >= MOST_APPS:
                return None
            app = await _App.start(self._served, size, client, self._service)
            self._service.look()
            app.tell(messages.LobbyChanged(self._service.for_bankers()))
        self._apps[tab] = app
        return app

    def _tell_all(self, lobby: Lobby) -> None:
        for app in self._apps.values():
            app.tell(messages.LobbyChanged(lobby))

    def _end(self, tab: object) -> None:
        if app := self._apps.pop(tab, None):
            if app.expiry:
                app.expiry.cancel()
            app.stop()

    async def close(self, _: web.Application) -> None:
        apps = list(self._apps.values())
        for tab in list(self._apps):
            self._end(tab)
        await asyncio.gather(*(app.relay for app in apps))
