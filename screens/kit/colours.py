"""Colours. Sheets name a role, and the theme of the game in play says what it looks like."""

from typing import NamedTuple

from banker.accounts import seat_number
from banker.seat_colours import DEEP, PALE


class Look(NamedTuple):
    """The colours of a cell's background and text, each a role or a literal colour."""

    back: str
    ink: str


PLAIN = Look("page", "text")
RAISED = Look("raised", "text")  # a sheet that has risen over another
PANEL = Look("panel", "text")
FRESH = Look("fresh", "text")  # the last entry was about it

# The three weights of button: the one that commits, an ordinary choice, and a quiet way out.
PRIMARY = Look("accent", "dark")
KEY = Look("key", "text")
QUIET = Look("outline", "text")

IDLE = Look("idle", "dim")  # a button that does nothing now
CHOSEN = Look("text", "dark")
DANGER = Look("#8f2433", "#ffffff")
BANKNOTE = Look("#cfe3c0", "dark")
CARDBOARD = Look("#f1ead8", "dark")
PENCIL = "#6b6355"  # quiet words on cardboard


class Shades(NamedTuple):
    """The colours of the roles that differ from one theme to another."""

    page: str
    panel: str
    raised: str
    fresh: str
    key: str
    accent: str
    dim: str
    accent_ink: str = ""  # for words, where the accent itself would be too pale


class Palette(NamedTuple):
    """A game's shades for the evening, for a terminal of few colours, and for daylight."""

    night: Shades
    few: Shades  # a terminal of 256 colours would round dark shades to black, or to garish ones
    day: Shades


DEFAULT_PALETTE = Palette(
    Shades("#11151d", "#1d2431", "#252e3f", "#293346", "#3a4963", "#86c8ff", "#a3aec2"),
    Shades("#121212", "#262626", "#1c1c1c", "#3a3a3a", "#005f87", "#87d7ff", "#afafd7"),
    Shades("#e6ebf2", "#ffffff", "#f2f5f9", "#fff3d1", "#c6d3e6", "#86c8ff", "#47536a", "#0b4f8a"),
)
_INKS_BY_DAY = {"text": "#15121a", "good": "#0f5f27", "bad": "#9c1c12", "warn": "#6f4700"}


def player_colour(seat: int) -> str:
    return f"player-{seat % len(PALE)}"


def colour_of(player: str) -> str:
    return player_colour(seat_number(player) - 1)


def roles(shades: Shades) -> dict[str, str]:
    """The colour of each role. By day a role is pale behind words and dark in them, as `ink-ROLE`."""
    colours = {"text": "#f6f3ee", "dark": "#15121a", "good": "#86e29b", "bad": "#ff9c94", "warn": "#ffd479"}
    colours |= {role: colour for role, colour in shades._asdict().items() if role != "accent_ink"}
    colours |= {player_colour(seat): colour for seat, colour in enumerate(PALE)}
    colours["idle"] = shades.page if shades.accent_ink else shades.panel
    colours["outline"] = shades.panel  # the page draws only an edge
    colours["dull"] = "#d4d4da" if shades.accent_ink else "#46464e"  # a deed with no colour
    if shades.accent_ink:
        inks = {player_colour(seat): colour for seat, colour in enumerate(DEEP)}
        inks |= {**_INKS_BY_DAY, "accent": shades.accent_ink}
        colours |= {f"ink-{role}": colour for role, colour in inks.items()}
        colours["text"] = colours["warn"]  # behind a chosen button, where white would not show
    return colours


GROUPS = {
    "purple": Look("#6d3aa8", "#ffffff"),
    "sky": Look("#9fd6f2", "dark"),
    "pink": Look("#f29ac6", "dark"),
    "orange": Look("#f0a04b", "dark"),
    "red": Look("#bd3039", "#ffffff"),
    "yellow": Look("#ecd95c", "dark"),
    "green": Look("#217a45", "#ffffff"),
    "blue": Look("#2b57b8", "#ffffff"),
    "brown": Look("#7d5132", "#ffffff"),
    "teal": Look("#14777d", "#ffffff"),
    "grey": Look("#b4b4b8", "dark"),
}
