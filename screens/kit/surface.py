"""The one widget: it paints the current page, and turns taps and keys into presses."""

import time
from collections.abc import Callable
from typing import Protocol

from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from screens.kit.cells import Row, Tap, note
from screens.kit.colours import FEW_COLOURS
from screens.kit.guard import Point, Press, is_bounce
from screens.kit.layout import SMALLEST, Layout, Placed, lay_out
from screens.kit.paint import Segments, paint

_STEPS = {"tab": 1, "right": 1, "down": 1, "shift+tab": -1, "left": -1, "up": -1}


class Source(Protocol):
    """Whatever decides what is on the screen."""

    @property
    def palette(self) -> str: ...
    def lay_out(self, width: int, height: int) -> Layout: ...
    def press(self, tap: Tap) -> None: ...
    def typed(self, text: str) -> bool: ...
    def scroll_by(self, rows: int) -> None: ...


class _TooSmall:
    scroll = 0

    def head(self, width: int) -> list[Row]:
        return [Row([note(f"Please enlarge the window to {SMALLEST[0]}×{SMALLEST[1]} or more.")])]

    def body(self, width: int) -> list[Row]:
        return []

    foot = body


class Surface(Widget, can_focus=True):
    ALLOW_SELECT = False
    DEFAULT_CSS = "Surface { width: 100%; height: 100%; }"

    def __init__(self, source: Source, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self.source = source
        self.clock = clock
        self.arranged = Layout([])
        self._rows: list[Segments] = []
        self._last_press: Press | None = None
        self._focus_name: str | None = None

    def redraw(self) -> None:
        width, height = self.size
        if width < SMALLEST[0] or height < SMALLEST[1]:
            self.arranged = lay_out(_TooSmall(), width, max(height, 4))
        else:
            self.arranged = self.source.lay_out(width, height)
        palette = self.source.palette + ("" if self.app.console.color_system == "truecolor" else FEW_COLOURS)
        old, self._rows = self._rows, paint(self.arranged, width, height, palette, self._focused())
        if len(old) != height:
            self.refresh()
        elif changed := [Region(0, y, width, 1) for y in range(height) if old[y] != self._rows[y]]:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        return Strip(self._rows[y]) if y < len(self._rows) else Strip.blank(self.size.width)

    def on_resize(self) -> None:
        self.redraw()

    def _focused(self) -> Placed | None:
        return next((p for p in self.arranged.controls if p.cell.name == self._focus_name), None)

    def _press(self, placed: Placed, point: Point) -> None:
        if placed.cell.tap and not is_bounce(self._last_press, placed, point, self.clock()):
            self.source.press(placed.cell.tap)
            self.redraw()
            same = (placed.cell.name, placed.cell.commits)
            gone = all((other.cell.name, other.cell.commits) != same for other in self.arranged.controls)
            self._last_press = Press(placed, point, self.clock(), gone)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        # On the way down, so that a finger that slides off still counts.
        if event.button <= 1 and (placed := self.arranged.at(event.x, event.y)):
            self._focus_name = None
            self._press(placed, (event.x, event.y))

    def on_mouse_scroll_down(self) -> None:
        self.source.scroll_by(1)
        self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self.source.scroll_by(-1)
        self.redraw()

    def on_paste(self, event: events.Paste) -> None:
        self.source.typed(event.text)
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        controls, focused = self.arranged.controls, self._focused()
        if event.key in _STEPS and controls:
            event.stop()
            place = controls.index(focused) + _STEPS[event.key] if focused else 0
            self._focus_name = controls[place % len(controls)].cell.name
            self.redraw()
        elif event.key == "enter" and focused:
            self._press(focused, event.key)
        elif event.is_printable and event.character and self.source.typed(event.character):
            self.redraw()
        elif placed := next((p for p in controls if p.cell.hotkey == event.key), None):
            self._press(placed, event.key)
