"""Breaking rows into lines that fit a width, for both painters. No cell is ever dropped."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from rich.cells import cell_len

from screens.kit.cells import TARGET_WIDTH, Banner, Cell, Grid, Row, View
from screens.kit.colours import PLAIN
from screens.kit.content import Amount, Label, ListRow, Log, TextInput, Tile

Least = Callable[[Cell], int]  # the fewest columns in which a painter can show a cell

_LONGEST_WORD = 11  # a longer one may be broken, unless it is a figure
_NOTE, _BADGE = 18, 5
_SQUEEZED = 8  # a wider button gives up its spare columns before its row wraps
_ROOMY = 20  # with this many columns to a cell, its corner button keeps one clear on each side
_BODY_WEIGHT = 4  # against that of the cell beside it
_SPARE_KEPT, _MESSAGE_WORDS, _MESSAGE_BUTTON = 10, 22, 9


@dataclass(slots=True)
class Line:
    """Cells that fit side by side. Those with no width of their own share what is left."""

    cells: Sequence[Cell]
    row: Row


def widths(cells: Sequence[Cell], width: int) -> list[int]:
    free = width - (len(cells) - 1) - sum(cell.width for cell in cells)
    total, so_far, found = sum(cell.weight for cell in cells if not cell.width), 0, []
    for cell in cells:
        found.append(cell.width or free * (so_far + cell.weight) // total - free * so_far // total)
        so_far += 0 if cell.width else cell.weight
    return found


@lru_cache(maxsize=4096)
def _longest_word(text: str) -> int:
    words = text.split()
    sizes = (cell_len(w) if re.search(r"\$\d|\d,\d", w) else min(cell_len(w), _LONGEST_WORD) for w in words)
    return max(sizes, default=0)


def least_for_words(cell: Cell) -> int:
    """The columns in which no figure is cut and no usual word is broken."""
    match cell.content:
        case Label(text, detail, left=True):
            whole = max(cell_len(text), cell_len(detail))
            return max(min(whole, _NOTE), _longest_word(f"{text} {detail}")) + 2
        case Label(text, detail):
            return _longest_word(f"{text} {detail}")
        case Amount(text):
            return len(text) + 2
        case ListRow(text, badges=(_,), figure=figure) if figure:  # all three stand side by side
            return _BADGE + _longest_word(text) + len(figure) + 4
        case ListRow(text, detail, figure=figure):
            return _longest_word(f"{text} {detail} {figure}") + 2
        case Tile(compact=True) as tile:
            return max(len(tile.longest) + 1, _SQUEEZED)
        case Tile(strip=None) as tile:
            corner = cell.corner.width + 1 if cell.corner else 0
            return max(_longest_word(" ".join([tile.figure, *tile.notes])) + corner + 1, _LONGEST_WORD)
        case Tile() as tile:
            return _longest_word(tile.figure) + 1
        case Log() | TextInput():
            return _NOTE
    return 0


def lines_of(rows: Iterable[Row], width: int, least: Least) -> list[Line]:
    lines = []
    for row in rows:
        cells = [_with_corner(cell, width // len(row.cells)) for cell in row.cells]
        parts = list(_grid(cells, row.grid, width, least) if row.grid else _flow(cells, width, least))
        for index, part in enumerate(parts):
            shape = replace(row, tight=False) if index and row.tight else row
            if parts[1:] and all(map(_is_bare_note, part)):  # its height was for the cells beside it
                shape = replace(shape, height=1, stretch="", ideal=0)
            lines.append(Line(part, shape))
    return lines


def _is_bare_note(cell: Cell) -> bool:
    return isinstance(cell.content, Label) and cell.look == PLAIN and not cell.name and not cell.spare


def _with_corner(cell: Cell, share: int) -> Cell:
    if not cell.corner:
        return cell
    columns = max(least_for_words(cell.corner) + 1 + (share >= _ROOMY), TARGET_WIDTH)
    return replace(cell, corner=replace(cell.corner, width=columns))


def _squeezed(cell: Cell) -> Cell:
    if not (cell.name and cell.width):
        return cell
    return replace(cell, width=min(cell.width, max(least_for_words(cell) + 2, _SQUEEZED)))


def _grid(cells: Sequence[Cell], grid: Grid, width: int, least: Least) -> Iterator[Sequence[Cell]]:
    each = max(grid.narrowest, *(least(cell) for cell in cells))
    across = max(min((width + 1) // (each + 1), grid.most or len(cells)), 1)
    if grid.even:
        across = -(-len(cells) // -(-len(cells) // across))
    filled = [*cells, *[Cell(None)] * (-len(cells) % across)]
    return (filled[start : start + across] for start in range(0, len(filled), across))


def _flow(row: Sequence[Cell], width: int, least: Least) -> Iterator[Sequence[Cell]]:
    row = [replace(cell, width=width) if cell.width > width else cell for cell in row]
    for cells in (row, tuple(map(_squeezed, row))):
        needs = [min(max(cell.width, least(cell)), width) for cell in cells]
        if sum(needs) + len(needs) - 1 <= width:
            yield _widened(cells, needs, width)
            return
    pairs = [(cell, need) for cell, need in zip(cells, needs, strict=True) if cell.content is not None]
    while pairs:
        count = max(
            n for n in range(1, len(pairs) + 1) if sum(need + 1 for _, need in pairs[:n]) <= width + 1
        )
        cells, line_needs = zip(*pairs[:count], strict=True)
        if all(cell.width for cell in cells):  # so that the line is filled
            cells = tuple(replace(cell, width=0) for cell in cells)
        yield _widened(cells, line_needs, width)
        pairs = pairs[count:]


def _widened(cells: Sequence[Cell], needs: Sequence[int], width: int) -> Sequence[Cell]:
    """A cell whose share is too little takes what it needs, and the others share the rest."""
    while True:
        sizes = widths(cells, width)
        short = [index for index, need in enumerate(needs) if sizes[index] < need]
        if not short:
            return cells
        first = min(short, key=lambda index: (not cells[index].width, sizes[index] - needs[index]))
        cells = [replace(cell, width=needs[first]) if at == first else cell for at, cell in enumerate(cells)]


def with_message(lines: list[Line], width: int, message: Banner, fits: Callable[[str, int], bool]) -> bool:
    """Lend part of the spare cell to a message, so that no control moves. False if there is no room.

    `fits` says whether some words can be read whole in so many columns. `lines` is changed in place.
    """
    for line in lines:
        for at, (spare, room) in enumerate(zip(line.cells, widths(line.cells, width), strict=True)):
            if spare.spare and room > _SPARE_KEPT + _MESSAGE_BUTTON:
                most = room - max(_SPARE_KEPT, room // 4) - _MESSAGE_BUTTON - 2
                size = next(
                    (n for n in range(_MESSAGE_WORDS, most + 1) if fits(message.words.label, n - 2)), 0
                )
                lent = [replace(message.words, width=size)] if size else []
                lent.append(replace(message.main if size else message.brief, width=_MESSAGE_BUTTON))
                line.cells = [*line.cells[: at + 1], *lent, *line.cells[at + 1 :]]
                return True
    return False


def beside_width(view: View, width: int) -> int:
    """The columns of what stands beside the body, with its gutter."""
    return width * view.beside.weight // (view.beside.weight + _BODY_WEIGHT) if view.beside else 0


def sections(
    view: View,
    width: int,
    least: Least,
    fits: Callable[[str, int], bool],
) -> tuple[list[Line], list[Line]]:
    """The head and the foot as lines, with any message among them: at worst on a line of its own."""
    inner, message = width - beside_width(view, width), view.message
    above, below = lines_of(view.head, width, least), lines_of(view.foot, inner, least)
    if message and not with_message([*above, *below], width, message, fits):
        own = Row([message.words, replace(message.main, width=_MESSAGE_BUTTON)])
        below[:0] = lines_of([own], inner, least)
    return above, below
