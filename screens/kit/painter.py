"""What the two painters have in common: where a view comes from, and what the app asks of them."""

from collections.abc import Callable, Iterable
from typing import Generic, Protocol, TypeVar

from textual.widget import Widget

from screens.kit.cells import KEPT_PAGES, Size, Tap, View

T = TypeVar("T")


class Source(Protocol):
    """Whatever decides what is on the screen."""

    size: Size
    qr_version: int  # the densest QR code that the screen can show
    notice: str

    @property
    def serial(self) -> int: ...
    @property
    def palette(self) -> str: ...
    @property
    def daylight(self) -> bool: ...
    @property
    def sound(self) -> bool: ...
    @property
    def title(self) -> str: ...
    @property
    def depth(self) -> int: ...
    @property
    def in_play(self) -> bool: ...
    def show(self, draw: Callable[[View], T]) -> T: ...
    def press(self, tap: Tap) -> None: ...
    def typed(self, text: str) -> bool: ...


class Painter(Protocol):
    """Shows a source's view, and passes on what the Banker does to it."""

    def widgets(self) -> Iterable[Widget]: ...
    def redraw(self, *, news: bool = False) -> None: ...
    def press_key(self, key: str) -> None: ...
    def type_text(self, text: str) -> bool: ...


class LatestPages(Generic[T]):
    """What a painter made of the latest pages, so that a panel over one of them need not make it again."""

    def __init__(self) -> None:
        self._made: list[tuple[object, object, T]] = []

    def keep(self, page: View, size: object, made: T) -> T:
        self._made = [*self._made[-KEPT_PAGES:], (page.head, size, made)]
        return made

    def find(self, page: View, size: object, make: Callable[[], T]) -> T:
        found = (made for head, at, made in self._made if head is page.head and at == size)
        return next(found, None) or self.keep(page, size, make())
