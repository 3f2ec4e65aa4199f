"""The server's routes. They are public: see docs/tablet.md."""

import asyncio
import re
from collections.abc import AsyncIterator
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from banker.saves import saved_games
from banker.storage import data_folder
from banker.table import Table
from exports import formats
from ledger.failures import Busy, LedgerError
from ledger.files import COMMAND_TIMEOUT
from screens.hosts.server.access import BANKER, PLAYERS, Access, require_own_origin
from screens.hosts.server.phones.lobby_service import LobbyService
from screens.hosts.server.phones.routes import Phones
from screens.hosts.server.tabs import Tabs
from screens.sheets.served import Served

_PAGES = Path(__file__).parents[2] / "painters" / "page" / "static"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        # Older Safari leaves websockets out of 'self'.
        "connect-src 'self' ws://{host}; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache, private",
}


class Server:
    """The web application: the Banker's page and its tabs, the phones, and downloads."""

    def __init__(self, access: Access, served: Served) -> None:
        self._access, self._served = access, served
        self._service = LobbyService(served)
        self._tabs, self._phones = Tabs(served, self._service), Phones(access, self._service)

    def application(self) -> web.Application:
        app = web.Application(middlewares=[_explain])
        app.add_routes(
            [
                web.get("/", self._banker_page),
                web.get("/ws", self._terminal),
                *self._phones.routes(),
                web.get("/export/{format}", self._export),
                web.static("/pages", _PAGES),
            ]
        )
        app.on_response_prepare.append(_add_headers)
        app.on_shutdown.extend([self._phones.close, self._tabs.close])
        app.cleanup_ctx.append(self._watching)
        return app

    async def _watching(self, _: web.Application) -> AsyncIterator[None]:
        watch = asyncio.create_task(self._service.poll())
        yield
        watch.cancel()

    async def _banker_page(self, request: web.Request) -> web.Response:
        return self._access.page(request, _PAGES / "banker.html", BANKER)

    async def _terminal(self, request: web.Request) -> web.StreamResponse:
        self._access.require(request, BANKER)
        require_own_origin(request)
        return await self._tabs.connect(request)

    async def _export(self, request: web.Request) -> web.Response:
        role, name = self._access.require(request, BANKER, PLAYERS), request.match_info["format"]
        path = self._served.showing()
        if role == BANKER and (key := request.query.get("game")):
            known = [*filter(None, [path]), *saved_games.saved_games()]
            path = next((game for game in known if data_folder.key_of(game) == key), None)
        if not path or name not in formats.FORMATS:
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
    host = re.sub(r"[^\w.:\[\]-]", "", request.host, flags=re.ASCII)
    response.headers.update({name: value.format(host=host) for name, value in _HEADERS.items()})
