"""The routes of the phones and the display, and the limits on them."""

import asyncio
import json
import time
from collections import deque
from contextlib import suppress
from dataclasses import fields
from functools import partial
from pathlib import Path

from aiohttp import web

from banker import typed_json
from banker.errors import Refused
from banker.lobby.commands import AskQuote, Command, NotYours, Outdated, PhoneSession, TooMany
from banker.lobby.service import LobbyService
from banker.saves.shared_reports import shared_reports
from banker.table import Table
from exports import formats
from ledger.files import COMMAND_TIMEOUT
from ledger.records import Json
from screens.hosts.server.access import BANKER, PLAYERS, Access, require_own_origin
from screens.hosts.server.phones.request_views import form_view
from screens.hosts.server.phones.views import Views, themes
from screens.kit.colours import DEFAULT_PALETTE

PAGES = Path(__file__).with_name("static")
LARGEST_BODY = 4096
MOST_POSTS, IN_SECONDS = 20, 10  # from one phone
MOST_QUOTES = 100  # in the same time. A phone's page asks for one at most every 0.2 s
MOST_STREAMS = 40
_HEARTBEAT_SECONDS = 10
_COMMANDS = {command.kind: command for command in Command.__subclasses__()}
_STATUS: dict[type[Refused], int] = {NotYours: 403, Outdated: 409, TooMany: 429}


