"""Which taps count, for both painters. Places are in columns and lines.

The second half of a double tap does not count. Nor does a tap that was aimed at what the screen said before
a phone or another tab changed it.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from screens.kit.cells import Cell, View, cells_in

ONE_TAP_SECONDS = 0.35
FIRST_DIGIT_SECONDS = 0.3
IMPATIENT_SECONDS = 0.9  # a tap repeated by someone who has not yet seen that the first one worked
SETTLE_SECONDS = 0.6  # a finger that was already on its way when the screen changed
JUST_CHANGED = "The screen changed as you tapped, so nothing was done. Look, and tap again."
TOO_SOON = "That tap came right after the last, so it was not taken. Tap again if you meant it."


class Touch(NamedTuple):
    """Where a finger landed, and the bounds of the control under it."""

    x: int
    y: int
    left: int
    top: int
    width: int
    height: int

    def is_near(self, other: "Touch") -> bool:
        return abs(self.x - other.x) <= 3 and abs(self.y - other.y) <= 1

    def is_inside(self, other: "Touch") -> bool:
        return 0 <= self.x - other.left < other.width and 0 <= self.y - other.top < other.height


Way = Touch | str  # a finger, or the name of a key


@dataclass(frozen=True)
class _Press:
    cell: Cell
    way: Way
    time: float  # when its work was done, so that a slow disk cannot outlast the guard
    gone: bool  # its control is no longer on the screen, so another lies under the finger


class _ScreenChange(NamedTuple):
    """A change to the screen that the Banker did not make."""

    edition: int
    time: float


def _words(view: View) -> list[tuple[str, str]]:
    tiles = cells_in(view.behind.head if view.behind else ())
    return [(cell.name, cell.label) for cell in (*tiles, *view.cells)]


class Guard:
    """Decides whether a tap counts, from the last press and from what has been on the screen."""

    def __init__(self, clock: Callable[[], float], tell: Callable[[str], object]) -> None:
        self._clock, self._tell = clock, tell
        self._last: _Press | None = None
        self._view = View((), (), ())
        self._message: object = None
        self._sheet_change: _ScreenChange | None = None
        self._message_change: _ScreenChange | None = None
        self.edition = 0  # how many changes there have been that the Banker did not make

    def note_shown(self, view: View, scene: object, *, news: bool) -> None:
        """Call with every view. `scene` is its sheet and size. With `news`, no tap here caused it."""
        if news and _words(self._view) not in ([], _words(view)):
            self._sheet_change = self._change()
        message = view.message and (scene, view.message.words.label, view.message.main.name)
        if message and message != self._message:
            self._message_change = self._change()
        self._view, self._message = view, message

    def _change(self) -> _ScreenChange:
        self.edition += 1
        return _ScreenChange(self.edition, self._clock())

    def admits(self, cell: Cell, way: Way, edition: int | None = None) -> bool:
        """Whether a tap counts. `edition` was on the screen when the finger came down, if that is known."""

        def too_soon(change: _ScreenChange | None) -> bool:
            if not change:
                return False
            unseen = edition is not None and edition < change.edition
            return unseen or self._clock() - change.time < SETTLE_SECONDS

        if self._is_bounce(cell, way):
            return False
        if self._is_impatient(cell, way):
            if cell.hotkey != "escape":
                self._tell(TOO_SOON)
            return False
        if self._view.message and cell.name == self._view.message.main.name:
            return not too_soon(self._message_change)  # a notice would take the message's place
        # A digit and a way out mean the same whatever is around them.
        if too_soon(self._sheet_change) and not (cell.repeats or cell.hotkey == "escape"):
            self._tell(JUST_CHANGED)
            return False
        return True

    def note(self, cell: Cell, way: Way, controls: Iterable[Cell]) -> None:
        """Remember a press. `controls` are those on the screen after it."""
        gone = all((other.name, other.commits) != (cell.name, cell.commits) for other in controls)
        self._last = _Press(cell, way, self._clock(), gone)

    def _is_bounce(self, cell: Cell, way: Way) -> bool:
        """The second tap may land on whatever the first put under the finger, so place counts too."""
        if not (last := self._last):
            return False
        previous, since = last.cell, self._clock() - last.time
        near = (
            way.is_near(last.way)
            if isinstance(way, Touch) and isinstance(last.way, Touch)
            else way == last.way
        )
        if cell.repeats:
            return near and not previous.repeats and since < FIRST_DIGIT_SECONDS
        return (near or cell.name == previous.name) and since < ONE_TAP_SECONDS

    def _is_impatient(self, cell: Cell, way: Way) -> bool:
        """Whether it could post, and is on the spot of a control that the last tap has just taken away."""
        last = self._last
        if not (last and last.gone and isinstance(way, Touch) and isinstance(last.way, Touch)):
            return False
        risky = cell.commits or (cell.repeats and last.cell.commits)
        return risky and way.is_inside(last.way) and self._clock() - last.time < IMPATIENT_SECONDS
