"""The app inside the browser. static/worker.js starts it, and stores its data folder."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from typing import ParamSpec, TypeVar

from banker import typed_json
from screens.hosts.page.app import PageApp
from screens.hosts.page.browser import PageBrowser
from screens.hosts.site.bookmarks import Bookmark, Bookmarks
from screens.painters.page import messages
from screens.painters.page.painter import Input
from screens.sheets.base.progress import ProgressSheet
from screens.sheets.setup.storage_info import STAYING_AWAKE

P = ParamSpec("P")
T = TypeVar("T")
_STILL_SECONDS = 1.5
_FULL_SECONDS = 600  # backups pause this long after storing fails, which leaves the space for entries
_FULL = "is full. Erase old games under Past games, or free space on the tablet"
_FAILED = "failed. Try again, and if it fails again, export the game file and reopen Banker"


class _DeferredJobs(Executor):
    """An executor with no threads: each job waits until `do_one` is called."""

    def __init__(self) -> None:
        self.waiting: deque[Callable[[], None]] = deque()

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()

        def job() -> None:
            try:
                future.set_result(work(*args, **kwargs))
            except Exception as error:
                future.set_exception(error)

        self.waiting.append(job)
        return future

    def do_one(self) -> None:
        if self.waiting:
            self.waiting.popleft()()


class AloneApp(PageApp):
    """The app in a web worker, with no server and no threads.

    `writes` counts the changes to the data folder, and `bookmark` is the last one that the page was sent.
    """

    def __init__(self, post: Callable[[str], object], writes: Callable[[], int], bookmark: str = "") -> None:
        self._post, self._writes = post, writes
        self._jobs = _DeferredJobs()
        self._touched = time.monotonic()
        self._no_backups_until = 0.0
        self._lost_press: int | None = None  # the number of the last press whose work was not stored
        self._left_at: Bookmark | None = Bookmark.read(bookmark)  # until the screen's size is known
        super().__init__(self._left_at.path, PageBrowser(self._send, alone=True), backup_runner=self._jobs)
        self._bookmarks = Bookmarks(self.session, self.painter)

    def _send(self, message: messages.AppToPage) -> None:
        if not self._left_at:  # or the page would flick through every sheet on the way back
            self._post(messages.encode(message))

    def hear(self, message: str) -> None:
        self._touched, writes, self.painter.last_input = time.monotonic(), self._writes(), None
        self.receive(message)
        if self._left_at:
            self.session.guarded(partial(self._bookmarks.return_to, self._left_at))
            self._left_at = self.painter.last_input = None
            self.repaint()
        working = isinstance(self.session.top, ProgressSheet)  # which a reload must not set going again
        self._mark(self.painter.last_input, working or self._writes() != writes)

    def _mark(self, given: Input | None, wrote: bool) -> None:
        self._bookmarks.note(given, wrote)
        self._send(messages.Bookmarked(typed_json.dump(self._bookmarks.current())))

    def handle(self, message: messages.PageToApp) -> None:
        match message:
            case messages.StoragePromised(promised):
                self.browser.promised = promised
            case messages.ReadyOffline(ready):
                self.browser.ready_offline = ready
            case messages.ScreenSleeps():
                self.browser.sleeps = True
                if self.session.playing:  # and so has not passed the start screen, which says so
                    self.session.notice = self.session.notice or STAYING_AWAKE
            case _:
                super().handle(message)
                return
        self.painter.redraw()

    def pulse(self) -> None:
        if time.monotonic() > max(self._touched + _STILL_SECONDS, self._no_backups_until):
            self._jobs.do_one()
        super().pulse()

    # What the worker says of storing

    def _say(self, notice: str) -> None:
        self.session.notice = notice
        self.repaint()
        self.browser.send(messages.Speak(notice))

    def stored_again(self) -> None:
        self._say("The browser cleared its storage, and Banker has stored every game again. Nothing is lost.")

    def space_freed(self) -> None:
        self._no_backups_until = 0

    def not_stored(self, full: bool) -> None:
        """Say that storing failed. The worker has rolled the data folder back, and dropped the messages."""
        self._no_backups_until = time.monotonic() + _FULL_SECONDS
        self.scheduler.try_again()
        session = self.session
        # Reopening the game may fail to be stored as well, and must not hide that an entry was refused.
        before, refused = session.top, self._lost_press == session.presses
        session.guarded(session.start_over)
        whole = session.playing and session.top is before and not refused
        if not whole:
            self._lost_press = session.presses
        what = "Every entry is saved, but no more can be" if whole else "That was not saved"
        self.browser.send(messages.FileTaken())  # in case it was one that could not be stored
        self._say(f"{what}: the browser's storage {_FULL if full else _FAILED}.")
        self._mark(None, wrote=not whole)
