"""The messages between the Banker's page and the app.

Each travels as the JSON `[kind, detail]`. The detail is null for a message with no fields, the value itself
for one field, and an object for several. To add a message, add a dataclass under the class of its direction,
and handle it where it arrives: in `PageApp`, or in static/banker.js.
"""

from dataclasses import dataclass, fields
from typing import Any, ClassVar

from banker import typed_json
from banker.typed_json import Malformed
from ledger.records import Json

SIZES = range(1, 1001)  # the columns, or the rows, that the app will paint


class PageToApp:
    """A message from the page."""

    kind: ClassVar[str]


class AppToPage:
    """A message to the page."""

    kind: ClassVar[str]


def encode(message: AppToPage) -> str:
    values = list(vars(message).values())
    return typed_json.dump([message.kind, message if len(values) > 1 else next(iter(values), None)])


def decode(text: str | bytes) -> PageToApp:
    """The message in a text. Raises `Malformed` unless it is a well-formed one."""
    kind, detail = typed_json.load(tuple[str, Json], typed_json.parse(text))
    known: dict[str, Any] = {shape.kind: shape for shape in PageToApp.__subclasses__()}
    if kind not in known:
        raise Malformed(f"the kind {kind[:40]!r} is unknown here")
    names = [field.name for field in fields(known[kind])]
    try:
        message: PageToApp = typed_json.load(
            known[kind], detail if names[1:] else dict.fromkeys(names, detail)
        )
    except Malformed as error:
        raise Malformed(f"in {kind!r}, {error}") from error
    return message


@dataclass(frozen=True)
class Tapped(PageToApp):
    """A tap on a control of a sheet."""

    kind = "tap"
    sheet: str
    name: str
    touch: tuple[int, int, int, int, int, int] | None  # a `Touch`; None from a keyboard or a screen reader
    edition: int | None = None  # of the view on which the finger came down


@dataclass(frozen=True)
class KeyPressed(PageToApp):
    """A character, or a key by its name in keys.py."""

    kind = "key"
    key: str


@dataclass(frozen=True)
class WentBack(PageToApp):
    """The system's Back."""

    kind = "back"


@dataclass(frozen=True)
class Pasted(PageToApp):
    """Text pasted outside a field."""

    kind = "paste"
    text: str


@dataclass(frozen=True)
class TextEdited(PageToApp):
    """All that a sheet's field now holds."""

    kind = "text"
    sheet: str
    text: str


@dataclass(frozen=True)
class Resize(PageToApp):
    """The screen's new size, in columns and lines, and whether the device is set to a light look."""

    kind = "resize"
    width: int
    height: int
    light: bool = False


@dataclass(frozen=True)
class Ping(PageToApp):
    """Asks whether the connection to a server is still alive."""

    kind = "ping"


@dataclass(frozen=True)
class PickedFile(PageToApp):
    """The file that the Banker chose, in answer to `PickFile`."""

    kind = "file"
    name: str
    data: str  # in base 64


@dataclass(frozen=True)
class StoragePromised(PageToApp):
    """Whether the browser has promised not to clear its storage by itself."""

    kind = "promised"
    promised: bool


@dataclass(frozen=True)
class ReadyOffline(PageToApp):
    """Whether all of the site is on the device."""

    kind = "offline"
    ready: bool


@dataclass(frozen=True)
class ScreenSleeps(PageToApp):
    """This browser cannot keep the screen awake."""

    kind = "sleeps"


@dataclass(frozen=True)
class ShowView(AppToPage):
    """What the page is to show, and the state that it follows."""

    kind = "view"
    sheet: str  # which a tap on it names
    edition: int  # and so is this: see `Guard`
    size: str
    page: Json  # see view.py
    panel: Json  # the same, for a sheet that has risen over the page
    after: Json  # by a tile's name, what the panel would leave on it
    ribbon: str
    said: str  # the notice, or else the sheet's title
    colours: dict[str, str]  # by role
    moment: Json
    sound: bool
    playing: bool  # so the screen should stay awake
    depth: int  # how many times Back would close something


@dataclass(frozen=True)
class Bookmarked(AppToPage):
    """Where the Banker is, for the page to keep and give to the next launch. See site/bookmarks.py."""

    kind = "bookmark"
    bookmark: str


@dataclass(frozen=True)
class NewEntry(AppToPage):
    """An entry that has just been posted, here or in another tab."""

    kind = "entry"
    description: str


@dataclass(frozen=True)
class Tune(AppToPage):
    """The notes of a moment, in semitones, to play if Sound is on."""

    kind = "tune"
    notes: list[int]


@dataclass(frozen=True)
class Speak(AppToPage):
    """Words for a screen reader to say at once."""

    kind = "speak"
    words: str


@dataclass(frozen=True)
class Chime(AppToPage):
    """A phone has asked for something."""

    kind = "chime"


@dataclass(frozen=True)
class OfferFile(AppToPage):
    """A file for the Banker to save, share or print."""

    kind = "offer"
    name: str
    type: str  # its media type
    data: str  # in base 64


@dataclass(frozen=True)
class OfferPicture(AppToPage):
    """A picture, which the page turns into a PNG for the Banker to save or share."""

    kind = "picture"
    name: str  # of the PNG
    svg: str


@dataclass(frozen=True)
class PickFile(AppToPage):
    """Asks the Banker to choose a file."""

    kind = "pick"
    prompt: str
    megabytes: int  # at most


@dataclass(frozen=True)
class FileTaken(AppToPage):
    """The `PickedFile` has arrived, so its dialog can close."""

    kind = "taken"


@dataclass(frozen=True)
class Pong(AppToPage):
    """The answer to `Ping`."""

    kind = "pong"


@dataclass(frozen=True)
class Reload(AppToPage):
    """The page is of another release than the server, and must load itself again."""

    kind = "reload"
