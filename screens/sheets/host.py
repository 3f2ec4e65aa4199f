"""What sheets need of whatever runs them. Each host fills in as much as it has."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeVar

from banker.lobby.service import LobbyService
from screens.kit.cells import Banner
from screens.kit.painter import Painter
from screens.sheets.base_sheet import BaseSheet

T = TypeVar("T")
TakeFile = Callable[[str, bytes], object]  # its name and its content


class Host(Protocol):
    """The app that holds a session."""

    @property
    def painter(self) -> Painter: ...
    def exit(self) -> None: ...
    def message(self) -> Banner | None: ...
    def announce_entries(self) -> None: ...
    def in_background(self, work: Callable[[], T], then: Callable[[T], object]) -> None: ...
    def offer_to_mend(self, entries: Sequence[int]) -> None: ...
    def start_sheet(self) -> BaseSheet: ...
    def trouble_sheet(self, path: Path, message: str, kept: Path | None = None) -> BaseSheet: ...


class Browser(Protocol):
    """The browser that shows the app. A terminal has none."""

    alone: bool  # the app runs inside it, so the games are in its storage
    promised: bool  # that it will not clear that storage by itself
    ready_offline: bool | None  # None until the page has looked
    sleeps: bool  # it cannot keep the screen awake

    def offer(self, name: str, media_type: str, data: bytes) -> None: ...
    def offer_picture(self, name: str, svg: str) -> None: ...
    def ask_for_file(self, prompt: str, take: TakeFile) -> None: ...


@dataclass(frozen=True)
class Served:
    """What a server adds: the phones, and the link that they open."""

    phones: LobbyService
    players_url: str
    lan: bool

    def link(self, page: str) -> str:
        """Another page that the players' token opens."""
        return self.players_url.replace("/players?", f"/{page}?")
