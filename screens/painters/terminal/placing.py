"""Giving each cell of some measured lines its place on the terminal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from screens.kit.cells import TARGET_HEIGHT, Cell, Stack
from screens.kit.wrapping import lines_of, widths
from screens.painters.terminal.measuring import Measured, least_width, measured, span


class Placed(NamedTuple):
    """A cell at its place. Text that scrolls is placed a line at a time, and `first` says which."""

    cell: Cell
    x: int
    y: int
    width: int
    height: int
    first: int = 0

    def covers(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


@dataclass
class Layout:
    """Every cell that is on the screen."""

    placed: list[Placed] = field(default_factory=list)
    scroll: int = 0  # the first row of the body on show
    ribbon: str = ""
    start: int = 0  # the first line of the head, which for a panel is not the screen's
    below_head: int = 0
    above_foot: int = 0
    moment: Placed | None = None  # lies over everything else, and takes no taps
    behind: Sequence[Placed] = ()  # what a panel has risen over
    dismiss: Placed | None = None  # all of the screen above a panel

    @property
    def controls(self) -> list[Placed]:
        return [placed for placed in self.placed if placed.cell.tap]

    def at(self, x: int, y: int) -> Placed | None:
        # What lies on another cell comes after it.
        every = (*reversed(self.placed), self.dismiss)
        return next((placed for placed in every if placed and placed.covers(x, y)), None)


def place(lines: Sequence[Measured], left: int, y: int, width: int, bottom: int) -> Iterator[Placed]:
    """Nothing is placed below `bottom`."""
    for index, line in enumerate(lines):
        y += index > 0 and not line.tight
        x, height = left, min(line.height, bottom - y)
        for cell, size in zip(line.cells, widths(line.cells, width), strict=True):
            if cell.content is not None and size > 0 and height > 0:
                yield Placed(cell, x, y, size, height, line.first)
                yield from _place_inside(cell, x, y, size, height)
            x += size + 1
        y += line.height


def _place_inside(cell: Cell, x: int, y: int, width: int, height: int) -> Iterator[Placed]:
    if corner := cell.corner:
        yield Placed(
            corner, x + width - corner.width, y + height - TARGET_HEIGHT, corner.width, TARGET_HEIGHT
        )
    if isinstance(cell.content, Stack):
        lines = measured(lines_of(cell.content.rows, width, least_width), width, False)
        growing = [line for line in lines if line.row.stretch]
        extra = max(height - span(lines), 0) // max(len(growing), 1)
        for line in growing:
            line.height += extra
        yield from place(lines, x, y, width, y + height)
