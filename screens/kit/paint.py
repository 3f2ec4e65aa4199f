"""From a layout to rows of styled segments."""

from functools import lru_cache

from rich.segment import Segment
from rich.style import Style

from screens.kit.colours import PALETTES, PLAIN, Look
from screens.kit.layout import Layout, Placed
from screens.kit.text import Ink, Line

Segments = list[Segment]


@lru_cache(maxsize=512)
def _style(palette: str, ink: str, back: str, bold: bool) -> Style:
    colours = PALETTES[palette]
    return Style(color=colours.get(ink, ink), bgcolor=colours.get(back, back), bold=bold)


@lru_cache(maxsize=2048)
def _segments(line: Line, look: Look, width: int, palette: str) -> Segments:
    segments = [
        Segment(text, _style(palette, colour or look.ink, back or look.back, bold))
        for text, colour, bold, back in line
        if text
    ]
    return Segment.adjust_line_length(segments, width, _style(palette, look.ink, look.back, False))


def paint(layout: Layout, width: int, height: int, palette: str, focus: Placed | None) -> list[Segments]:
    pieces: list[list[tuple[int, int, Line, Look]]] = [[] for _ in range(height)]
    for placed in layout.placed:
        cell, x, top, cell_width, cell_height = placed
        lines = list(cell.face(cell_width, cell_height) if cell.face else ())[:cell_height]
        lines += [()] * (cell_height - len(lines))
        for y, line in enumerate(lines, top):
            if 0 <= y < height:
                pieces[y].append((x, cell_width, line, cell.look))
                if placed is focus:  # a bar in the gutter
                    pieces[y].append((x - 1, 1, (Ink("▐", "warn"),), PLAIN))
    return [_join(sorted(row, key=lambda piece: piece[0]), width, palette) for row in pieces]


def _join(pieces: list[tuple[int, int, Line, Look]], width: int, palette: str) -> Segments:
    row: Segments = []
    end = 0
    for index, (x, piece_width, line, look) in enumerate(pieces):
        following = pieces[index + 1][0] if index + 1 < len(pieces) else width
        piece_width = min(piece_width, following - x)  # an inset covers the rest
        if x > end:
            row += _segments((), PLAIN, x - end, palette)
        if piece_width > 0:
            row += _segments(line, look, piece_width, palette)
        end = x + max(piece_width, 0)
    return row + _segments((), PLAIN, max(width - end, 0), palette)
