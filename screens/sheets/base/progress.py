"""Long work, done a few files at a time so that the screen can show how far it has got."""

import asyncio
from collections.abc import Callable, Iterable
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

    def start(self) -> None:
        """Work that ends within one turn is never shown."""
        self.session.open(self)
        self._turn()

    def body(self) -> Iterable[Row]:
        yield Row([note(str(self._progress), f"Back stops it. {self._if_stopped}", "accent")])

    def _turn(self) -> None:
        try:
            for _ in range(_FILES_A_TURN):
                self._progress = next(self._work)
        except StopIteration as end:
            self.session.drop(self)
            self._then(end.value)
        except Exception:
            self.session.drop(self)
            raise
        else:
            asyncio.get_running_loop().call_later(_PAUSE_SECONDS, self._carry_on)

    def _carry_on(self) -> None:
        if self in self.session.stack:
            self.session.guarded(self._turn)
            self.session.host.painter.redraw()
