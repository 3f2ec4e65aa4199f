"""From a layout to rows of styled segments."""

from functools import lru_cache
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style

from screens.kit.colours import PLAIN, RAISED, Look
from screens.kit.themes import Colours
from screens.painters.terminal.faces import face
from screens.painters.terminal.placing import Layout, Placed
from screens.painters.terminal.text import Ink, Line

Segments = list[Segment]
Piece = tuple[int, int, Line, Look]  # of a row: its column and its width, and what it shows
_RIBBON = Look("warn", "dark")


@lru_cache(maxsize=512)
def _style(colours: Colours, ink: str, back: str, bold: bool) -> Style:
    return Style(color=colours.ink(ink), bgcolor=colours.back(back), bold=bold)


@lru_cache(maxsize=2048)
def _segments(line: Line, look: Look, width: int, colours: Colours) -> Segments:
    segments = [
        Segment(text, _style(colours, colour or look.ink, back or look.back, bold))
        for text, colour, bold, back in line
        if text
    ]
    return Segment.adjust_line_length(segments, width, _style(colours, look.ink, look.back, False))


def paint(layout: Layout, width: int, height: int, colours: Colours, focus: Placed | None) -> list[Segments]:
    pieces: list[list[Piece]] = [[] for _ in range(height)]
    edge = layout.start - 1  # the line between a panel and the page behind it
    ground = RAISED if layout.start else PLAIN
    for cells, bottom, plain in ((layout.behind, edge, PLAIN), (layout.placed, height, ground)):
        for placed in (placed for placed in cells if placed.y < bottom):
            cell, x, top, cell_width, cell_height, first = placed
            lines = face(cell, cell_width, cell_height)[first : first + cell_height]
            lines += [()] * (cell_height - len(lines))
            for y, line in zip(range(top, bottom), lines, strict=False):
                pieces[y].append((x, cell_width, line, plain if cell.look == PLAIN else cell.look))
                if placed is focus:  # a bar in the gutter
                    pieces[y].append((x - 1, 1, (Ink("▐", "warn"),), plain))
    if moment := layout.moment:
        lines = face(moment.cell, moment.width, moment.height) + [()] * moment.height
        for y, line in enumerate(lines[: moment.height], moment.y):
            pieces[y] = [(moment.x, moment.width, line, moment.cell.look)]
    if layout.start:
        pieces[edge].append((1, width - 2, (Ink("▁" * (width - 2), "accent"),), PLAIN))
    for y, row in enumerate(pieces if layout.ribbon else ()):  # in the margins, where it costs no room
        letter = f"{layout.ribbon.upper()} "[y % (len(layout.ribbon) + 1)]
        row += ((x, 1, (Ink(letter, bold=True),), _RIBBON) for x in (0, width - 1))
    rows = (tuple(sorted(row, key=itemgetter(0))) for row in pieces)
    return [_join(row, width, ground if y > edge else PLAIN, colours) for y, row in enumerate(rows)]


@lru_cache(maxsize=256)  # most rows are as they were a tap or two ago
def _join(pieces: tuple[Piece, ...], width: int, ground: Look, colours: Colours) -> Segments:
    row: Segments = []
    end, backdrop_end, backdrop = 0, 0, ground

    def fill_to(x: int) -> Segments:
        """Between two insets, the cell that they lie on shows through."""
        if backdrop_end <= end:
            return _segments((), ground, x - end, colours)
        edge = min(x, backdrop_end)
        return _segments((), backdrop, edge - end, colours) + _segments((), ground, x - edge, colours)

    for index, (x, piece_width, line, look) in enumerate(pieces):
        if x > end:
            row += fill_to(x)
        following = pieces[index + 1][0] if index + 1 < len(pieces) else width
        if following - x < piece_width:  # an inset covers the rest
            backdrop_end, backdrop, piece_width = x + piece_width, look, following - x
        if piece_width > 0:
            row += _segments(line, look, piece_width, colours)
        end = x + max(piece_width, 0)
    return row + fill_to(width) if width > end else row
