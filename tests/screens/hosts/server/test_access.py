"""Each access rule, against a real server on loopback."""

import asyncio
import contextlib
import errno
import re
import subprocess
from unittest.mock import Mock

import aiohttp
import click
import ifaddr
import psutil
import pytest

from banker.games.catalogue import GAMES
from banker.saves import saved_games
from banker.saves.practice import practice_game
from banker.storage import data_folder
from banker.table import Table
from screens.hosts.server import startup
from screens.hosts.server.tabs import MOST_APPS, TOO_MANY
from screens.kit import qr
from screens.painters.terminal.qr import largest_version, qr_rows
from screens.sheets.served import Served
from tests.support.finger import saved_game
from tests.support.games import BANKER, OU, new_table, play


@pytest.fixture
def server(serve, tmp_path):
    return serve(saved_game(new_table(OU), tmp_path))


@pytest.fixture
async def client():
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as session:
        yield session


def token(url):
    return url.partition("token=")[2]


def apps(server):
    return len(psutil.Process(server.process.pid).children())


async def status(client, server, route, key):
    async with client.get(server.origin + route, params={"token": key}) as reply:
        assert reply.status == 200 or "Ann" not in await reply.text()
        return reply.status


async def test_each_token_opens_only_its_own_routes(server, client):
    routes = ["/", "/players", "/players/state", "/export/csv"]
    expected = {
        "": [403] * 4,
        "wröng": [403] * 4,
        token(server.players): [403, 200, 200, 403],
        token(server.banker): [200] * 4,
    }
    for key, statuses in expected.items():
        assert [await status(client, server, route, key) for route in routes] == statuses
    assert await status(client, server, "/pages/", "") == 403
    assert apps(server) == 0


async def test_no_app_starts_without_the_bankers_token_and_our_own_origin(server, client):
    banker, players = token(server.banker), token(server.players)
    for key, origin in [
        ("", server.origin),
        (players, server.origin),
        (banker, "http://127.0.0.1:1"),
        (banker, None),
    ]:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.ws_connect(f"{server.origin}/ws?token={key}", origin=origin)
    assert apps(server) == 0


async def test_app_processes_are_capped_and_end_with_their_tabs(server, client):
    url = f"{server.origin}/ws?token={token(server.banker)}&width=x"
    sockets = [await client.ws_connect(url, origin=server.origin) for _ in range(MOST_APPS + 1)]
    *opened, refused = [await socket.receive() for socket in sockets]
    assert {message.type for message in opened} == {aiohttp.WSMsgType.BINARY} and refused.data == TOO_MANY
    assert apps(server) == MOST_APPS
    for socket in sockets:
        await socket.close()
    async with asyncio.timeout(30):
        while apps(server):
            await asyncio.sleep(0.05)


async def test_a_tab_keeps_its_app_until_a_new_tab_needs_the_place(server, client):
    async def visit(tab):
        url = f"{server.origin}/ws?token={token(server.banker)}&tab={tab}"
        async with client.ws_connect(url, origin=server.origin) as socket:
            await socket.receive()
        return {child.pid for child in psutil.Process(server.process.pid).children()}

    first = await visit("first")
    assert await visit("first") == first
    for tab in range(MOST_APPS):
        await visit(tab)
    async with asyncio.timeout(30):
        while psutil.pid_exists(*first):
            await asyncio.sleep(0.05)
    assert apps(server) == MOST_APPS


async def test_a_game_that_a_phone_has_watched_is_not_held_open(server, client):
    asked = {"token": token(server.players), "player": "player-1"}
    for _ in range(2):
        async with client.get(f"{server.origin}/players/state", params=asked) as reply:
            assert "$5,000" in await reply.text()
        assert not [
            file for file in psutil.Process(server.process.pid).open_files() if file.path.endswith(".db")
        ]


async def test_an_app_process_does_not_outlive_a_killed_server(server, client):
    socket = await client.ws_connect(f"{server.origin}/ws?token={token(server.banker)}", origin=server.origin)
    await socket.receive()
    (app,) = psutil.Process(server.process.pid).children()
    server.stop(kill=True)
    async with asyncio.timeout(30):
        with contextlib.suppress(psutil.NoSuchProcess):
            while app.status() != psutil.STATUS_ZOMBIE:
                await asyncio.sleep(0.05)


