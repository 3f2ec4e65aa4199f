"""The server's routes. They are public: see docs/tablet.md."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from banker.table import Table
from exports import formats
from ledger.failures import Busy, LedgerError
from ledger.files import COMMAND_TIMEOUT
from screens.hosts.server.access import BANKER, PLAYERS, Access, require_own_origin
from screens.hosts.server.phones.routes import Phones
from screens.hosts.server.tabs import Tabs
from screens.painters.page import icons
from screens.sheets.games.known import EVERY_ICON
from screens.sheets.host import Served

_PAGES = Path(__file__).parents[2] / "painters" / "page" / "static"
_GLANCE_SECONDS = 0.5  # for entries that other programs make
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache, private",
}


async def _icons(_: web.Request) -> web.Response:
    return web.Response(text=icons.stylesheet(EVERY_ICON), content_type="text/css")


class Server:
    """The web application: the Banker's page and its tabs, the phones, and downloads."""

    def __init__(self, access: Access, served: Served, clock: Callable[[], float] = time.monotonic) -> None:
        """`clock` times the Banker's taps."""
        self._access, self._service = access, served.phones
        self._tabs, self._phones = Tabs(served, clock), Phones(access, served.phones)

    def application(self) -> web.Application:
        app = web.Application(middlewares=[_explain])
        app.add_routes(
            [
                web.get("/", self._banker_page),
                web.get("/ws", self._tab),
                *self._phones.routes(),
                web.get("/export/{format}", self._export),
                web.get("/pages/icons.css", _icons),
                web.static("/pages", _PAGES),
            ]
        )
        app.on_response_prepare.append(_add_headers)
        app.on_shutdown.extend([self._phones.close, self._tabs.close])
        app.cleanup_ctx.append(self._watching)
        return app

    async def _watching(self, _: web.Application) -> AsyncIterator[None]:
        async def watch() -> None:
            while True:
                self._service.glance()
                await asyncio.sleep(_GLANCE_SECONDS)

        watching = asyncio.create_task(watch())
        yield
        watching.cancel()

    async def _banker_page(self, request: web.Request) -> web.Response:
        return self._access.page(request, _PAGES / "banker.html", BANKER)

    async def _tab(self, request: web.Request) -> web.StreamResponse:
        self._access.require(request, BANKER)
        require_own_origin(request)
        return await self._tabs.connect(request)

    async def _export(self, request: web.Request) -> web.Response:
        role, name = self._access.require(request, BANKER, PLAYERS), request.match_info["format"]
        if not (path := self._service.showing) or name not in formats.FORMATS:
            raise web.HTTPNotFound(text="There is no such game or format.")
        return await asyncio.to_thread(_download, path, name, role)


def _download(path: Path, name: str, role: str) -> web.Response:
    with Table.open(path, COMMAND_TIMEOUT) as table:
        if role == PLAYERS and not table.position.over:
            raise web.HTTPForbidden(text="Players can download the game once it has ended.")
        saved_as = f'attachment; filename="{formats.file_name(table, name)}"'
        headers = {"Content-Type": formats.FORMATS[name].media_type, "Content-Disposition": saved_as}
        return web.Response(body=formats.render(table, name), headers=headers)


@web.middleware
async def _explain(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except ConnectionError:  # it hung up, so there is nobody to tell
        return web.Response(status=204)
    except Busy:
        raise web.HTTPServiceUnavailable(text="The game's file is busy, so try again.") from None
    except LedgerError:  # its message names a path, which is not for the players
        raise web.HTTPServiceUnavailable(text="The game's file cannot be read just now.") from None


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
