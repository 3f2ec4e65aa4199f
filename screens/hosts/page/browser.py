"""What sheets may ask of the browser that shows them. A terminal has none."""

import base64
from collections.abc import Callable
from dataclasses import dataclass, field

from banker.lobby.lobby import Decision, Lobby
from banker.saves.game_import import MOST_MEGABYTES
from screens.painters.page.messages import Decided, Message, OfferFile, PickFile

TakeFile = Callable[[str, bytes], object]  # its name and its content


@dataclass
class Browser:
    """The app's end of its link to the page, and what it knows of the browser and the lobby."""

    send: Callable[[Message], object]
    alone: bool = False  # the app runs inside it, so the games are in its storage
    promised: bool = False  # that it will not clear that storage by itself
    ready_offline: bool | None = None  # None until the page has looked
    sleeps: bool = False  # it cannot keep the screen awake
    take_file: TakeFile | None = None
    lobby: Lobby = field(default_factory=Lobby)  # as the server last told it

    def decide(self, decision: Decision, subject: str) -> None:
        self.lobby.decide(decision, subject)
        self.send(Decided((decision, subject)))

    def offer(self, name: str, media_type: str, data: bytes) -> None:
        """Hand the page a file. It asks what to do, since only a tap of its own may save or share."""
        self.send(OfferFile(name, media_type, base64.b64encode(data).decode()))

    def ask_for_file(self, prompt: str, take: TakeFile) -> None:
        self.take_file = take
        self.send(PickFile(prompt, MOST_MEGABYTES))
