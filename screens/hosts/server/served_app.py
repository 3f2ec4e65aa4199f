"""The app of one Banker tab on the server. The other tabs and the phones are in the same process."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from banker.storage import data_folder
from screens.hosts.page.app import PageApp
from screens.hosts.page.browser import PageBrowser
from screens.painters.page import messages
from screens.sheets.host import Served

T = TypeVar("T")
Send = Callable[[str], object]


class ServedApp(PageApp):
    """A tab's app. While its page is not connected it sleeps: it holds no file, and keeps its sheets."""

    def __init__(self, served: Served, clock: Callable[[], float]) -> None:
        self._phones = served.phones
        self._to_page: Send | None = None
        self._waiting = self._phones.waiting()
        self._is_acting = False
        super().__init__(self._phones.showing, PageBrowser(self._send), served, clock=clock)

    def _send(self, message: messages.AppToPage) -> None:
        if self._to_page:
            self._to_page(messages.encode(message))

    def wake(self, to_page: Send, size: messages.Resize) -> None:
        """Start talking to a page, which is sent the whole screen."""
        if not self._to_page:
            self._phones.listeners.append(self._note_news)
            path = self.session.in_use and self.session.in_use.ledger.path
            gone = path and not data_folder.is_there(path)  # deleted or erased meanwhile
            self.session.guarded(self.session.leave if gone else self.session.catch_up)
        self._to_page, self.painter.shown = to_page, None
        self.painter.resize(size.width, size.height)

    def sleep(self) -> None:
        if self._to_page:
            self._to_page = None
            self._phones.listeners.remove(self._note_news)
            self.session.guarded(self.session.let_go)

    def receive(self, text: str | bytes) -> None:
        self._is_acting = True
        try:
            super().receive(text)
        finally:
            self._is_acting = False

    def pulse(self) -> None:
        if self._to_page:
            super().pulse()

    def _note_news(self) -> None:
        """Redraw in a turn of its own, so that a fault here cannot reach whoever made the change."""
        if not self._is_acting:
            asyncio.get_running_loop().call_soon(self._show_news)

    def _show_news(self) -> None:
        if not self._to_page:
            return
        before, self._waiting = self._waiting, self._phones.waiting()
        if self._waiting - before:
            self.browser.send(messages.Chime())
        self.session.guarded(self.session.catch_up)
        self.painter.redraw(news=True)

    def in_background(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Do slow work in a thread, so that the phones and the other tabs do not wait for it."""

        def done(job: asyncio.Future[T]) -> None:
            self.session.guarded(lambda: then(job.result()))
            self.painter.redraw()

        asyncio.get_running_loop().run_in_executor(None, work).add_done_callback(done)
