"""The real server on loopback: in a thread, with a clock that tests can put forward; or as the command."""

import asyncio
import os
import socket
import subprocess
import threading
import time
from contextlib import contextmanager

from aiohttp import web

from banker.lobby.service import LobbyService
from screens.hosts.server.access import BANKER, PLAYERS, Access
from screens.hosts.server.routes import Server
from screens.sheets.host import Served
from tests.support.games import banker_of

PATIENCE = 60


class Clock:
    """The time by which every server in a thread judges taps."""

    skipped = 0.0

    def __call__(self):
        return time.monotonic() + self.skipped


CLOCK = Clock()


class Serving:
    def __init__(self, path=None, port=0):
        listener, access = socket.create_server(("127.0.0.1", port)), Access(renew=False)
        self.port = listener.getsockname()[1]
        self.origin = f"http://127.0.0.1:{self.port}"
        self.banker = f"{self.origin}/?token={access.tokens[BANKER]}"
        self.players = f"{self.origin}/players?token={access.tokens[PLAYERS]}"
        self.phones = LobbyService(self.port)
        self.phones.show(path or self.phones.left_off())
        self.server = Server(access, Served(self.phones, self.players, lan=False), CLOCK)
        self._runner = web.AppRunner(self.server.application(), shutdown_timeout=1)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._run(self._runner.setup())
        self._run(web.SockSite(self._runner, listener).start())

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    @property
    def apps(self):
        return {name: tab.app for name, tab in dict(self.server._tabs._tabs).items() if not tab.ended}

    @contextmanager
    def frozen(self):
        """It answers nothing, and closes nothing."""
        self._loop.call_soon_threadsafe((thaw := threading.Event()).wait)
        try:
            yield
        finally:
            thaw.set()

    def stop(self):
        if self._thread.is_alive():
            self._run(self._runner.cleanup())
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join(PATIENCE)
            self._loop.close()


class ServeCommand:
    """`banker serve`; with a `checkout`, that of whichever release is there."""

    def __init__(self, *arguments, port=0, checkout=None):
        command = [*banker_of(checkout), "serve", *map(str, arguments), "--no-open", "--port", str(port)]
        own = {"PYTHONPATH": str(checkout)} if checkout else {}  # for any process that it starts
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, cwd=checkout, env=os.environ | own
        )
        self.banker, self.players = (self.process.stdout.readline().split()[1] for _ in range(2))
        self.origin = self.banker.split("/?")[0]
        self.port = int(self.origin.rpartition(":")[2])

    def stop(self, kill=False):
        if self.process.returncode is None:
            (self.process.kill if kill else self.process.terminate)()
            self.process.communicate(timeout=PATIENCE)
