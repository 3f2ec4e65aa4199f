"""What a sheet is made of: cells, in rows.

Widths are in columns and heights in lines, each about one character of a terminal or of the page's text.
They are wishes. A painter wraps a row that is too wide, and makes room for words that need it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from screens.kit.colours import CHOSEN, IDLE, KEY, PANEL, PLAIN, Look
from screens.kit.content import Chip, Content, Headline, Label, ListRow, Paragraph, Sum, SumLine
from screens.kit.icons import icon_for

TARGET_WIDTH, TARGET_HEIGHT = 6, 3  # a fingertip
KEPT_PAGES = 3  # the latest views of pages, any of which a panel may rise over
_NARROW_UNDER = 58

Tap = Callable[[], object]


class Size(Enum):
    """All that a sheet knows of its screen."""

    NARROW = "narrow"  # a phone
    UPRIGHT = "upright"
    WIDE = "wide"

    @classmethod
    def of(cls, columns: int, lines: int) -> "Size":
        if columns < _NARROW_UNDER:
            return cls.NARROW
        return cls.UPRIGHT if 2.2 * lines >= columns else cls.WIDE  # a line is taller than a column is wide


class Stack(NamedTuple):
    """Rows inside a cell."""

    rows: Sequence["Row"]


@dataclass(slots=True)
class Cell:
    """One thing on a sheet. With a tap it is a control."""

    content: Content | Stack | None  # None leaves a gap
    tap: Tap | None = None
    name: str = ""  # tells one control from the others on its sheet
    look: Look = PLAIN
    width: int = 0  # fixed; otherwise a share of what is left, by weight
    weight: int = 1
    repeats: bool = False  # a digit, say: a quick second tap is meant
    hotkey: str = ""  # a key of keys.py that presses it
    commits: bool = False  # one tap may post an entry
    types: bool = False  # it leads straight to a text input, so a keyboard is wanted
    label: str = ""  # what a screen reader says of it
    chosen: bool | None = None  # for a control that is on or off
    fresh: bool = False  # the last entry was about it
    spare: bool = False  # its right side may be lent to a message
    in_sight: bool = False  # a moment stops above it, as it does above any cell that commits
    corner: "Cell | None" = None  # a small button that lies on it, as wide as its words


class Grid(NamedTuple):
    """Cells of one width, as many across as fit."""

    narrowest: int
    most: int = 0  # across; 0 for no limit
    even: bool = True  # or else the last line may be short, so that adding a cell moves no other


@dataclass(slots=True)
class Row:
    """Cells side by side."""

    cells: Sequence[Cell]
    height: int = TARGET_HEIGHT
    stretch: str = ""  # rows that share a word grow together when there is room
    tight: bool = False  # no gutter above
    growth: int = 2  # an even number keeps a label in the middle
    ideal: int = 0  # the height at which its tiles show all that they have
    grid: Grid | None = None


class Banner(NamedTuple):
    """News from outside the sheet, for the painter to fit beside the sheet's spare cell."""

    words: Cell
    main: Cell  # shown only beside all of the words
    brief: Cell  # in place of both, where there is no room


class View(NamedTuple):
    """All that a painter is given. The head and the foot never scroll."""

    head: Sequence[Row]
    body: Sequence[Row]
    foot: Sequence[Row]
    beside: Cell | None = None  # a stack at the left of the body and the foot, which scrolls by itself
    behind: "View | None" = None  # the page over which this one rises, as a panel. Its head stays uncovered
    after: Mapping[str, Chip] | None = None  # what the panel would leave on tiles of that head, by name
    message: Banner | None = None
    moment: Headline | None = None  # lies over the page's body, or failing that a panel's title
    ribbon: str = ""  # one word that marks every screen of a game

    @property
    def cells(self) -> Iterator[Cell]:
        return cells_in([*self.head, *([Row([self.beside])] if self.beside else []), *self.body, *self.foot])

    @property
    def dismiss(self) -> Cell | None:
        """What a tap on the page behind does. It is guarded as a commit is, against an impatient tap."""
        head = cells_in(self.head if self.behind else ())
        return next(
            (replace(one, name="Behind", commits=True) for one in head if one.hotkey == "escape"), None
        )


def cells_in(rows: Iterable[Row]) -> Iterator[Cell]:
    """Every cell of some rows in reading order, including those that lie in or on another."""
    for row in rows:
        for cell in row.cells:
            yield cell
            if isinstance(cell.content, Stack):
                yield from cells_in(cell.content.rows)
            if cell.corner:
                yield cell.corner


