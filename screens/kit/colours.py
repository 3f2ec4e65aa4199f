"""Colours. Sheets name a role, and the palette of the game in play says what it looks like."""

from typing import NamedTuple


class Look(NamedTuple):
    back: str
    ink: str


PLAIN = Look("page", "text")
PANEL = Look("panel", "text")
KEY = Look("key", "text")
PRIMARY = Look("accent", "dark")
CHOSEN = Look("text", "dark")
DANGER = Look("#8f2433", "#ffffff")
BANKNOTE = Look("#cfe3c0", "dark")
CARDBOARD = Look("#f1ead8", "dark")
PENCIL = "#6b6355"  # quiet words on cardboard
PAPER = Look("#ffffff", "#000000")

FEW_COLOURS = " in 256 colours"
_COMMON = {"text": "#f6f3ee", "dark": "#15121a", "good": "#86e29b", "bad": "#ff9c94", "warn": "#ffd479"}
_ROLES = ("page", "panel", "fresh", "key", "accent", "dim")
PALETTES = {
    name: _COMMON | dict(zip(_ROLES, colours, strict=True))
    for name, colours in {
        "": ("#11151d", "#1d2431", "#293346", "#3a4963", "#86c8ff", "#a3aec2"),
        "gay-monopoly": ("#190f20", "#2b1b37", "#3d274e", "#563a6e", "#ff8fd0", "#bfa9cf"),
        "oneupmanship": ("#091711", "#152a20", "#1f3c2f", "#2f5745", "#ecc766", "#9fbbad"),
        # A terminal of 256 colours would round those dark shades to black or to garish ones.
        FEW_COLOURS: ("#121212", "#262626", "#3a3a3a", "#005f87", "#87d7ff", "#afafd7"),
        f"gay-monopoly{FEW_COLOURS}": ("#121212", "#262626", "#3a3a3a", "#5f005f", "#ff87d7", "#d7afd7"),
        f"oneupmanship{FEW_COLOURS}": ("#121212", "#262626", "#3a3a3a", "#005f5f", "#ffd75f", "#afd7af"),
    }.items()
}
PLAYERS = ("#ff9d8a", "#7fc8ff", "#a5e887", "#ffd966", "#d4a9ff", "#6fe3d6", "#ffb0dd", "#d6d0c4")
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
