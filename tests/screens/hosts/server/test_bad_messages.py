"""A bad message is reported by whichever part gets it, and the evening goes on."""

import asyncio

import aiohttp

from tests.support.browser import Tablet
from tests.support.finger import saved_game
from tests.support.games import GM, new_table


async def test_the_server_reports_one_and_still_serves_a_terminal_client(capfd, serve, tmp_path):
    server = serve(saved_game(new_table(GM), tmp_path))
    url = f"{server.origin}/ws?{server.banker.partition('?')[2]}"
    async with (
        asyncio.timeout(60),
        aiohttp.ClientSession() as client,
        client.ws_connect(url, origin=server.origin) as socket,
    ):
        while b"Ann" not in await socket.receive_bytes():
            pass
        for text in ("half a [message", '["dance", 1]', '["stdin", 1]', '[ "ping", "ping" ]'):
            await socket.send_str(text)
        while (reply := await socket.receive()).type == aiohttp.WSMsgType.BINARY:
            pass
        assert reply.json() == ["pong", "ping"]
        await socket.send_json(["stdin", "m"])
        while b"Export" not in await socket.receive_bytes():
            pass
    assert capfd.readouterr().err.count("A message from a Banker tab was dropped") == 3


def test_the_page_logs_an_unknown_kind_and_no_known_one(browser, serve, tmp_path):
    server, logged = serve(saved_game(new_table(GM), tmp_path)), []
    context = browser.new_context(has_touch=True)
    context.on("console", lambda line: "unknown kind" in line.text and logged.append((line.type, line.text)))
    context.add_init_script(
        """window.WebSocket = class extends WebSocket {
            constructor(url) {
                super(url);
                window.line = this;
                this.addEventListener("message", ({ data }) => (window.ponged ||= /"pong"/.test(data)));
            }
        }"""
    )
    tablet = Tablet(context, server.banker)
    tablet.tap("+$203")
    tablet.sees("Ann drew")
    tablet.until(lambda: tablet.page.evaluate("window.ponged"))
    tablet.page.evaluate("""line.onmessage({ data: '["dance", 1]' })""")
    assert tablet.until(lambda: logged) == [
        ("error", "Banker's page was sent a message of an unknown kind: dance")
    ]
