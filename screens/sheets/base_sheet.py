"""What the session needs of any sheet. `Sheet` adds what most sheets have in common."""

import itertools
from collections.abc import Hashable, Iterable, Sequence

from banker.engine.position import Position
from screens.kit.cells import Cell, Row, View

_SERIALS = itertools.count(1)


class BaseSheet:
    """A page or a panel, as rows of cells that are built anew from the position at each redraw."""

    is_page = False  # a page has the whole screen. Any other sheet is a panel, which rises over one
    overview = False  # about no one player or deed, so it outlives any of them
    edits_box = False  # while it is open, the entries that used a mended figure are not yet offered

    def __init__(self, title: str = "", subtitle: str = "") -> None:
        self.title = title
        self.subtitle = subtitle
        self.extra_tools: Sequence[Cell] = ()  # buttons beside its title, from whatever opened it
        self.serial = next(_SERIALS)  # by which a painter knows it, and keeps its place

    def rewind(self) -> None:
        """Show it from the top, as a new sheet."""
        self.serial = next(_SERIALS)

    def view(self) -> View:
        return View(list(self.head()), list(self.body()), list(self.foot()), self.beside())

    @property
    def palette(self) -> str:
        """The id of the game whose colours it uses; or empty, to follow the sheet below."""
        return ""

    def state(self) -> Hashable:
        """Of a page: whatever changes its view, apart from the game and the screen."""
        return None

    def heading(self) -> tuple[str, str]:
        return self.title, self.subtitle

    def head(self) -> Iterable[Row]:
        return ()

    def body(self) -> Iterable[Row]:
        """The one part that scrolls."""
        return ()

    def foot(self) -> Iterable[Row]:
        return ()

    def beside(self) -> Cell | None:
        """A stack to stand at the left of the body and the foot. A narrow screen has no room for one."""
        return None

    def applies(self) -> bool:
        """False once the position has moved on from what the sheet is for; it then closes."""
        return True

    def typed(self, text: str) -> bool:
        """True if the sheet takes this from a keyboard or a paste."""
        return False

    def closed(self) -> None:
        """Called when the sheet leaves the sheet stack."""

    def follow_up(self, before: Position | None) -> None:
        """Called on a home screen after each entry; and with no `before`, when its game is opened."""
