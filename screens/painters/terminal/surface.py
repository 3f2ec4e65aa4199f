"""The one widget: it paints the current view, and turns taps into presses."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from textual import events
from textual.app import App
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from screens.kit.cells import Row, Size, View, cells_in, note
from screens.kit.content import TextInput
from screens.kit.guard import Guard, Touch, Way
from screens.kit.painter import Source
from screens.kit.qr import DENSEST
from screens.kit.themes import Colours, theme_name
from screens.painters.terminal.editor import Editor
from screens.painters.terminal.layout import SMALLEST, lay_out
from screens.painters.terminal.letter_grid import LetterGrid
from screens.painters.terminal.paint import Segments, paint
from screens.painters.terminal.panels import Panels
from screens.painters.terminal.placing import Layout, Placed
from screens.painters.terminal.qr import largest_version

T = TypeVar("T")
_TOO_SMALL = View([Row([note(f"Please enlarge the window to {SMALLEST[0]}×{SMALLEST[1]} or more.")])], (), ())
_BESIDE_A_CODE = 32  # columns, on a wide screen
_AROUND_A_CODE = 8  # lines, on any other
_KEPT_SCROLLS = 20


class Surface(Widget):
    """The terminal painter. It paints every sheet, and finds the control under a tap or a key."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "Surface { width: 100%; height: 100%; }"

    def __init__(self, source: Source, clock: Callable[[], float]) -> None:
        super().__init__()
        self.source = source
        self.editor = Editor()
        self.arranged = Layout()
        self._guard, self._letters = Guard(clock, self._tell), LetterGrid(self.editor)
        self._panels = Panels()
        self._colours: dict[str, Colours] = {}
        self._rows: list[Segments] = []
        self._scrolls: dict[int, int] = {}  # by sheet, the first row of its body on show
        self._focus: tuple[int, str] | None = None  # a sheet, and the name of a control on it

    def widgets(self) -> Iterable[Widget]:
        return self, self.editor

    def _show_from(self, row: int) -> None:
        others = [pair for pair in self._scrolls.items() if pair[0] != self.source.serial]
        self._scrolls = dict([*others[-_KEPT_SCROLLS:], (self.source.serial, row)])

    def _tell(self, notice: str) -> None:
        self.source.notice = notice
        self.redraw()

    def _lay_out(self, width: int, height: int, news: bool, view: View) -> Layout:
        self._guard.note_shown(view, (self.source.serial, self.source.size), news=news)
        field = next((c.content for c in cells_in(view.head) if isinstance(c.content, TextInput)), None)
        self.editor.edit(field.box if field else None)
        if field:
            view = view._replace(body=[*view.body, *self._letters.rows(self.source.size == Size.NARROW)])
        serial = self.source.serial
        return self._panels.lay_out(
            view, serial, (width, height), self._scrolls.get(serial, 0), self._show_from
        )

    def redraw(self, *, news: bool = False) -> None:
        (width, height), source = self.size, self.source
        self.editor.give_back()
        if width < SMALLEST[0] or height < SMALLEST[1]:
            self.arranged = lay_out(_TOO_SMALL, width, max(height, 4), 0, self._show_from)
        else:
            source.size = Size.of(width, height)
            room = (
                (width - _BESIDE_A_CODE, height)
                if source.size == Size.WIDE
                else (width, height - _AROUND_A_CODE)
            )
            source.qr_version = max(min(largest_version(*room), DENSEST), 3)
            self.arranged = source.show(partial(self._lay_out, width, height, news))
        old, self._rows = (
            self._rows,
            paint(self.arranged, width, height, self.use_theme(self.app), self.focused),
        )
        self.editor.follow(self.arranged)
        if len(old) != height:
            self.refresh()
        elif changed := [Region(0, y, width, 1) for y in range(height) if old[y] != self._rows[y]]:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        return Strip(self._rows[y]) if y < len(self._rows) else Strip.blank(self.size.width)

    def on_resize(self) -> None:
        self.redraw()

    def use_theme(self, app: App[T]) -> Colours:
        truecolor = app.console.color_system == "truecolor"
        app.theme = name = theme_name(self.source.palette, daylight=self.source.daylight, truecolor=truecolor)
        if name not in self._colours:
            self._colours[name] = Colours(app.current_theme)
        return self._colours[name]

    @property
    def focused(self) -> Placed | None:
        serial = self.source.serial
        return next((p for p in self.arranged.controls if (serial, p.cell.name) == self._focus), None)

    def _press(self, placed: Placed, way: Way) -> None:
        cell = placed.cell
        if cell.tap and self._guard.admits(cell, way):
            if cell.commits:  # or a stray Enter would post it again
                self._focus = None
            self.editor.give_back()
            self.source.press(cell.tap)
            self.redraw()
            if not self.focused:  # so that it does not come back with its sheet
                self._focus = None
            self._guard.note(cell, way, (other.cell for other in self.arranged.controls))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        # On the way down, so that a finger that slides off still counts.
        if event.button <= 1 and (placed := self.arranged.at(event.x, event.y)):
            self._focus = None
            self._press(placed, Touch(event.x, event.y, placed.x, placed.y, placed.width, placed.height))

    def on_mouse_scroll_down(self) -> None:
        self._show_from(self.arranged.scroll + 1)
        self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self._show_from(self.arranged.scroll - 1)
        self.redraw()

    # The keyboard

    def press_key(self, key: str) -> None:
        bound = (placed for placed in self.arranged.controls if placed.cell.hotkey == key)
        if placed := self.focused if key == "enter" and self.focused else next(bound, None):
            self._press(placed, key)
        elif key == "escape":
            self._focus = None
            self.redraw()

    def move_focus(self, onward: Callable[[Sequence[Placed], Placed], Placed]) -> None:
        if controls := self.arranged.controls:
            placed = onward(controls, self.focused) if self.focused else controls[0]
            self._focus = self.source.serial, placed.cell.name
            self.redraw()

    def type_text(self, text: str) -> bool:
        if taken := self.source.typed(text):
            self._focus = None  # Enter now means that the typing is done
            self.redraw()
        return taken
