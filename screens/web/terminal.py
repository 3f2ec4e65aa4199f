"""One app process for each Banker tab, through textual-serve."""

import asyncio
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress

from aiohttp import WSMsgType, web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from screens.served import Served

MOST_APPS = 4
TOO_MANY = 4429  # a close code that the page explains
_SIZES = range(1, 1001)
_STOP_SECONDS = 3


class _App(AppService):
    def __init__(self, socket: web.WebSocketResponse, served: Served) -> None:
        async def close() -> None:
            await socket.close()

        super().__init__(
            "",
            write_bytes=socket.send_bytes,
            write_str=socket.send_str,
            close=close,
            download_manager=DownloadManager(),
        )
        self._served, self._socket = served, socket

    async def _open_app_process(self, width: int = 80, height: int = 24) -> Process:
        # No shell; and -P keeps the current folder's files from being imported.
        environment = self._build_environment(width, height) | self._served.environment()
        environment.pop("NO_COLOR", None)  # it is meant for the terminal that started the server
        self._process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", "screens.web", stdin=PIPE, stdout=PIPE, stderr=PIPE, env=environment
        )
        self._stdin = self._process.stdin
        return self._process

    async def run(self) -> None:
        await super().run()
        await self._socket.close()  # if the process died, the page reconnects to a new one

    async def stop(self) -> None:
        if not self._process:
            return
        await self.send_meta({"type": "quit"})
        try:
            await asyncio.wait_for(self._process.wait(), _STOP_SECONDS)
        except TimeoutError:
            self._process.kill()  # it loses nothing: every entry is already on disk


def _size(value: object, default: int) -> int:
    with suppress(ValueError):
        if (number := int(str(value))) in _SIZES:
            return number
    return default


class Terminals:
    def __init__(self, served: Served) -> None:
        self._served = served
        self._sockets: set[web.WebSocketResponse] = set()

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(heartbeat=10, max_msg_size=64 * 1024, timeout=1)
        await socket.prepare(request)
        if len(self._sockets) >= MOST_APPS:
            await socket.close(code=TOO_MANY, message=b"Too many Banker tabs")
            return socket
        self._sockets.add(socket)
        app = _App(socket, self._served)
        try:
            await app.start(_size(request.query.get("width"), 80), _size(request.query.get("height"), 24))
            async for message in socket:
                if message.type == WSMsgType.TEXT:
                    with suppress(ValueError):
                        await self._pass_on(message.json(), socket, app)
        finally:
            await app.stop()
            self._sockets.discard(socket)
        return socket

    async def _pass_on(self, message: object, socket: web.WebSocketResponse, app: _App) -> None:
        match message:
            case ["stdin", str(data)]:
                await app.send_bytes(data.encode())
            case ["resize", {"width": width, "height": height}]:
                await app.set_terminal_size(_size(width, 80), _size(height, 24))
            case ["ping", data]:
                await socket.send_json(["pong", data])

    async def close(self, _: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in list(self._sockets)))
