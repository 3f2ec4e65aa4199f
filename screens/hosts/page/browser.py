"""The browser at the other end of the app's link to its page."""

import base64
from collections.abc import Callable
from dataclasses import dataclass

from banker.saves.game_import import MOST_MEGABYTES
from screens.painters.page.messages import AppToPage, OfferFile, OfferPicture, PickFile
from screens.sheets.host import TakeFile


@dataclass
class PageBrowser:
    """The `Browser` that sheets use, as messages to the page."""

    send: Callable[[AppToPage], object]
    alone: bool = False
    promised: bool = False
    ready_offline: bool | None = None
    sleeps: bool = False
    take_file: TakeFile | None = None

    def offer(self, name: str, media_type: str, data: bytes) -> None:
        """Hand the page a file. It asks what to do, since only a tap of its own may save or share."""
        self.send(OfferFile(name, media_type, base64.b64encode(data).decode()))

    def offer_picture(self, name: str, svg: str) -> None:
        self.send(OfferPicture(name, svg))

    def ask_for_file(self, prompt: str, take: TakeFile) -> None:
        self.take_file = take
        self.send(PickFile(prompt, MOST_MEGABYTES))
