"""Help: how the app is worked, this game's own part of it, the keys, and the table's settings."""

from collections.abc import Iterable

from screens.kit import keys
from screens.kit.cells import Row, topics
from screens.sheets.base.sheet import Sheet
from screens.sheets.session import Session

_FIRST = (
    "Tap who, then what",
    "Tap a player, then whoever they pay, and type the amount. Tap the Bank first when it pays. "
    "Tap a chosen player again to let go of them.",
)
_LAST = (
    (
        "Figures",
        "The first time a figure is needed, the deed's card opens on it. Copy it, and any others that "
        "you have time for. A green button is a suggestion, and counts only if you tap it. "
        "Later games remember it all.",
    ),
    (
        "Mistakes",
        "Undo takes back the last entry, as often as you like. For an older one, tap the last entries, "
        "then the entry, and void it or change an answer.",
    ),
    (
        "Rules",
        'A move against the rules shows the rule, with "Do it anyway". The table can also allow it for the '
        "whole game, and change any setting, under More. A bill that a player cannot pay becomes a debt, "
        "and the debt sheet shows how to raise the money.",
    ),
    (
        "The end",
        "More, then End the game, gives it to the richest, or to whoever the table names. "
        "The last screen has a picture to share, the report and a rematch. "
        "Every entry is already saved, so you can also simply stop, and carry on another day.",
    ),
)
_PHONES = (
    "Phones",
    "More, then Phones, has the code for players to scan. What they ask for appears in a corner of "
    "the screen. Approve enters it; tap its words to see them all, or to decline one.",
)
_FILES = (
    "Files",
    "More, Export, Game file saves this game, and Open a file, on the start screen, plays on from it here or "
    "on another device. More, Deed cards, File does the same for the figures that you have copied.",
)


class HelpSheet(Sheet):
    """The help topics, on one scrolling page."""

    is_page = True

    def __init__(self, session: Session) -> None:
        super().__init__(session, f"Help: {session.table.game.title}")

    def body(self) -> Iterable[Row]:
        bound = (f"{key.key_display}: {key.description}" for key in keys.BINDINGS if key.description)
        extras = [*([_PHONES] if self.session.served else []), *([_FILES] if self.session.browser else [])]
        return topics((_FIRST, *self.session.game_screens.help, *_LAST, *extras, ("Keys", "\n".join(bound))))
