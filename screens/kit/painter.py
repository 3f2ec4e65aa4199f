"""What the two painters have in common: where a view comes from, and what the app asks of them."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from textual.widget import Widget

from screens.kit.cells import Size, Tap, View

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
    def show(self, draw: Callable[[View], T]) -> T: ...
    def press(self, tap: Tap) -> None: ...
    def typed(self, text: str) -> bool: ...


class Painter(Protocol):
    """It shows a source's view, and passes on what the Banker does to it."""

    def widgets(self) -> Iterable[Widget]: ...
    def redraw(self, *, news: bool = False) -> None: ...
    def press_key(self, key: str) -> None: ...
    def type_text(self, text: str) -> bool: ...
