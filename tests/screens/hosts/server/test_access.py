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
from screens.kit import qr
from screens.painters.terminal.qr import largest_version, qr_rows
from tests.support.finger import saved_game
from tests.support.games import BANKER, OU, new_table, play
from tests.support.sockets import phone_view


@pytest.fixture
def server(serve, tmp_path):
    return serve(saved_game(new_table(OU), tmp_path))


@pytest.fixture
async def client():
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as session:
        yield session


def token(url):
    return url.partition("token=")[2]


async def status(client, server, route, key):
    async with client.get(server.origin + route, params={"token": key}) as reply:
        assert reply.status == 200 or "Ann" not in await reply.text()
        return reply.status


async def test_each_token_opens_only_its_own_routes(server, client):
    routes = ["/", "/players", "/players/events", "/export/csv"]
    expected = {
        "": [403] * 4,
        "wröng": [403] * 4,
        token(server.players): [403, 200, 200, 403],
        token(server.banker): [200] * 4,
    }
    for key, statuses in expected.items():
        assert [await status(client, server, route, key) for route in routes] == statuses
    assert await status(client, server, "/pages/", "") == 403
    assert server.apps == {}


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
    assert server.apps == {}


async def test_a_phone_sees_no_totals_and_downloads_only_this_game_once_it_has_ended(
    server, client, tmp_path
):
    with Table.open(tmp_path / "game.db") as table:
        play(table, "move from=bank to=Ann items=trophy:2\nbonus player=Bo")
        text = str(await phone_view(client, server, token=token(server.players), player="player-1"))
        assert "2 trophies" in text and "20,000" not in text and "20000" not in text and "Bonus" not in text
        play(table, "end")
    new_table(OU, "Secret", "Game", path=(other := data_folder.new_game_path(OU))).close()
    for url in (server.players, server.banker):
        asked = {"token": token(url), "game": data_folder.key_of(other)}
        async with client.get(f"{server.origin}/export/csv", params=asked) as reply:
            assert reply.status == 200 and "Secret" not in await reply.text()


async def test_tokens_outlast_a_restart_until_new_ones_are_issued(server, serve, serve_command, client):
    async with client.get(server.banker) as reply:
        assert "HttpOnly" in reply.headers["Set-Cookie"]
    server.stop()
    again = serve(port=server.port)
    assert again.banker == server.banker
    again.stop()
    renewed = serve_command("--new-tokens", port=server.port)
    old = [await status(client, renewed, "/players", token(url)) for url in (server.banker, server.players)]
    assert old == [403, 403] and data_folder.folder("tokens.json").stat().st_mode & 0o077 == 0


def test_it_listens_on_loopback_and_a_busy_port_gets_a_clear_message(serve_command):
    server = serve_command()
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

        def run_app(app, sock, loop, **_):
            assert isinstance(loop, asyncio.SelectorEventLoop)  # which outlasts an aborted accept on Windows
            served.extend(sock)
            loop.close()

        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(**addresses))
        monkeypatch.setattr(startup.socket, "create_server", on_loopback)
        monkeypatch.setattr(startup.web, "run_app", run_app)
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
    (second := serve(port=first.port)).stop()
    assert second.phones.showing == practice
    with Table.open(real) as table:
        play(table, "bonus player=Ann")
    assert serve(port=first.port).phones.showing == real