def labelled(*parts: str) -> str:
    return ", ".join(part.replace("\n", ", ") for part in parts if part)


def gap(width: int = 0) -> Cell:
    return Cell(None, width=width)


def stack(rows: Iterable[Row], look: Look = PLAIN) -> Cell:
    return Cell(Stack(list(rows)), look=look)


def button(
    text: str,
    tap: Tap | None,
    detail: str = "",
    look: Look = KEY,
    *,
    name: str = "",
    width: int = 0,
    repeats: bool = False,
    hotkey: str = "",
    icon: str | None = None,
) -> Cell:
    """A control with words on it. Without a tap it is dimmed, so that those around it stay where they are.

    It has the icon that goes with its words, unless another is given.
    """
    large = not detail and len(text) <= 4 and not text.strip("0123456789+−")
    content = Label(text, detail, large=large, icon=icon_for(text) if icon is None else icon)
    label = labelled(text, detail)
    return Cell(content, tap, name or text, look if tap else IDLE, width, 1, repeats, hotkey, label=label)


def toggle(text: str, tap: Tap, chosen: bool, detail: str = "", name: str = "") -> Cell:
    words, look = (f"✓ {text}", CHOSEN) if chosen else (text, KEY)
    return replace(button(words, tap, detail, look, name=name or text, icon=""), chosen=chosen)


def list_cell(row: ListRow, tap: Tap | None, name: str = "", look: Look = PANEL) -> Cell:
    who = " to ".join(badge.name for badge in row.badges)
    label = labelled(who, row.text, row.detail, row.figure, row.was and f"in place of {row.was}")
    return Cell(row, tap, (name or row.text) if tap else "", look, label=label)


def link(
    text: str, tap: Tap | None, detail: str = "", figure: str = "", name: str = "", icon: str = ""
) -> Cell:
    """A line of a list that leads somewhere. Without a tap it is dimmed."""
    row = ListRow(text, detail, icon or icon_for(name or text), figure=figure, colour="dim")
    return list_cell(row._replace(end="opens") if tap else row._replace(ink="dim"), tap, name)


def switch(text: str, tap: Tap, on: bool, detail: str = "", name: str = "") -> Cell:
    """A line of a list for something that is on or off."""
    row = ListRow(text, detail, "" if name else icon_for(text), end="on" if on else "off")
    return replace(list_cell(row, tap, name), chosen=on)


def typing(cell: Cell) -> Cell:
    return replace(cell, types=True)


def note(text: str, detail: str = "", colour: str = "", look: Look = PLAIN, width: int = 0) -> Cell:
    """Words at the left of a cell: a bold part and a quiet part."""
    return Cell(Label(text, detail, colour, left=True), look=look, width=width, label=labelled(text, detail))


def title(text: str, detail: str = "", look: Look = PLAIN) -> Cell:
    content = Label(text, detail, "accent" if look == PLAIN else "", left=True, large=True)
    return Cell(content, look=look, label=labelled(text, detail), spare=True)


def grid(cells: Sequence[Cell], narrowest: int = 18, height: int = TARGET_HEIGHT) -> list[Row]:
    """Lay cells out as many across as fit, in lines of even length."""
    return [Row(cells, height, "grid", grid=Grid(narrowest))] if cells else []


def in_rows(
    cells: Sequence[Cell], across: int, height: int = TARGET_HEIGHT, stretch: str = "grid", narrowest: int = 0
) -> list[Row]:
    """Lay cells out so many across, or fewer where they do not fit."""
    return [Row(cells, height, stretch, grid=Grid(narrowest, across, even=False))] if cells else []


def paragraph(text: str, colour: str = "", bold: bool = False) -> list[Row]:
    return [Row([Cell(Paragraph(text, colour, bold), label=text)], 1)]


def caption(text: str) -> Row:
    """A few quiet words over the rows that follow."""
    return Row([note("", text)], 1)


def list_rows(cells: Iterable[Cell], heading: str = "") -> list[Row]:
    rows = [Row([cell]) for cell in cells]
    return [caption(heading), replace(rows[0], tight=True), *rows[1:]] if heading and rows else rows


def topics(titled: Iterable[tuple[str, str]]) -> Iterator[Row]:
    for heading, text in titled:
        yield from paragraph(heading, "accent", bold=True)
        yield from (replace(row, tight=True) for row in paragraph(text))


def sum_cell(lines: Sequence[SumLine]) -> Cell:
    return Cell(Sum(tuple(lines)), label="; ".join(labelled(line.label, *line.figures) for line in lines))
