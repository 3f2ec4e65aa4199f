"""The Banker's tabs, which share the server's process with each other and with the phones."""

import asyncio
import threading

import psutil
import pytest

from banker.saves import saved_games
from banker.storage import bugs
from banker.table import Table
from exports import formats
from screens.hosts.server.tabs import MOST_TABS, OTHER_RELEASE, TOO_MANY
from screens.kit.guard import IMPATIENT_SECONDS
from screens.sheets.home.more import MoreSheet
from tests.support.finger import saved_game
from tests.support.games import GM, cash, new_table, play
from tests.support.server import CLOCK
from tests.support.sockets import SocketTab, next_view, phone_view, session, socket_url

REPORT = bugs.report  # the real one, which every test otherwise replaces


@pytest.fixture
def path(tmp_path):
    return saved_game(new_table(GM), tmp_path)


@pytest.fixture
def server(serve, path):
    return serve(path)


@pytest.fixture
async def client(server):
    async with session(server) as client, asyncio.timeout(60):
        await client.get(server.players)
        yield client


async def tap(tab, *names):
    for name in names:
        CLOCK.skipped += IMPATIENT_SECONDS
        await tab.tap(name)
        await tab.socket.send_json(["ping", None])
        await tab.hears("pong")


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


def is_open(path):
    return str(path) in (file.path for file in psutil.Process().open_files())


@pytest.mark.parametrize("version", ["1", ""], ids=["another release", "no page"])
async def test_any_other_client_is_told_to_reload_and_gets_no_app(version, server, client):
    socket = await client.ws_connect(socket_url(server, "other", version))
    assert await socket.receive_json() == ["reload", None]
    assert (await socket.receive()).data == OTHER_RELEASE and server.apps == {}


async def test_tabs_are_capped_and_each_keeps_its_app_until_a_new_one_needs_the_place(server, client):
    first, *_ = [await SocketTab.open(client, server, name) for name in range(MOST_TABS)]
    assert (await (await client.ws_connect(socket_url(server, "more"))).receive()).data == TOO_MANY
    await tap(first, "More")
    await first.socket.close()
    again = await SocketTab.open(client, server, 0)
    assert again.view["sheet"] == first.view["sheet"]
    app = server.apps["0"]
    await again.socket.close()
    await until(lambda: not app._to_page)
    await SocketTab.open(client, server, "more")
    assert set(server.apps) == {"1", "2", "3", "more"}
    await until(lambda: not app.session.in_use)


async def test_an_entry_reaches_the_other_tab_and_the_phones_wherever_it_is_made(server, client, path):
    first, second = [await SocketTab.open(client, server, name) for name in "ab"]
    async with client.get(f"{server.origin}/players/events") as stream:
        await next_view(stream)
        await tap(first, "salary player-1")
        assert "$1,673" in str(await next_view(stream))
        await second.sees("Ann drew $203 salary")
        with Table.open(path) as elsewhere:
            play(elsewhere, "pay from=bank to=Bo amount=7")
        assert "$1,477" in str(await next_view(stream))
        await first.sees("$1,477")


async def test_a_bug_in_one_tab_is_a_notice_there_and_stops_nothing_else(server, client, path, monkeypatch):
    monkeypatch.setattr(bugs, "report", REPORT)
    monkeypatch.setattr(MoreSheet, "body", lambda _: 1 / 0)
    first, second = [await SocketTab.open(client, server, name) for name in "ab"]
    for text in ("half a [message", '["dance", 1]', '["paste", 1]'):
        await first.socket.send_str(text)
    await first.sees("Banker has a bug (Malformed)")
    await tap(first, "More")
    await first.sees("Banker has a bug (ZeroDivisionError)")
    server.apps["a"].session.top.body = lambda: [][0]  # not even its home screen can be drawn
    await tap(second, "salary player-2")
    await first.sees("Banker has a bug (IndexError)")
    assert "bug" not in second.view["said"] and "$1,673" in str(await phone_view(client, server))
    await tap(first, "Resume", "salary player-1")
    with Table.open(path) as table:
        assert cash(table) == [1673, 1673, 1470]


async def test_an_export_does_not_hold_up_the_phones_or_the_banker(server, client, monkeypatch):
    may_finish, render = threading.Event(), formats.render
    monkeypatch.setattr(formats, "render", lambda *given: may_finish.wait(60) and render(*given))
    tab = await SocketTab.open(client, server, "a")
    await tap(tab, "More", "Export", "xlsx", "Back", "Back", "salary player-1")
    assert "$1,673" in str(await phone_view(client, server))
    may_finish.set()
    assert (await tab.hears("offer"))["name"].endswith(".xlsx")


async def test_a_closed_tab_lets_its_file_go_and_finds_its_game_moved_on_or_deleted(server, client, path):
    for change, words in (("salary player=Bo", "Bo drew $203 salary"), (None, "New game")):
        tab = await SocketTab.open(client, server, "a")
        await phone_view(client, server)
        assert is_open(path)
        await tab.socket.close()
        await until(lambda: not is_open(path))
        if change:
            with Table.open(path) as elsewhere:
                play(elsewhere, change)
        else:
            saved_games.delete(path)
        await (await SocketTab.open(client, server, "a")).sees(words)


async def test_seats_requests_and_an_auction_outlast_a_killed_server(serve_command, serve, path):
    server = serve_command(path)
    async with session(server) as client, asyncio.timeout(60):
        await client.get(server.players)
        tab, game = await SocketTab.open(client, server, "a"), (await phone_view(client, server))["game"]

        async def post(command, **body):
            return await client.post(f"{server.origin}/players/{command}", json={"game": game, **body})

        await post("seat", player="player-2")
        while "wallet" not in await phone_view(client, server):
            await tap(tab, "agree seat")  # which counts once the request has stood for a moment
        await tap(tab, "player-1", "Auction", "fire-island")
        await post("bid", auction=(await phone_view(client, server))["wallet"]["auction"]["id"], amount=160)
        terms = (await (await post("quote", ask="income", answers={})).json())["quote"]["terms"]
        await post("request", id="1", ask="income", answers={}, terms=terms)
        assert psutil.Process(server.process.pid).children() == []
        server.stop(kill=True)

        server = serve(port=server.port)
        wallet = (await phone_view(client, server))["wallet"]
        assert (wallet["auction"]["high"], wallet["requests"][0]["open"]) == ("$160", True)
        await tap(await SocketTab.open(client, server, "a"), "agree", "Auction", "Sold")
    with Table.open(path) as table:
        assert cash(table) == [1470, 1470 + 203 - 160, 1470]