class Phones:
    """The request handlers for the phones and the display."""

    def __init__(self, access: Access, service: LobbyService) -> None:
        self._access, self._service = access, service
        self._views: Views | None = None  # as things stand, once a device has asked
        self._changed = asyncio.Event()  # set, and replaced, at each change
        service.listeners.append(self._note_change)
        self._posts: dict[tuple[str, int], deque[float]] = {}
        self._streams: dict[asyncio.Task[object], web.Request] = {}

    def _note_change(self) -> None:
        self._changed.set()
        self._views, self._changed = None, asyncio.Event()

    def routes(self) -> list[web.AbstractRouteDef]:
        return [
            web.get("/players", self._page),
            web.get("/board", self._page),
            web.get("/report/{key}", partial(self._report, "html")),
            web.get("/players/picture/{key}", partial(self._report, "svg")),
            web.get("/players/events", self._events),
            web.post(f"/players/{{command:{'|'.join(_COMMANDS)}}}", self._command),
            web.static("/phones", PAGES),
        ]

    async def _page(self, request: web.Request) -> web.Response:
        response = self._access.page(request, PAGES / f"{request.path[1:]}.html", PLAYERS, BANKER)
        self._access.name_the_phone(request, response)
        return response

    async def _report(self, name: str, request: web.Request) -> web.Response:
        self._access.require(request, PLAYERS, BANKER)
        if not (report := shared_reports().get(request.match_info["key"])):
            raise web.HTTPNotFound(text="There is no such report.")
        return await asyncio.to_thread(_report_page, Path(report.path), name)

    def _view(self, request: web.Request) -> Json:
        service = self._service
        listed = sorted(service.reports.items(), key=lambda one: one[1].path == service.lobby.path)
        reports = [
            {"title": title, "page": f"/report/{key}", "picture": f"/players/picture/{key}"}
            for key, (_, title) in listed
        ]
        always = {"trouble": service.trouble, "reports": reports[::-1]}  # this game's, then the latest
        if not service.record:
            return {**always, "game": None, "themes": themes(DEFAULT_PALETTE)}
        if "display" not in request.query:
            service.greet(self._access.phone(request))
        self._views = self._views or Views(service.record, service.lobby)
        if "display" in request.query:
            return always | self._views.display
        of_this_game = request.query.get("game") in (None, service.record.key)
        looking_at = request.query.get("player", "") if of_this_game else ""
        return always | self._views.phone(self._access.phone(request), looking_at)

    async def _events(self, request: web.Request) -> web.StreamResponse:
        """Stream views as server-sent events. Each is whole, so a phone that missed some needs only one."""
        self._access.require(request, PLAYERS, BANKER)
        self._drop_closed_streams()
        self._service.look()
        if len(self._streams) >= MOST_STREAMS:
            raise web.HTTPTooManyRequests(text=f"{MOST_STREAMS} phones and displays are already connected.")
        task, sent = asyncio.current_task(), None
        assert task
        self._streams[task] = request
        try:
            stream = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
            await stream.prepare(request)
            while True:
                changed, view = self._changed, json.dumps(self._view(request))
                await stream.write(f"data: {view if view != sent else 'null'}\n\n".encode())
                sent = view
                while not await _happens(changed):
                    await stream.write(b"data: null\n\n")
        finally:
            self._streams.pop(task, None)

    def _drop_closed_streams(self) -> None:
        """A stream whose phone has gone would notice only at its next write."""
        for task, request in list(self._streams.items()):
            if not request.transport or request.transport.is_closing():
                task.cancel()
                del self._streams[task]

    async def close(self, _: web.Application) -> None:
        for task in self._streams:
            task.cancel()

    def _pace(self, phone: str, most: int) -> None:
        now = time.monotonic()
        self._posts = {key: times for key, times in self._posts.items() if now - times[-1] < IN_SECONDS}
        times = self._posts.setdefault((phone, most), deque(maxlen=most))
        if len(times) == most and now - times[0] < IN_SECONDS:
            raise web.HTTPTooManyRequests(text="That is too many at once. Wait a few seconds, and try again.")
        times.append(now)

    async def _command(self, request: web.Request) -> web.Response:
        self._access.require(request, PLAYERS, BANKER)
        require_own_origin(request)
        service, phone = self._service, self._access.phone(request)
        shape = _COMMANDS[request.match_info["command"]]
        self._pace(phone, MOST_QUOTES if shape is AskQuote else MOST_POSTS)
        command = _read(shape, await _body(request))
        if not phone:
            raise web.HTTPForbidden(text="A seat needs cookies. Allow them, and load this page again.")
        service.look()
        if not service.record:
            raise web.HTTPConflict(text="That game is no longer being played.")
        try:
            session = PhoneSession(service.record, service.lobby, phone)
            if form := session.handle(command):
                assert isinstance(command, AskQuote)
                view = form_view(service.record, service.lobby, session.player, form, command.answers)
                return web.json_response(view)
            service.commit()
        except Refused as refusal:
            return web.Response(status=_STATUS.get(type(refusal), 422), text=str(refusal))
        except OSError:
            raise web.HTTPServiceUnavailable(
                text="The Banker has it, but could not save it for a restart."
            ) from None
        return web.Response(status=204)


async def _happens(event: asyncio.Event) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(_HEARTBEAT_SECONDS):
            return await event.wait()
    return False


async def _body(request: web.Request) -> Json:
    data = b""
    while len(data) <= LARGEST_BODY and (more := await request.content.read(LARGEST_BODY)):
        data += more
    if len(data) > LARGEST_BODY:
        raise web.HTTPRequestEntityTooLarge(LARGEST_BODY, len(data), text="A request can have at most 4 KB.")
    with suppress(ValueError, RecursionError):
        body = json.loads(data)
        json.dumps(body, ensure_ascii=False).encode()  # half of a character is valid JSON, but no text
        return body
    return None


def _read(shape: type[Command], body: Json) -> Command:
    if isinstance(body, dict) and body.keys() <= {field.name for field in fields(shape)}:
        with suppress(typed_json.Malformed):
            return typed_json.load(shape, body)
    raise web.HTTPBadRequest(text="That is not a request that Banker understands. Load this page again.")


def _report_page(path: Path, name: str) -> web.Response:
    with Table.open(path, COMMAND_TIMEOUT) as table:
        if not table.position.over:
            raise web.HTTPForbidden(text="The report can be read once the game has ended.")
        return web.Response(
            body=formats.render(table, name), headers={"Content-Type": formats.FORMATS[name].media_type}
        )
