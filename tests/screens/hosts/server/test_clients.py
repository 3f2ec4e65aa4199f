"""What /ws gives to a plain terminal, and to a page of another release."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp
import psutil
import pytest

from banker.table import Table
from screens.hosts.server.tabs import OTHER_RELEASE
from tests.support.finger import saved_game
from tests.support.games import GM, cash, new_table


@pytest.fixture
def server(serve, tmp_path):
    return serve(saved_game(new_table(GM), tmp_path))


@asynccontextmanager
async def connected(server, query):
    async with (
        asyncio.timeout(60),
        aiohttp.ClientSession() as client,
        client.ws_connect(f"{server.banker.replace('/?', '/ws?')}&{query}", origin=server.origin) as socket,
    ):
        yield socket


async def frame_with(socket, text):
    """It fails on any message that is not a frame."""
    while text not in (frame := (await socket.receive_bytes()).decode()):
        pass
    return frame


async def test_a_plain_terminal_gets_only_frames_and_banks_by_keys_and_clicks(server, tmp_path):
    async with connected(server, "width=100&height=34&tab=mine") as socket:
        await socket.send_json(["stdin", "125"])  # before there is a screen
        await frame_with(socket, "Rent")
        await socket.send_json(["stdin", "\r"])
        await frame_with(socket, "Ann paid Bo $5")
        await socket.send_json(["resize", {"width": 100, "height": 50}])
        await frame_with(socket, "\x1b[50;")
        await socket.send_json(["stdin", "\x1b[<0;4;2M\x1b[<0;4;2m"])  # on Ann
        await socket.send_json(["stdin", "37\r"])
        await frame_with(socket, "Ann paid Cy $7")
    with Table.open(tmp_path / "game.db") as table:
        assert cash(table) == [1458, 1475, 1477]


async def test_the_page_that_showed_a_terminal_is_uncovered_asked_to_reload_and_still_works(server):
    async with connected(server, "width=100&height=34&tab=1-22-333-4") as socket:
        assert await socket.receive_json() == ["outline", {"size": [1, 1], "cells": [], "said": ""}]
        await frame_with(socket, "Reload this page")
        await socket.send_json(["stdin", "125\r"])
        while not isinstance((reply := await socket.receive()).data, str):
            pass
        assert reply.json()[0] == "entry"  # as its files and sounds come, too


async def test_a_page_of_another_release_is_told_to_reload_and_gets_no_app(server):
    async with connected(server, "page=0&tab=other") as socket:
        assert await socket.receive_json() == ["reload", None]
        assert (await socket.receive()).data == OTHER_RELEASE
    assert psutil.Process(server.process.pid).children() == []
