"""A Banker's tab and a phone with no browser, which speak to a server as its pages do."""

import asyncio
import json
import re

import aiohttp

from screens.hosts.server.tabs import PAGE_VERSION


def session(server):
    jar = aiohttp.CookieJar(unsafe=True)
    return aiohttp.ClientSession(cookie_jar=jar, headers={"Origin": server.origin}, read_bufsize=2**20)


def socket_url(server, name, version=PAGE_VERSION):
    return f"{server.banker.replace('/?', '/ws?')}&page={version}&tab={name}&width=100&height=34"


class SocketTab:
    """It knows its controls from the views that it is sent."""

    def __init__(self, socket):
        self.socket, self.view, self.names = socket, {}, []

    @classmethod
    async def open(cls, client, server, name, version=PAGE_VERSION):
        tab = cls(await client.ws_connect(socket_url(server, name, version), max_msg_size=0))
        await tab.hears("view")
        return tab

    async def hears(self, kind):
        """The detail of the next message of a kind."""
        while True:
            said, detail = json.loads(text := await self.socket.receive_str())
            if said == "view":
                self.view, self.names = detail, re.findall(r'"name": ?"([^"]*)"', text)
            if said == kind:
                return detail

    async def sees(self, words):
        while words not in json.dumps(self.view, ensure_ascii=False):
            await self.hears("view")

    async def tap(self, start):
        """Tap the control whose name starts so, once there is one."""
        while not (found := [name for name in self.names if name.startswith(start)]):
            await self.hears("view")
        sheet, edition = self.view["sheet"], self.view.get("edition")
        await self.socket.send_json(
            ["tap", {"sheet": sheet, "edition": edition, "name": found[0], "touch": None}]
        )


async def next_view(stream):
    while not ((line := await stream.content.readline()).strip() and (view := json.loads(line[5:]))):
        pass
    return view


async def phone_view(client, server, **query):
    async with client.get(f"{server.origin}/players/events", params=query) as stream, asyncio.timeout(60):
        return await next_view(stream)