async def test_a_phone_sees_no_totals_and_downloads_only_this_game_once_it_has_ended(
    server, client, tmp_path
):
    with Table.open(tmp_path / "game.db") as table:
        play(table, "move from=bank to=Ann items=trophy:2\nbonus player=Bo")
        asked = {"token": token(server.players), "player": "player-1"}
        async with client.get(f"{server.origin}/players/state", params=asked) as reply:
            text = await reply.text()
        assert "2 trophies" in text and "20,000" not in text and "20000" not in text and "Bonus" not in text
        play(table, "end")
    new_table(OU, "Secret", "Game", path=(other := data_folder.new_game_path(OU))).close()
    for url, sees_it in ((server.players, False), (server.banker, True)):
        asked = {"token": token(url), "game": data_folder.key_of(other)}
        async with client.get(f"{server.origin}/export/csv", params=asked) as reply:
            assert reply.status == 200 and ("Secret" in await reply.text()) == sees_it


async def test_tokens_outlast_a_restart_until_new_ones_are_issued(server, serve, client):
    async with client.get(server.banker) as reply:
        assert "HttpOnly" in reply.headers["Set-Cookie"]
    server.stop()
    again = serve(port=server.port)
    assert again.banker == server.banker
    again.stop()
    renewed = serve("--new-tokens", port=server.port)
    old = [await status(client, renewed, "/players", token(url)) for url in (server.banker, server.players)]
    assert old == [403, 403] and data_folder.folder("tokens.json").stat().st_mode & 0o077 == 0


def test_it_listens_on_loopback_and_a_busy_port_gets_a_clear_message(server):
    assert {c.laddr.ip for c in psutil.Process(server.process.pid).net_connections()} == {"127.0.0.1"}
    second = subprocess.run([*BANKER, "serve", "--no-open", "--port", str(server.port)], capture_output=True)
    assert second.returncode == 1
    assert second.stderr.decode().startswith(f"banker: Port {server.port} is in use")


def adapters(**addresses):
    return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]


def test_the_home_network_is_offered_first():
    found = adapters(lo="127.0.0.1", docker0="172.17.0.1", eth0="169.254.3.3", wlan0="192.168.1.5")
    assert startup.lan_addresses(found) == ["192.168.1.5", "172.17.0.1"]


@pytest.fixture
def serve_lan(monkeypatch):
    """Runs `serve --lan` on invented adapters, with a socket on loopback for each that it asks for."""

    def run(**addresses):
        asked, served, create = [], [], startup.socket.create_server

        def on_loopback(address):
            if address[0] == addresses.get("down"):
                raise OSError(errno.EADDRNOTAVAIL, "")
            asked.append(address)
            listener = Mock(wraps=create(("127.0.0.1", 0)), getsockname=lambda: (address[0], 8203))
            return contextlib.closing(listener)

        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(**addresses))
        monkeypatch.setattr(startup.socket, "create_server", on_loopback)
        monkeypatch.setattr(startup.web, "run_app", lambda app, sock, **_: served.extend(sock))
        startup.serve(None, lan=True, port=0, browse=False, new_tokens=False)
        assert len(served) == len(asked)
        return asked

    return run


def test_lan_listens_on_private_addresses_and_loopback_and_prints_no_other(serve_lan, capsys):
    public = {"eth0": "203.0.113.7", "eth1": "198.18.0.1", "eth2": "172.32.0.1", "eth3": "100.128.0.1"}
    asked = serve_lan(**public, wlan0="10.1.2.3", rmnet0="100.64.0.9", down="192.168.7.7")
    assert asked == [("127.0.0.1", 0), ("10.1.2.3", 8203), ("100.64.0.9", 8203)]
    assert re.findall(r"http://([\d.]+)", capsys.readouterr().out) == ["10.1.2.3", "10.1.2.3", "100.64.0.9"]


def test_lan_is_refused_on_a_machine_with_only_a_public_address(serve_lan):
    with pytest.raises(click.ClickException, match="no private network"):
        serve_lan(eth0="203.0.113.7")


@pytest.mark.parametrize(("width", "height"), [(48, 24), (48, 50), (68, 34)])
def test_a_long_statement_is_split_into_codes_that_fit_and_lose_nothing(width, height):
    text = "\n".join(["李" * 60, *(f"- Deed number {number}" for number in range(28))])
    pages = qr.split(text, qr.capacity(largest_version(width, height)), "李" * 24)
    assert all(len(rows) <= height and len(rows[0]) <= width for rows in map(qr_rows, pages))
    assert "".join(page.rpartition("\n")[0] for page in pages).replace("\n", "") == text.replace("\n", "")


def test_a_restart_returns_to_a_practice_game_unless_another_was_played_since(serve):
    with new_table(OU, path=(real := data_folder.new_game_path(OU))) as table:
        saved_games.note_played(table)
    first = serve(practice := practice_game(GAMES[OU]))
    first.stop()
    pointer = Served(str(data_folder.folder("serving", f"{first.port}.json")), "", False)
    serve(port=first.port).stop()
    assert pointer.showing() == practice
    with Table.open(real) as table:
        play(table, "bonus player=Ann")
    serve(port=first.port).stop()
    assert pointer.showing() == real
