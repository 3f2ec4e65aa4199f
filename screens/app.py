"""The Textual app: one session, and one painter that shows it."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import ClassVar, TypeVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import BindingType
from textual.screen import Screen

from screens.kit import keys
from screens.kit.cells import Banner
from screens.kit.colours import DEFAULT_PALETTE
from screens.kit.painter import Painter
from screens.kit.themes import themes_of
from screens.painters.terminal import focus
from screens.painters.terminal.placing import Placed
from screens.painters.terminal.surface import Surface
from screens.sheets.backup_scheduler import BackupScheduler
from screens.sheets.base.sheet import Sheet
from screens.sheets.books.entry_sheet import review_users
from screens.sheets.games.known import SCREENS
from screens.sheets.host import Browser, Served
from screens.sheets.phones.request_banner import RequestBanner
from screens.sheets.play.timer import TIME_UP, clock_words
from screens.sheets.session import Session
from screens.sheets.setup.start import StartSheet
from screens.sheets.setup.trouble import TroubleSheet

T = TypeVar("T")
PULSE_SECONDS = 0.5
_PULSES_A_BACKUP, _PULSES_A_MOMENT = 20, 10


class _Page(Screen[None], inherit_bindings=False):
    """The only screen. It drops Textual's bindings, so that Tab moves among our own controls."""

    AUTO_FOCUS = ""


class BankerApp(App[None]):
    """The app. Its painter is the terminal's unless a subclass makes another.

    A slow pulse follows other tabs, the clock and backups.
    """

    TITLE = "Banker"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [*keys.BINDINGS]

    def __init__(
        self,
        path: Path | None = None,
        served: Served | None = None,
        clock: Callable[[], float] = time.monotonic,
        browser: Browser | None = None,
        backup_runner: Executor | None = None,
    ) -> None:
        super().__init__()
        self.scheduler = BackupScheduler(backup_runner or ThreadPoolExecutor(1))
        self.clock_shown = ""
        self._pulses = 0
        self._moment: tuple[object, int] = None, 0  # the one on show, and the pulse at which it ends
        self.session = Session(self, SCREENS, served, browser, self.scheduler)
        self._banner = RequestBanner(self.session)
        self.painter = self.make_painter(clock)
        for name, palette in {
            "": DEFAULT_PALETTE,
            **{game: own.palette for game, own in SCREENS.items()},
        }.items():
            for theme in themes_of(name, palette):
                self.register_theme(theme)
        self.session.leave()
        if path:
            self.session.guarded(partial(self.session.resume, path))
        if isinstance(self.painter, Surface):
            self.painter.use_theme(self)  # before the first frame, which would otherwise be drawn twice

    def make_painter(self, clock: Callable[[], float]) -> Painter:
        return Surface(self.session, clock)

    def get_default_screen(self) -> Screen[None]:
        return _Page()

    def compose(self) -> ComposeResult:
        yield from self.painter.widgets()

    def on_mount(self) -> None:
        self.set_interval(PULSE_SECONDS, self.pulse)

    async def on_unmount(self) -> None:
        self.session.close()
        await asyncio.to_thread(self.scheduler.runner.shutdown)  # other tabs do not wait for the backup

    def pulse(self) -> None:
        session = self.session
        changed = session.guarded(session.catch_up)
        changed |= session.guarded(session.hear_of_backups)
        self._pulses += 1
        if self.scheduler.unchecked or self._pulses % _PULSES_A_BACKUP == 0:
            session.back_up()
        clock = clock_words(session.table.position, session.setbacks.total()) if session.playing else ""
        if self._ends_a_moment() or changed or clock != self.clock_shown:
            self.clock_shown = clock
            self.painter.redraw(news=changed or clock == TIME_UP)

    def _ends_a_moment(self) -> bool:
        if self.session.moment is not self._moment[0]:
            self._moment = self.session.moment, self._pulses + _PULSES_A_MOMENT
        if is_over := bool(self.session.moment) and self._pulses >= self._moment[1]:
            self.session.moment = None
        return is_over

    # The keyboard

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character and self.painter.type_text(event.character):
            event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        self.painter.type_text(event.text.strip())

    def on_input_changed(self) -> None:
        self.painter.redraw()

    def on_input_submitted(self) -> None:
        self.painter.press_key("enter")

    def action_press(self, key: str) -> None:
        self.painter.press_key(key)

    def _move_focus(self, onward: Callable[[Sequence[Placed], Placed], Placed]) -> None:
        if isinstance(self.painter, Surface):  # on the page, focus is the browser's
            self.painter.move_focus(onward)

    def action_move(self, right: int, down: int) -> None:
        self._move_focus(partial(focus.neighbour, right=right, down=down))

    def action_step(self, step: int) -> None:
        self._move_focus(partial(focus.following, step=step))

    # What the session asks of its host

    def message(self) -> Banner | None:
        return self._banner.message()

    def announce_entries(self) -> None:
        """Tell the page and the phones of any new entries. In a terminal there is nobody to tell."""

    def in_background(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Do slow work, and pass its result on. With no phones to hold up, it is simply done."""
        then(work())

    def offer_to_mend(self, entries: Sequence[int]) -> None:
        review_users(self.session, entries)

    def start_sheet(self) -> Sheet:
        return StartSheet(self.session)

    def trouble_sheet(self, path: Path, message: str, kept: Path | None = None) -> Sheet:
        return TroubleSheet(self.session, path, message, kept)
