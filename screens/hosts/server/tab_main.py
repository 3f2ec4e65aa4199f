"""The app process that the server starts for each Banker tab. Messages go both ways as lines of JSON."""

import asyncio
import sys
import threading
from contextlib import suppress

from screens.hosts.page.app import PageApp
from screens.hosts.page.browser import Browser
from screens.hosts.page.connected_app import ConnectedApp
from screens.hosts.server.plain_terminal import PlainTerminalApp
from screens.painters.page.messages import Message, Resize, encode
from screens.sheets.served import OLD_PAGE, PAGE, Served

_output = sys.stdout.buffer  # Textual replaces sys.stdout while it runs


def _send(message: Message) -> None:
    with suppress(OSError):  # the server has died, and the end of the input is about to say so
        _output.write(encode(message).encode() + b"\n")
        _output.flush()


def _listen(app: ConnectedApp, loop: asyncio.AbstractEventLoop) -> None:
    # Not sys.stdin itself, whose lock a waiting thread would hold as Python exits.
    with suppress(RuntimeError), open(sys.stdin.fileno(), "rb", closefd=False) as lines:
        for line in lines:
            loop.call_soon_threadsafe(app.receive, line)
        loop.call_soon_threadsafe(app.exit)


async def _run(client: str, width: int, height: int) -> None:
    served = Served.from_environment()
    app = (PageApp if client == PAGE else PlainTerminalApp)(served.showing(), Browser(_send), served)
    app.handle(Resize(width, height))
    if client == OLD_PAGE:
        app.session.notice = "Banker has been updated. Reload this page; the game is saved."
    threading.Thread(target=_listen, args=(app, asyncio.get_running_loop()), daemon=True).start()
    await app.run_async(size=(width, height))


asyncio.run(_run(sys.argv[1], int(sys.argv[2]), int(sys.argv[3])))
