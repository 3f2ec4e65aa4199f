"""The Textual app: one surface over one desk, with a slow pulse for other tabs, the clock and backups."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from textual.app import App, ComposeResult

from banker.storage import backups
from screens.deeds.deed_card import DeedCard
from screens.desk import Desk
from screens.games.gay_monopoly.home import GayMonopolyHome
from screens.games.gay_monopoly.property_title import PropertyTitle
from screens.games.oneupmanship.home import OneupmanshipHome
from screens.home.home_sheet import Home
from screens.kit.surface import Surface
from screens.play.timer import clock_words
from screens.served import Served
from screens.setup.past_games import TroubleSheet
from screens.setup.start import StartSheet
from screens.sheets.sheet import Sheet

PULSE_SECONDS = 0.5
_PULSES_A_BACKUP = 20
_HOMES: dict[str, Callable[[Desk], Home]] = {
    "gay-monopoly": GayMonopolyHome,
    "oneupmanship": OneupmanshipHome,
}
_DEED_CARDS: dict[str, type[DeedCard]] = {"gay-monopoly": PropertyTitle}


class BankerApp(App[None]):
    TITLE = "Banker"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False

    def __init__(
        self,
        path: Path | None = None,
        served: Served | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__()
        self._backups = ThreadPoolExecutor(1)
        self._pending: list[tuple[Path, Future[None]]] = []
        self._clock_shown = ""
        self._pulses = 0
        self.desk = Desk(self, served)
        self.surface = Surface(self.desk, clock)
        self.desk.leave()
        if path:
            self.desk.guarded(partial(self.desk.resume, path))

    def compose(self) -> ComposeResult:
        yield self.surface

    def on_mount(self) -> None:
        self.set_interval(PULSE_SECONDS, self.pulse)

    def on_unmount(self) -> None:
        self.desk.close()
        self._backups.shutdown()

    def pulse(self) -> None:
        desk = self.desk
        changed = desk.guarded(desk.catch_up)
        while self._pending and self._pending[0][1].done():
            path, backup = self._pending.pop(0)
            changed |= desk.guarded(partial(desk.backed_up, path, backup.result))
        self._pulses += 1
        if desk.unchecked or self._pulses % _PULSES_A_BACKUP == 0:
            desk.back_up()
        clock = clock_words(desk.table.position) if desk.home else ""
        if changed or clock != self._clock_shown:
            self._clock_shown = clock
            self.surface.redraw()

    # What the desk asks of its host

    def back_up(self, path: Path, thorough: bool) -> None:
        self._pending.append((path, self._backups.submit(backups.back_up, path, thorough=thorough)))

    def start_sheet(self) -> Sheet:
        return StartSheet(self.desk)

    def home_sheet(self, game: str) -> Home:
        return _HOMES[game](self.desk)

    def deed_card(self, game: str) -> type[DeedCard]:
        return _DEED_CARDS.get(game, DeedCard)

    def trouble_sheet(self, path: Path, message: str, kept: Path | None = None) -> Sheet:
        return TroubleSheet(self.desk, path, message, kept)
