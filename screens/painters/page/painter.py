"""The page painter: it sends each view to the page, and finds the control that a tap names."""

import secrets
from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal, NamedTuple

from textual.widget import Widget

from screens.kit.cells import Cell, Size, View
from screens.kit.content import TextBox
from screens.kit.guard import Guard, Touch, Way
from screens.kit.painter import LatestPages, Source
from screens.kit.qr import DENSEST
from screens.painters.page import messages
from screens.painters.page.view import Picture, content_json

_BACK = "escape"


class Input(NamedTuple):
    """One thing that the Banker did: pressed a control, typed some text, or edited the sheet's field."""

    kind: Literal["press", "type", "edit"]
    text: str  # of a press, the control's name


class PagePainter:
    """The painter for a browser. It has no widget, and sends each view as JSON."""

    def __init__(
        self,
        source: Source,
        send: Callable[[messages.AppToPage], object],
        colours: Callable[[], dict[str, str]],
        clock: Callable[[], float],
    ) -> None:
        self._source, self._send, self._colours = source, send, colours
        self._guard = Guard(clock, self._tell)
        self._run = secrets.token_hex(4)  # so that no tap on an earlier app's sheet fits one of ours
        self._columns, self._lines = 100, 34
        self._controls: dict[str, Cell] = {}
        self._box: TextBox | None = None
        self._pages = LatestPages[Picture]()
        self.shown: messages.ShowView | None = None
        self.last_input: Input | None = None  # that was acted on

    def widgets(self) -> Iterable[Widget]:
        return ()

    @property
    def _sheet(self) -> str:
        return f"{self._run}-{self._source.serial}"

    def resize(self, columns: int, lines: int) -> None:
        self._columns, self._lines = columns, lines
        self.redraw()

    def _tell(self, notice: str) -> None:
        self._source.notice = notice
        self.redraw()

    def _view(self, news: bool, view: View) -> messages.ShowView:
        source, picture = self._source, Picture(view, self._columns)
        self._controls, self._box = picture.controls, picture.box
        if dismiss := view.dismiss:
            self._controls[dismiss.name] = dismiss
        if view.behind:
            page = self._pages.find(view.behind, self._columns, partial(Picture, view.behind, self._columns))
        else:
            page = self._pages.keep(view, self._columns, picture)
        self._guard.note_shown(view, (source.serial, source.size), news=news)
        return messages.ShowView(
            sheet=self._sheet,
            edition=self._guard.edition,
            size=source.size.value,
            page=page.sections,
            panel=view.behind and picture.sections,
            after={name: chip._asdict() for name, chip in (view.after or {}).items()},
            ribbon=view.ribbon,
            said=source.notice or source.title,
            colours=self._colours(),
            moment=view.moment and content_json(view.moment),
            sound=source.sound,
            playing=source.in_play,
            depth=max(source.depth, 1 if self._with_hotkey(_BACK) else 0),
        )

    def redraw(self, *, news: bool = False) -> None:
        self._source.size, self._source.qr_version = Size.of(self._columns, self._lines), DENSEST
        if (view := self._source.show(partial(self._view, news))) != self.shown:
            self.shown = view
            self._send(view)

    def _press(self, cell: Cell | None, way: Way, edition: int | None = None) -> None:
        if cell and self._guard.admits(cell, way, edition) and self.act(Input("press", cell.name)):
            self._guard.note(cell, way, self._controls.values())

    def act(self, given: Input) -> bool:
        """Act on an input. False if the sheet has no use for it."""
        match given:
            case "press", name if (cell := self._controls.get(name)) and cell.tap:
                self._source.press(cell.tap)
                self.redraw()
            case "type", text if self._source.typed(text):
                self.redraw()
            case "edit", text if self._box:
                self._box.text = text
            case _:
                return False
        self.last_input = given
        return True

    def tap(self, tap: messages.Tapped) -> None:
        """A tap on a sheet that has since closed is dropped: it cannot have been meant for this one."""
        if tap.sheet == self._sheet:
            way = Touch(*tap.touch) if tap.touch else f"click {tap.name}"
            self._press(self._controls.get(tap.name), way, tap.edition)

    def edit(self, edit: messages.TextEdited) -> None:
        if edit.sheet == self._sheet:
            self.act(Input("edit", edit.text))

    def _with_hotkey(self, key: str) -> Cell | None:
        return next((cell for cell in self._controls.values() if cell.hotkey == key), None)

    def press_key(self, key: str) -> None:
        self._press(self._with_hotkey(key), key)

    def go_back(self) -> None:
        """The system's Back. Each one counts, since the browser has already taken a step."""
        if cell := self._with_hotkey(_BACK):
            self.act(Input("press", cell.name))
        else:
            self._tell("Go back once more to leave Banker. Every entry is saved.")

    def type_text(self, text: str) -> bool:
        return self.act(Input("type", text))
