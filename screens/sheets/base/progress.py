"""Long work, done a few files at a time so that the screen can show how far it has got."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, TypeVar

from banker.saves.progress import Progress, Work
from screens.kit.cells import Row, note
from screens.sheets.base.sheet import Sheet
from screens.sheets.session import Session

T = TypeVar("T")
_FILES_A_TURN = 6
_PAUSE_SECONDS = 0.02  # in which to paint, to hear a tap, and in a browser to store


class ProgressSheet(Sheet, Generic[T]):
    """Does some work, then closes and passes the result to `then`. Closing it sooner stops the work."""

    overview = True

    def __init__(
        self, session: Session, title: str, if_stopped: str, work: Work[T], then: Callable[[T], object]
    ) -> None:
        super().__init__(session, title)
        self._if_stopped, self._work, self._then = if_stopped, work, then
        self._progress = Progress(0, 0)
        self._has_failed = False

    def applies(self) -> bool:
        return not self._has_failed

    def start(self) -> None:
        self.session.open(self)
        self._turn()

    def body(self) -> Iterable[Row]:
        yield Row([note(str(self._progress), f"Closing this stops it. {self._if_stopped}", "accent")])

    def _turn(self) -> None:
        self.session.host.in_background(self._some_files, self._turned)

    def _some_files(self) -> Callable[[], object] | None:
        """Work for one turn. Once all is done, it returns the call that passes the result on."""
        try:
            for _ in range(_FILES_A_TURN):
                self._progress = next(self._work)
        except StopIteration as end:
            return partial(self._then, end.value)
        except Exception:
            self._has_failed = True
            raise
        return None

    def _turned(self, finish: Callable[[], object] | None) -> None:
        if not finish:
            asyncio.get_running_loop().call_later(_PAUSE_SECONDS, self._carry_on)
        elif self in self.session.stack:
            self.session.drop(self)
            finish()

    def _carry_on(self) -> None:
        if self in self.session.stack:
            self.session.guarded(self._turn)
            self.session.host.painter.redraw()
