"""What a cell can show, as plain data. Each painter decides how it looks, and measures its own text.

A colour is the name of a role in `colours.py`, or empty for the cell's own.
"""

from typing import Literal, NamedTuple

from screens.kit.colours import Look


class Chip(NamedTuple):
    """A word or two that stands out, on its colour."""

    text: str
    colour: str


class Label(NamedTuple):
    """A few bold words, with quieter ones under them."""

    text: str
    detail: str = ""
    colour: str = ""
    left: bool = False  # or else centred
    large: bool = False  # a digit of a keypad, or a sheet's title
    caption: bool = False  # the quieter words come first
    icon: str = ""  # beside the words, where a painter can draw it
    lead: Chip | None = None  # at its left, and then the words are at its right


class Paragraph(NamedTuple):
    """Running text of any length."""

    text: str
    colour: str = ""
    bold: bool = False


class Log(NamedTuple):
    """The latest entries, the newest last. A painter shows the newest, and others if it has room."""

    entries: tuple[str, ...]


class Amount(NamedTuple):
    """One figure, large enough to read out across the table."""

    text: str
    colour: str = ""
    right: bool = False  # or else centred


class Headline(NamedTuple):
    """The largest words on a screen."""

    text: str
    detail: str = ""
    shorter: tuple[str, ...] = ()  # to fall back on, for a painter with few large letters
    colour: str = ""
    above: str = ""  # words that lead up to it
    above_colour: str = ""
    icon: str = ""


class SumLine(NamedTuple):
    label: str
    figures: tuple[str, ...] = ()
    colour: str = ""
    bold: bool = False
    indent: int = 0
    ruled: bool = False  # a total, under a line


class Sum(NamedTuple):
    """An itemised sum, or any table of words with figures in columns at their right."""

    lines: tuple[SumLine, ...]


class QrCode(NamedTuple):
    text: str


class TextBox:
    """A line of text being typed. A painter edits it, and its sheet reads it."""

    def __init__(self, text: str, limit: int) -> None:
        self.text, self.limit = text, limit


class TextInput(NamedTuple):
    box: TextBox
    prompt: str


# The parts of a tile


class Badge(NamedTuple):
    """A player in very little room. No two at a table have the same initials."""

    initials: str
    colour: str
    name: str
    icon: str = ""  # of their token, which stands for the initials where a painter can draw it


class Pips(NamedTuple):
    """A small count, to be seen at a glance. With a `word`, they are one thing of a larger kind."""

    number: int
    word: str = ""
    tower: bool = False  # they stand on one another


class Meter(NamedTuple):
    """Where a price stands between its lowest and its highest."""

    low: int
    value: int
    high: int


class ProgressBar(NamedTuple):
    """How far along a player is, out of 100, and a figure to show beside that."""

    percent: int
    words: str = ""


class Series(NamedTuple):
    """Values over time, with a gap where one is unknown."""

    values: tuple[int | None, ...]
    colour: str
    end: tuple[Badge, int] | None = None  # whose it is, and how far down to say so, out of 100


class Graph(NamedTuple):
    """Lines on one fixed scale, from nothing up to `high`."""

    title: str
    detail: str
    series: tuple[Series, ...]
    high: int
    scale: tuple[str, ...]  # words for evenly spaced levels, from the top
    marks: tuple[tuple[int, str], ...] = ()  # events: how far across each is, out of 100, and its words


class Holder(NamedTuple):
    """A player's holding of one thing."""

    badge: Badge
    number: str
    value: str


class Tile(NamedTuple):
    """A thing on the table: a player, a deed or a price. With a `strip` it is drawn as a title deed."""

    heading: str
    colour: str = ""
    strip: Look | None = None
    tag: str = ""  # a letter beside the heading, so that colour is not the only sign of a group
    badge: Badge | None = None
    figure: str = ""
    figure_colour: str = ""
    large: bool = False  # the figure is the point of the tile
    longest: str = ""  # the longest figure among its fellows, so that all have one size
    compact: bool = False  # one of a strip, on a phone
    trend: Chip | None = None
    chips: tuple[Chip, ...] = ()  # the most pressing first
    pips: Pips | None = None
    notes: tuple[str, ...] = ()
    hatched: bool = False  # face down
    meter: Meter | None = None
    progress: ProgressBar | None = None
    holders: tuple[Holder, ...] = ()


class ListRow(NamedTuple):
    """A line of a list: who and what at its left, and at its right a figure and what a tap does."""

    text: str
    detail: str = ""
    icon: str = ""
    badges: tuple[Badge, ...] = ()  # of two, the first gives to the second
    figure: str = ""
    colour: str = ""  # of the figure
    was: str = ""  # what the figure replaces
    end: Literal["", "opens", "edits", "on", "off"] = ""
    ink: str = ""  # of the text


Content = Label | ListRow | Paragraph | Log | Amount | Headline | Sum | QrCode | TextInput | Tile | Graph
