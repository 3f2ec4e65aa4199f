"""How many columns a cell needs in the terminal, and how many lines a row takes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from screens.kit.cells import TARGET_WIDTH, Cell, Row, Stack
from screens.kit.content import Paragraph, QrCode, Sum, Tile
from screens.kit.wrapping import Line, least_for_words, lines_of, widths
from screens.painters.terminal.faces import height_needed
from screens.painters.terminal.qr import qr_rows

_BLOCK_CASH = 30  # columns in which a player's tile has its cash in block digits


@dataclass(slots=True)
class Measured:
    """A line with its height."""

    cells: Sequence[Cell]
    row: Row
    height: int
    tight: bool
    first: int = 0


def least_width(cell: Cell) -> int:
    if isinstance(cell.content, QrCode):
        return len(qr_rows(cell.content.text)[0])
    return max(least_for_words(cell), TARGET_WIDTH if cell.name else 0)


def least_for_block_digits(cell: Cell) -> int:
    tile = cell.content
    is_cash = isinstance(tile, Tile) and tile.large and tile.badge and not tile.compact
    return _BLOCK_CASH if is_cash else least_width(cell)


def _height(cell: Cell, width: int, narrow: bool) -> int:
    if isinstance(cell.content, Stack):
        return span(measured(lines_of(cell.content.rows, width, least_width), width, narrow))
    # The words in a spare cell come and go, and the controls around them must not move.
    return 0 if cell.spare and not narrow else height_needed(cell, width)


def measured(lines: Sequence[Line], width: int, narrow: bool) -> list[Measured]:
    found = []
    for line in lines:
        cells, row = line.cells, line.row
        needed = max(_height(*pair, narrow) for pair in zip(cells, widths(cells, width), strict=True))
        if len(cells) == 1 and isinstance(cells[0].content, Paragraph | Sum):
            found += [Measured(cells, row, 1, row.tight or first > 0, first) for first in range(needed)]
        else:
            found.append(Measured(cells, row, max(row.height, needed), row.tight))
    return found


def span(lines: Sequence[Measured]) -> int:
    return sum(line.height + (index > 0 and not line.tight) for index, line in enumerate(lines))


def grow(lines: Sequence[Measured], spare: int, by: Callable[[Measured], int]) -> int:
    """Each set of rows that grow together does so if there is room. Returns the room that is left."""
    for word in dict.fromkeys(line.row.stretch for line in lines):
        together = [(line, by(line)) for line in lines if line.row.stretch == word]
        if (needed := sum(more for _, more in together)) <= spare:
            spare -= needed
            for line, more in together:
                line.height += more
    return spare


def to_ideal(line: Measured) -> int:
    return max(line.row.ideal - line.height, 0)
