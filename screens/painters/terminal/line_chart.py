"""A line chart in braille dots, of which a character has two across and four down."""

from functools import lru_cache
from itertools import groupby, pairwise

from screens.kit.content import Graph, Series
from screens.painters.terminal.text import Ink, Line, fit

_BLANK = 0x2800
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))  # by column, then by row


def _dots(series: Series, high: int, across: int, down: int) -> set[tuple[int, int]]:
    values = series.values if series.values[1:] else series.values * 2
    points = [
        None
        if value is None
        else (at * (across - 1) / (len(values) - 1), (1 - max(value, 0) / high) * (down - 1))
        for at, value in enumerate(values)
    ]
    found = set()
    for (x, y), (to_x, to_y) in ((one, other) for one, other in pairwise(points) if one and other):
        steps = round(max(to_x - x, abs(to_y - y))) + 1
        found |= {
            (round(x + (to_x - x) * n / steps), round(y + (to_y - y) * n / steps)) for n in range(steps + 1)
        }
    return found


@lru_cache(maxsize=8)
def chart_lines(chart: Graph, width: int, height: int) -> list[Line]:
    """Its title, over its lines with the scale at their right. The first series lies on top."""
    margin = max(map(len, chart.scale)) + 2
    across, down = width - margin - 1, height - 1
    drawn: dict[tuple[int, int], Ink] = {}
    for series in reversed(chart.series):
        bits: dict[tuple[int, int], int] = {}
        for x, y in _dots(series, chart.high, 2 * across, 4 * down):
            bits[x // 2, y // 4] = bits.get((x // 2, y // 4), _BLANK) | _DOTS[x % 2][y % 4]
        drawn |= {place: Ink(chr(code), series.colour, True) for place, code in bits.items()}
    scale = {at * (down - 1) // (len(chart.scale) - 1): words for at, words in enumerate(chart.scale)}
    title = Ink(f" {chart.title} ", bold=True), Ink(fit(chart.detail, width - len(chart.title) - 3), "dim")
    lines: list[Line] = [title]
    for y in range(down):
        ground = Ink("┈" if y in scale else " ", "dim")
        inks = groupby(drawn.get((x, y), ground) for x in range(across))
        runs = (ink._replace(text=ink.text * len(list(run))) for ink, run in inks)
        lines.append((Ink(" "), *runs, Ink(f" {scale.get(y, '')}", "dim")))
    return lines
